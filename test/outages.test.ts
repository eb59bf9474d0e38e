// @module-tag long
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { commandAfter, has, run, scratch } from './support/command.ts';
import { startDiscord, webhook } from './support/discord.js';
import { Client, SHEETS, seated } from './support/server.js';
import { over, serving, told, toTheEnd } from './support/serving.ts';

const soon = (look) => expect.poll(look, { timeout: 30_000 });

test.runIf(has('prlimit'))(
  'while the disk takes no writes, health says so, clocks stand still and no post repeats',
  async () => {
    const discord = await startDiscord({ slowness: 500 });
    onTestFinished(discord.stop);
    const server = await serving(discord.flags);
    const limitFiles = (bytes) =>
      execFileSync('prlimit', ['--pid', `${server.child.pid}`, `--fsize=${bytes}:`]);
    const { a, gm } = await seated(server, { turnSeconds: 4, discord: { webhook: webhook() } });
    await soon(() => discord.posts.length).toBe(1);
    limitFiles(0);
    const stopped = Date.now();
    expect((await a.answer({ pick: 'skip' })).body.code).toBe('not-stored');
    expect((await server.request('GET', 'health')).status).toBe(503);
    const due = Date.parse((await gm.look()).deadlines.a);
    await sleep(4500);
    const outage = Date.now() - stopped;
    limitFiles('unlimited');
    await soon(async () => Date.parse((await gm.look()).deadlines.a) - due).toBeGreaterThan(outage - 500);
    expect(await told(gm)).not.toContain('Time has run out');
    expect((await a.answer({ pick: 'skip' })).status).toBe(200);
    expect((await server.request('GET', 'health')).status).toBe(200);
    await soon(() => discord.posts.length).toBeGreaterThan(1);
    expect(discord.said().match(/will be told here/g)).toHaveLength(1);
  },
);

test('a move waits while a backup reads the database, and others are answered meanwhile', async () => {
  const server = await serving();
  const { a, gm } = await seated(server);
  const backup = new Database(join(server.data, 'duels.sqlite'));
  backup.exec('BEGIN; SELECT count(*) FROM duels');
  const move = a.answer({ pick: 'skip' });
  await sleep(1000);
  expect((await gm.request('GET', '/record')).body.log).toEqual([]);
  backup.exec('ROLLBACK');
  expect((await move).status).toBe(200);
  expect((await gm.request('GET', '/record')).body.log).toHaveLength(1);
});

test("the database is its owner's alone, an older one too", async () => {
  const data = scratch();
  const mode = () => statSync(join(data, 'duels.sqlite')).mode & 0o777;
  await (await serving([], data)).kill();
  expect(mode()).toBe(0o600);
  chmodSync(join(data, 'duels.sqlite'), 0o644);
  await serving([], data);
  expect(mode()).toBe(0o600);
});

