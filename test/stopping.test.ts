// @module-tag long
import { expect, test } from 'vitest';
import { complete, findBundled, whatIf } from '../src/index.ts';
import { json, run, Session } from './support/command.ts';

async function stopped(command, progress) {
  const session = new Session(command);
  await expect.poll(() => session.screen, { timeout: 90_000, interval: 10 }).toMatch(progress);
  session.process.write('\x03');
  expect(await session.exit).toBe(130);
  await session.sees('This is what had been found.');
  return session;
}

test('work that is shared among threads comes to the same as on one', () => {
  const sheets = { a: findBundled('raiden').sheet, b: findBundled('nagisa').sheet };
  expect(json('odds raiden nagisa --what-if').whatIf).toEqual(complete(whatIf({ sheets })));
});

test('Ctrl-C keeps the rows of --what-if that are solved', async () => {
  const session = await stopped('odds raiden nagisa --terms death --what-if', /Comparing: [3-5]\d%/);
  await session.sees('Strength +');
  expect(session.screen).not.toContain('each optional rule');
});

test('Ctrl-C keeps the usual answer when a finer one was asked for', async () => {
  const session = await stopped('odds hori tetsuzan --terms death --within 0.1', /So far [\d.]+% ± /);
  await session.sees('score about');
});

test('a bracket that is stopped says how little of it is solved', async () => {
  const session = await stopped(
    'odds examples/court.csv --rules l5r-1e --terms death --bracket',
    /favourite so far/,
  );
  await session.sees('of the 120 pairings are solved, and the rest are guessed.');
});

test.each(['0', '11', 'fine'])('--within %s is refused with what to give', (within) => {
  const { status, stderr } = run(`odds hori kasane --within ${within}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining('from 0.1 to 10')]);
});
