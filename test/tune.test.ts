// @module-tag long
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runHere } from '../src/analysis/job.ts';
import { tuneJob } from '../src/analysis/tuning/tune.ts';
import { complete, findBundled, forecast, tune } from '../src/index.ts';
import { findings } from '../src/text/tuning.ts';
import { json, run, scratch } from './support/command.ts';

const sheetOf = (name) => findBundled(name).sheet;
const sizeOf = ({ changes }) => changes.reduce((all, { from, to }) => all + Math.abs(to - from), 0);

test.each([
  ['kasane', 'hori', 0.5, {}],
  ['suzume', 'tetsuzan', 0.45, { terms: 'touch' }],
  ['raiden', 'nagisa', 0.3, { terms: 'death' }],
  ['minoru', 'yukie', 0.5, {}],
])(
  '%s is brought, against %s, to a score of %d that the odds of the new sheet bear out',
  (a, b, wanted, terms) => {
    const { ways } = complete(tune(sheetOf(a), [sheetOf(b)], wanted, terms));
    expect(Math.abs(ways[0].score - wanted)).toBeLessThanOrEqual(0.025);
    for (const { sheet, score, dies, kills } of ways)
      expect(forecast({ ...terms, sheets: { a: sheet, b: sheetOf(b) } })).toMatchObject({
        score,
        dies,
        kills,
      });
  },
);

test("the manual's example is what the command prints, and the nearest miss follows it", () => {
  const [, command, shown] = /```console\n\$ iaijutsu (.*?)\n(.*?)```/s.exec(
    readFileSync('docs/odds.md', 'utf8'),
  );
  const { stdout } = run(command);
  expect(stdout).toContain(shown);
  expect(stdout).toContain('2  Finesse 4 → 3: 3.9% too high');
});

test('no smaller change that goes one way would do, by trying every one', () => {
  const [a, b, terms] = [sheetOf('yukie'), sheetOf('isamu'), 'touch'];
  const [best] = complete(tune(a, [b], 0.5, { terms })).ways;
  const keys = ['strength', 'agility', 'reflexes', 'awareness', 'void', 'iaijutsu', 'kenjutsu'];
  const lowered = (sheet, left, from = 0) => [
    sheet,
    ...(left ? keys : []).flatMap((key, at) =>
      at >= from && sheet[key] > 1 ? lowered({ ...sheet, [key]: sheet[key] - 1 }, left - 1, at) : [],
    ),
  ];
  const smaller = lowered({ ...a, 'void-points': undefined }, sizeOf(best) - 1);
  expect(smaller.length).toBeGreaterThan(5);
  for (const sheet of smaller)
    expect(Math.abs(forecast({ terms, sheets: { a: sheet, b } }).score - 0.5)).toBeGreaterThan(0.025);
});

test('a chance to win is reached by changes that all go one way, and what is locked stays', () => {
  const ways = json('tune shion nagisa --win 60 --lock iaijutsu --lock void');
  expect(Math.abs(ways[0].win - 0.6)).toBeLessThanOrEqual(0.025);
  expect(Math.abs(ways[0].score - 0.6)).toBeGreaterThan(0.025);
  for (const { sheet, changes } of ways) {
    expect(sheet).toMatchObject({ iaijutsu: sheetOf('shion').iaijutsu, void: sheetOf('shion').void });
    expect(changes.filter(({ from, to }) => to > from)).toEqual([]);
  }
  expect(run('tune shion nagisa --win 40 --lock luck')).toMatchObject({ status: 2 });
});

test("against a party it is the average that is tuned, and each one's chance of dying is given", () => {
  const party = ['kohaku', 'raiden', 'nagisa'].map(sheetOf);
  const [best] = complete(tune(sheetOf('shion'), party, 0.7, { terms: 'death', undecided: 'draw' })).ways;
  const each = party.map((b) =>
    forecast({ sheets: { a: best.sheet, b }, terms: 'death', undecided: 'draw' }),
  );
  expect(best.against.map(({ kills }) => kills)).toEqual(each.map(({ dying }) => dying.b));
  expect(best.score).toBeCloseTo((each[0].score + each[1].score + each[2].score) / 3, 12);
  expect(Math.abs(best.score - 0.7)).toBeLessThanOrEqual(0.025);
});

test('the command keeps a result as a sheet that duels, and writes over nothing', () => {
  const folder = scratch();
  const ways = json('tune raiden nagisa --score 50%');
  expect(run('tune raiden nagisa --score 50 --keep v.yaml --pick 2', folder).stdout).toMatch(
    /1 {2}\w.* \d → \d.*kept in v.yaml/s,
  );
  expect(JSON.parse(run('odds v.yaml nagisa --json', folder).stdout).score).toBe(ways[1].score);
  expect(run('tune raiden nagisa --score 50 --keep v.yaml', folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('already exists'),
  });
  expect(run('tune raiden nagisa --score 0.5 --keep w.yaml', folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('from 1 to 99'),
  });
  expect(existsSync(join(folder, 'w.yaml'))).toBe(false);
});

test('it says so when a sheet needs no change, or when none will do', () => {
  expect(run('tune hori hori --score 50').stdout).toMatch(/1 {2}No change.*already within/s);
  expect(run('tune kohaku shion --score 99 --terms touch').stdout).toContain('No change was found');
});

test('a search that is stopped says so, and offers no change that does not help', () => {
  const [kasane, hori] = ['kasane', 'hori'].map((name) => findBundled(name).sheet);
  const job = tuneJob(kasane, [hori], 0.2, {});
  const work = runHere(job);
  work.next();
  expect(job.result().ways).toEqual([]);
  expect(findings(job.result())).toMatch(/^The search was stopped before it could bring/);
  for (let solves = 0; solves < 4; solves++) work.next();
  const { now, ways } = job.result();
  expect(ways.length).toBeGreaterThan(0);
  for (const { score } of ways) expect(score).toBeLessThan(now.score);
});
