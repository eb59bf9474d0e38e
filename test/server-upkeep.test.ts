import { chmodSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { COMMAND, commandAfter, has, run, scratch } from './support/command.ts';
import { Client, SHEETS, seated } from './support/server.js';
import { over, serving, told, toTheEnd } from './support/serving.ts';
import { Pass } from './support/tournament.js';

describe('the database', () => {
  test.each([1, 2, 3])('one of schema version %i opens whole, and its duel goes on', async (version) => {
    const data = scratch();
    cpSync(`test/fixtures/v${version}-server`, data, { recursive: true });
    const { id, secrets, events, tournament } = JSON.parse(readFileSync(join(data, 'links.json'), 'utf8'));
    const server = await serving([], data);
    const clients = Object.fromEntries(
      Object.entries(secrets).map(([role, secret]) => [role, new Client(server, id, secret)]),
    );
    expect((await clients.gm.look()).events).toHaveLength(events);
    expect((await clients.a.look()).orders).toMatchObject({ mercy: 'spare' });
    await toTheEnd(clients);
    if (tournament)
      expect(await new Pass(server, tournament.id, tournament.secret).bouts()).toEqual(tournament.bouts);
  });

  test('a newer one, and a port in use, are refused with the reason', async () => {
    const server = await serving();
    expect(run(['serve', '--data', scratch(), '--port', server.port])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('is in use'),
    });
    await server.kill();
    new Database(join(server.data, 'duels.sqlite')).exec('PRAGMA user_version = 99');
    expect(run(['serve', '--data', server.data])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('newer iaijutsu'),
    });
  });

  test.runIf(has('strace'))(
    'a write is on the disk, the deletion of its journal too, before it is acknowledged',
    async () => {
      const [data, trace] = [scratch(), join(scratch(), 'trace')];
      const server = await serving([], data, [
        'strace',
        '-D',
        '-yo',
        trace,
        '-e',
        'trace=/sync|unlink|write',
        ...COMMAND,
      ]);
      await server.request('POST', 'duels', null, { rules: '1e' });
      await expect.poll(() => readFileSync(trace, 'utf8')).toContain('HTTP/1.1 200');
      const calls = readFileSync(trace, 'utf8').split('HTTP/1.1 200')[0];
      expect(calls.slice(calls.lastIndexOf('unlink'))).toMatch(
        new RegExp(`journal.*sync\\(\\d+<${data}>`, 's'),
      );
    },
  );

  test('a lock held by another program delays the computer, and does not stop the server', {
    tags: ['long'],
  }, async () => {
    const server = await serving();
    const rival = new Database(join(server.data, 'duels.sqlite'));
    const { id, links } = (
      await server.request('POST', 'duels', null, {
        rules: '1e',
        players: { a: 'master', b: 'master' },
        sheets: SHEETS,
      })
    ).body;
    rival.exec('PRAGMA busy_timeout = 5000; BEGIN EXCLUSIVE');
    await expect
      .poll(() => server.log, { timeout: 30_000 })
      .toMatch(/(?=.*Could not write)(?=.*Could not read)/s);
    const audience = new Client(server, id, links.audience);
    expect(await audience.request('GET')).toMatchObject({ status: 503, body: { code: 'not-read' } });
    rival.exec('ROLLBACK');
    await over(audience);
  });
});

describe('the data folder', () => {
  test('takes one server at a time, can be backed up meanwhile, and is free again after a kill', {
    tags: ['long'],
  }, async () => {
    const server = await serving();
    const { id, a } = await seated(server);
    for (const port of ['0', server.port]) {
      expect(run(['serve', '--data', server.data, '--port', port])).toMatchObject({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining('already serving'),
      });
    }
    const copy = scratch();
    new Database(join(server.data, 'duels.sqlite')).exec(`VACUUM INTO '${join(copy, 'duels.sqlite')}'`);
    await server.kill();
    for (const data of [server.data, copy])
      expect((await new Client(await serving([], data), id, a.secret).look()).role).toBe('a');
  });

  test('is refused at the start if it takes no writes', async () => {
    const server = await serving();
    await server.kill();
    chmodSync(server.data, 0o500);
    onTestFinished(() => chmodSync(server.data, 0o700));
    // Permissions bind root only once it has given up the right to ignore them.
    const bound =
      process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : [];
    expect(run(['serve', '--data', server.data, '--port', '0'], '.', [...bound, ...COMMAND])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('Make the folder and its files writable'),
    });
  });
});

test('where SQLite has no binary, the app is served, and shared duels are said to be off', async () => {
  const command = commandAfter("Object.defineProperty(process, 'arch', { value: 'riscv64' });");
  const server = await serving([], scratch(), command);
  await expect.poll(() => server.log).toContain('Shared duels are off');
  expect(await (await fetch(server.url)).text()).toContain('<title>iaijutsu</title>');
  expect(await server.request('POST', 'duels', null, { rules: '1e' })).toMatchObject({
    status: 503,
    body: { code: 'sharing-off' },
  });
});

test('solving that takes too long is given up and logged, and the computer plays on without it', async () => {
  const server = await serving(['--limit', 'solver-milliseconds=1']);
  const { a } = await seated(server, {
    gm: false,
    players: { a: 'person', b: 'master' },
    sheets: { b: SHEETS.b },
  });
  expect((await a.request('GET', '/advice')).body.code).toBe('given-up');
  await a.request('PUT', '/orders', { orders: { otherwise: 'ordinary' } });
  await over(a);
  expect(server.log).toContain(`Gave up trying to advise in duel ${a.id}`);
  expect(await told(a)).toContain('wins the duel');
});

test('limits count a client by its address whatever the port, and by its /64 in IPv6', async () => {
  const server = await serving(['--behind-proxy', '--limit', 'requests-a-minute=1']);
  const statuses = [];
  for (const address of [
    '192.0.2.1:4000',
    '192.0.2.1:4001',
    '::ffff:192.0.2.1',
    '192.0.2.2',
    '2001:db8::1',
    '[2001:db8:0:0:7::2]:80',
    '2001:db8:0:1::1',
  ])
    statuses.push((await fetch(`${server.url}api/info`, { headers: { 'X-Forwarded-For': address } })).status);
  expect(statuses).toEqual([200, 429, 429, 200, 200, 429, 200]);
});