describe('restoring', () => {
  /** A folder that a server was killed in halfway through a write, and an earlier backup of it. */
  async function crashed() {
    const server = await serving();
    const [backup, database] = [join(scratch(), 'backup.sqlite'), join(server.data, 'duels.sqlite')];
    const early = await seated(server);
    await early.a.answer({ pick: 'skip' });
    expect(run(['backup', backup, '--data', server.data]).status).toBe(0);
    expect(run(['restore', backup, '--data', server.data])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Stop it'),
    });
    const late = await seated(server);
    for (const clients of [early, late]) await toTheEnd(clients);
    await server.kill();
    const halfWrite = `new (require('libsql'))(process.argv[1]).exec('PRAGMA cache_size = 1; BEGIN; UPDATE entries SET entry = zeroblob(9000)');
      process.kill(process.pid, 'SIGKILL')`;
    spawnSync(process.execPath, ['-e', halfWrite, database]);
    expect(existsSync(`${database}-journal`)).toBe(true);
    return { data: server.data, database, backup, early, late };
  }
  const look = async (server, { id, gm }) => new Client(server, id, gm.secret).request('GET', '/record');

  test("puts a backup in place past a killed server's journal, and keeps what it replaces", async () => {
    const { data, backup, early, late } = await crashed();
    const { stdout } = run(['restore', backup, '--data', data]);
    const server = await serving([], data);
    expect([(await look(server, early)).body.log.length, (await look(server, late)).status]).toEqual([
      1, 401,
    ]);
    await server.kill();
    expect(run(['restore', /kept as (\S+)\./.exec(stdout)[1], '--data', data]).status).toBe(0);
    expect((await look(await serving([], data), late)).body.result).toBeTruthy();
  });

  test('is what a server advises when a copy has been made over that journal, and refuses what is no backup', async () => {
    const { data, database, backup } = await crashed();
    copyFileSync(backup, database);
    const { status, stderr } = run(['serve', '--data', data, '--port', '0']);
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/^Duels cannot be kept.*iaijutsu restore[^\n]*\n$/),
    ]);
    const before = readdirSync(data);
    for (const text of ['', 'Not a database']) {
      writeFileSync(backup, text);
      expect(run(['restore', backup, '--data', data])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('Nothing was changed'),
      });
    }
    expect(readdirSync(data)).toEqual(before);
  });
});

describe('the solvers', () => {
  /** Its advice never comes, since this server's solvers stall on a duelist of that name. */
  const STALLING = `const { emit } = process;
    process.emit = (name, ...rest) => {
      while (name === 'message' && JSON.stringify(rest).includes('Slow Aoi'));
      return emit.call(process, name, ...rest);
    };`;
  const solversOf = ({ child }) =>
    spawnSync('pgrep', ['-P', `${child.pid}`], { encoding: 'utf8' }).stdout.split('\n').length - 1;

  test.runIf(has('pgrep'))(
    "answer one client while another's questions fill them, and stop when that one leaves",
    async () => {
      const server = await serving(['--behind-proxy'], scratch(), commandAfter(STALLING));
      const advice = async (client, name, signal) => {
        const sheets = { a: { ...SHEETS.a, name }, b: SHEETS.b };
        const { id, links } = (await server.request('POST', 'duels', null, { rules: '1e', gm: true, sheets }))
          .body;
        const { secret } = (await server.request('POST', `duels/${id}/claim`, links.gm, {})).body;
        for (const seat of ['a', 'b']) await server.request('PUT', `duels/${id}/seats/${seat}`, secret, {});
        const headers = { Authorization: `Bearer ${secret}`, 'X-Forwarded-For': client };
        return (await fetch(`${server.url}api/duels/${id}/advice?seat=a`, { headers, signal })).status;
      };
      const leaving = new AbortController();
      const ask = () => advice('192.0.2.1', 'Slow Aoi', leaving.signal).catch(() => 'left');
      const slow = [ask(), ask()];
      await soon(() => solversOf(server)).toBe(2);
      expect(await advice('192.0.2.1', 'Aoi')).toBe(200);
      slow.push(...Array.from({ length: 8 }, ask));
      await soon(() => solversOf(server)).toBe(4);
      expect(await advice('192.0.2.2', 'Aoi')).toBe(200);
      leaving.abort();
      expect(new Set(await Promise.all(slow))).toEqual(new Set(['left']));
      await soon(() => solversOf(server)).toBe(1);
      expect(server.log).not.toContain('Gave up');
    },
  );

  test('give up a question that takes too much memory, and the duel goes on', async () => {
    const server = await serving(['--limit', 'solver-megabytes=1']);
    const { a } = await seated(server, {
      gm: false,
      terms: 'touch',
      players: { a: 'person', b: 'ordinary' },
      sheets: SHEETS,
    });
    expect((await a.request('GET', '/advice')).body).toEqual({
      code: 'given-up',
      message: expect.stringContaining('too much memory'),
    });
    await a.request('PUT', '/orders', { orders: { otherwise: 'ordinary' } });
    await over(a);
  });
});
