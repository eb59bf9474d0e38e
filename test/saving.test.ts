import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  cpSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND, json, run, Session, scratch } from './support/command.ts';

/** The command, with room on the disk for only so many blocks of 512 bytes in a file. */
const cramped = (blocks) => ['sh', '-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', ...COMMAND];

function savedDuel() {
  const folder = scratch();
  cpSync('test/fixtures/v1-unfinished.duel.json', join(folder, 'd.json'));
  return { folder, read: () => readFileSync(join(folder, 'd.json'), 'utf8') };
}

/** Answers the saved duel's next prompt, which is behind a curtain. */
async function oneMove(session) {
  await session.answer('press Enter when only you', '', { clears: true });
  await session.answer('Focus or Strike?', 'strike');
}

test('a save that has room for only a part is refused, and the old file stays whole', async () => {
  const { folder, read } = savedDuel();
  const before = read();
  const session = new Session('resume d.json', folder, cramped(4));
  await oneMove(session);
  expect(await session.exit).toBe(2);
  await session.sees('The last move could not be saved');
  expect(session.screen).not.toContain('The duel is saved');
  expect([read(), readdirSync(folder)]).toEqual([before, ['d.json']]);
});

test('a first save that fails leaves no file', () => {
  const folder = scratch();
  const { status, stderr } = run('duel hori kasane --computer both --save d.json', folder, cramped(0));
  expect([status, stderr, readdirSync(folder)]).toEqual([2, expect.stringContaining('no room'), []]);
});

test('a save clears away what a kill left, and keeps a private file private and a link a link', async () => {
  const { folder, read } = savedDuel();
  const before = read();
  writeFileSync(join(folder, '.d.json.4242.saving'), before.slice(0, 100));
  chmodSync(join(folder, 'd.json'), 0o600);
  symlinkSync('d.json', join(folder, 'link.json'));
  await oneMove(new Session('resume link.json', folder));
  await expect.poll(() => readdirSync(folder).sort()).toEqual(['d.json', 'link.json']);
  expect(json('replay d.json', folder).events.at(-1).text).toBe('The strikes');
  expect(statSync(join(folder, 'd.json')).mode & 0o777).toBe(0o600);
  expect(lstatSync(join(folder, 'link.json')).isSymbolicLink()).toBe(true);
});

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s stops a long simulation', async (signal) => {
  const child = spawn(COMMAND[0], [...COMMAND.slice(1), 'odds', 'hori', 'kasane', '--simulate', '10000000']);
  onTestFinished(() => child.kill('SIGKILL'));
  await once(child.stdout, 'data');
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([null, signal]);
});
