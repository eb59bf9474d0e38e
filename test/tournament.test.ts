// @module-tag long
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { oddsSetup } from '../src/analysis/matchup.ts';
import { figuresFor } from '../src/analysis/question.ts';
import { memo } from '../src/common/memo.ts';
import {
  complete,
  court,
  forecast,
  playing,
  readSheets,
  seededRandom,
  titles,
  tournament,
} from '../src/index.ts';
import { json, run, scratch } from './support/command.ts';

const COURT = readSheets(readFileSync('examples/court.csv')).map(({ sheet }) => sheet);
const rules = 'l5r-4e';
const total = (numbers) => numbers.reduce((a, b) => a + b);

test('each pairing of a roster has the odds of that duel alone', () => {
  const { chances } = complete(court(COURT.slice(0, 3), { rules, terms: 'touch' }));
  const { win, draw, loss } = forecast({ rules, terms: 'touch', sheets: { a: COURT[0], b: COURT[2] } });
  for (const [key, value] of Object.entries({ win, draw, loss }))
    expect(chances[0][2][key]).toBeCloseTo(value, 10);
  expect(chances[2][0].win).toBe(chances[0][2].loss);
  expect(chances[1][1]).toBe(null);
});

test.each([2, 3, 5, 8])(
  'with %i entrants, the chances of each stage add up, and the first seeds get the byes',
  (size) => {
    const { reach, stages, draw, finals } = complete(tournament(COURT.slice(0, size), { rules }));
    for (let stage = 1; stage < stages.length; stage++) {
      expect(total(reach.map((chances) => chances[stage]))).toBeCloseTo(2 ** (stages.length - 1 - stage), 10);
    }
    expect(reach.map((chances) => chances[1] === 1)).toEqual(
      reach.map((_, seed) => seed < draw.length - size),
    );
    if (size <= 3) expect(total(finals.map(({ chance }) => chance))).toBeCloseTo(1, 10);
  },
);

test('the first seed meets the last, and the second only in the final', () => {
  expect(complete(tournament(COURT.slice(0, 7), { rules, terms: 'touch' })).draw).toEqual([
    0,
    null,
    3,
    4,
    1,
    6,
    2,
    5,
  ]);
});

test.each(['l5r-1e', 'l5r-4e'])(
  'title chances agree with tournaments played through the referee under %s',
  (edition) => {
    const field = complete(tournament(COURT.slice(0, 5), { rules: edition }));
    const times = 600;
    for (const [entrant, share] of complete(titles(field, times, seededRandom(1))).entries()) {
      const chance = field.reach[entrant].at(-1);
      expect(Math.abs(share - chance)).toBeLessThanOrEqual(
        4 * Math.sqrt((chance * (1 - chance)) / times) + 2 / times,
      );
    }
  },
);

test('in a large field of estimates, unlikely meetings go by ratings and move nobody by half a point', () => {
  const sheets = Array.from({ length: 17 }, (_, n) => ({
    name: `D${n}`,
    ...{
      brawn: 2 + (n % 2),
      finesse: 2 + (n % 3),
      wits: 2,
      resolve: 2,
      panache: 2,
      'first-strike': 1 + (n % 5),
    },
  }));
  const field = complete(tournament(sheets, { rules: '7th-sea' }));
  expect(field.assumed.at(-1)).toContain('ratings');
  const solve = (a, b) =>
    figuresFor({
      setup: oddsSetup({ ...field.setup, sheets: { a: sheets[a], b: sheets[b] } }),
      accuracy: 'many',
    });
  const takes = memo((a, b) => {
    if (a < b) return 1 - takes(b, a);
    const { win, loss } = Number.isNaN(field.chances[a][b].dies) ? solve(a, b) : field.chances[a][b];
    return win / (win + loss);
  });
  const winners = (places) => {
    if (places.length === 1) return places[0] === null ? [] : [[places[0], 1]];
    const halves = [places.slice(0, places.length / 2), places.slice(places.length / 2)].map(winners);
    return halves.flatMap((half, at) =>
      half.map(([a, there]) => [
        a,
        there * halves[1 - at].reduce((left, [b, p]) => left - p * takes(b, a), 1),
      ]),
    );
  };
  for (const [entrant, title] of winners(field.draw))
    expect(Math.abs(field.reach[entrant].at(-1) - title)).toBeLessThan(0.005);
});

test('a coin settles a bout that nobody can win', () => {
  const hopeless = COURT.slice(0, 2).map((sheet) => ({
    ...sheet,
    school: undefined,
    bonuses: { strike: '-50k0' },
  }));
  const field = complete(tournament(hopeless, { rules: 'l5r-1e' }));
  expect(field.reach.map((chances) => chances.at(-1))).toEqual([0.5, 0.5]);
  expect(playing(field)(seededRandom(1))).toMatchObject([[{ byLot: true, draws: 0 }]]);
});

test('the command gives a table, and a CSV in which no name is a formula', () => {
  const folder = scratch();
  const names = ['=SUM(A1)', '@cmd', 'Doji, the Elder'];
  writeFileSync(
    join(folder, 'r.json'),
    JSON.stringify(COURT.slice(0, 3).map((sheet, index) => ({ ...sheet, name: names[index] }))),
  );
  expect(run('odds r.json --rules 4e', folder).stdout).toMatch(
    /1 +2 +3 +Draws +Dies +Score\n +1 +=SUM\(A1\) +- +\d+ +\d+/,
  );
  const lines = run('odds r.json --rules 4e --format csv', folder).stdout.split('\n');
  expect(lines[0]).toBe('duelist,opponent,score,win,draw,loss,dies,kills');
  expect(lines[1]).toMatch(/^"'=SUM\(A1\)","'@cmd",0\./);
  expect(lines[2]).toContain('"Doji, the Elder"');
  expect(run('odds r.json', folder)).toMatchObject({ status: 2, stderr: expect.stringContaining('--rules') });
});

test('with a seed the command plays one tournament out, the same each time, and says what it assumed', () => {
  const command = 'odds examples/court.csv --rules 4e --terms touch --bracket --seed 7';
  const { played, entrants } = json(command);
  expect(played.map((round) => round.length)).toEqual([8, 4, 2, 1]);
  expect(total(entrants.map(({ title }) => title))).toBeCloseTo(1, 10);
  const { stdout } = run(`${command} --why`);
  expect(stdout).toContain(`== Final ==\n${played[3][0].winner} `);
  expect(stdout).toMatch(/A drawn bout is fought again.*rested between bouts.*resheathe/);
});
