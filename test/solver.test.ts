import { describe, expect, test } from 'vitest';
import { matchupOf, oddsSetup } from '../src/analysis/matchup.ts';
import { figuresFor } from '../src/analysis/question.ts';
import { DataMap } from '../src/common/data-map.ts';
import {
  advise,
  apply,
  complete,
  d10From,
  distributionOf,
  findBundled,
  forecast,
  parsePool,
  programInput,
  RULE_SETS,
  readRecord,
  restore,
  seededRandom,
  simulate,
  startDuel,
  viewOf,
  writeRecord,
} from '../src/index.ts';
import { solve, solverWithin } from '../src/solve/solve.ts';
import deaths from './fixtures/deaths.json' with { type: 'json' };
import fights from './fixtures/fights.json' with { type: 'json' };
import pairings from './fixtures/pairings.json' with { type: 'json' };
import { between, oneOf, randomSheet } from './support/random-play.ts';

const bundled = (a, b) => ({ a: findBundled(a).sheet, b: findBundled(b).sheet });

// The fourth edition's figures there are for a fight without maneuvers.
test.each(deaths.filter(({ rules }) => rules !== 'l5r-4e'))(
  '$a.name against $b.name to the death is within its error of a figure worked out apart',
  { tags: ['long'] },
  ({ a, b, score, within, ...request }) => {
    const solved = forecast({ ...request, sheets: { a, b } });
    expect(solved.error).toBeLessThanOrEqual(request.rules === '7th-sea' ? 0.01 : 0.005);
    expect(Math.abs(solved.score - score)).toBeLessThanOrEqual(solved.error + within);
    expect(Math.abs(solved.dying.a - solved.loss)).toBeLessThanOrEqual(solved.draw + 1e-9);
  },
);

test('the odds of a fight count Knockdown, as duels through the referee show', { tags: ['long'] }, () => {
  const { a, b, rules } = fights.at(-1);
  const solved = forecast({
    rules,
    terms: 'death',
    from: 'fight',
    sheets: { a, b },
    armored: { a: true, b: true },
  });
  const matchup = matchupOf(solved.setup);
  const { slight, idle } = matchup.rules.lesserTactics;
  const lesserTactics = { slight: [], idle: [...slight, ...idle] };
  const without = solve({ ...matchup, rules: { ...matchup.rules, lesserTactics } }, { work: 4e6 });
  expect(solved.score - without.odds.score('a')).toBeGreaterThan(0.03);
  const played = complete(simulate(solved, 4000, seededRandom(1)));
  expect(Math.abs(played.score - solved.score)).toBeLessThan(0.025);
});

// Each score is that of thousands of duels played by a finer table, which for Utaku Mai has Knockdown in it.
test.each([
  ['a first figure counts a technique that lasts a round', 'Seppun Haru', 'rough', 0.611, 0.015, 0.045],
  ['a first figure counts Void on initiative', 'Mirumoto Jin', 'rough', 0.671, 0.02, 0.045],
  ['a first figure’s error allows for Knockdown', 'Utaku Mai', 'rough', 0.382, 0.045, 0.045],
  ['a Knockdown that is worth much widens no final error', 'Utaku Mai', 'fine', 0.382, 0.005, 0.005],
])('%s', { tags: ['long'] }, (_, name, accuracy, score, near, mostError) => {
  const { a, b, ...request } = pairings.find((each) => each.a.name === name);
  const solved = forecast({ ...request, sheets: { a, b } }, undefined, accuracy);
  expect(solved.error).toBeLessThanOrEqual(mostError);
  expect(Math.abs(solved.score - score)).toBeLessThanOrEqual(Math.min(near, solved.error));
});

test('the same question gets the same figures, and a finer one a smaller error', { tags: ['long'] }, () => {
  const request = { sheets: bundled('minoru', 'isamu'), terms: 'death', from: 'fight' };
  const usual = forecast(request);
  expect(forecast(request)).toEqual(usual);
  const finer = forecast(request, undefined, 0.002);
  expect(finer.error).toBeLessThanOrEqual(0.002);
  expect(Math.abs(finer.score - usual.score)).toBeLessThanOrEqual(usual.error);
});

test('with almost no work allowed there is still an answer, whose wider error covers the true one', {
  tags: ['long'],
}, () => {
  const { a, b, score, ...request } = deaths.at(-1);
  const { odds, error } = solve(matchupOf(oddsSetup({ ...request, sheets: { a, b } })), { work: 1 });
  expect(error).toBeGreaterThan(0.02);
  expect(Math.abs(odds.score('a') - score)).toBeLessThan(error);
});

test('a table that is far from its own duels claims no narrow error', {
  tags: ['long'],
  timeout: 300_000,
}, () => {
  const { id, game, options } = RULE_SETS.find((rules) => rules.id === '7th-sea');
  const ranks = game.stats.filter(({ kind }) => kind !== 'wounds').map(({ key, max }) => [key, max]);
  const sheet = { name: 'Twin', rules: id, ...Object.fromEntries(ranks) };
  const { score, error } = forecast({
    sheets: { a: sheet, b: sheet },
    terms: 'death',
    undecided: 'resheathe',
    options: options.map((option) => option.id).filter((option) => option !== 'lethality'),
  });
  expect(Math.abs(score - 0.5)).toBeLessThanOrEqual(error);
});

test('ten actions each in a round, to the death, do not overrun the stack', { tags: ['long'] }, () => {
  const sheet = { ...findBundled('kasane').sheet, panache: 10, resolve: 10, 'drama-dice': 0 };
  const { score, error } = forecast({ sheets: { a: sheet, b: sheet }, terms: 'death' }, undefined, 'rough');
  expect(Math.abs(score - 0.5)).toBeLessThanOrEqual(error);
});

test('Raises that pay only five or six at a time are found when the duel may go on', () => {
  const request = { sheets: bundled('hori', 'kasane'), terms: 'first-blood' };
  const [once, again] = ['draw', 'resheathe'].map((undecided) => forecast({ ...request, undecided }));
  // Only the drawn duels can come out otherwise.
  expect(again.error).toBeLessThanOrEqual(0.005);
  expect(Math.abs(again.score - once.score)).toBeLessThan(once.draw / 2 + again.error);
});

test('a sheet with very many rerolls gets advice to the death, with its error, and every effect counted', {
  tags: ['long'],
}, () => {
  const a = {
    ...findBundled('yukie').sheet,
    school: 'Kakita Bushi 2, Bitter Lies',
    advantages: ['Luck 3', 'Ancestor (Kakita)', 'Dark Paragon (Perfection)'],
  };
  const request = { sheets: { a, b: findBundled('akane').sheet }, terms: 'death', undecided: 'fight' };
  let duel = startDuel({ ...request, open: true, challenge: false });
  const d10 = d10From(seededRandom(1));
  for (let input = programInput(duel, d10); input; input = programInput(duel, d10)) duel = apply(duel, input);
  const { options, error, notes } = advise(viewOf(duel, 'gm'), duel.prompts[0]);
  expect(options.length).toBeGreaterThan(1);
  expect(notes.join(' ')).toContain(`±${(100 * error).toFixed(1)}%`);
  const solved = forecast(request, undefined, 'rough');
  expect(solved.effects.a.notApplied).toEqual([]);
  expect(solved.effects.a.applied.join()).toContain('Dark Paragon (Perfection)');
});

test.each(RULE_SETS.filter(({ undecided }) => undecided))(
  '$id: a solver that has answered for other wounds and points gives what a fresh one does',
  (rules) => {
    const random = seededRandom(11);
    const [points, wounds] = ['points', 'wounds'].map(
      (kind) => rules.game.stats.find((stat) => stat.kind === kind).key,
    );
    for (const [terms, undecided] of [
      ['touch', 'resheathe'],
      [rules.lesserTactics ? 'first-blood' : 'death', 'draw'],
    ]) {
      const sheets = { a: randomSheet(random, rules, 'Aoi', 2), b: randomSheet(random, rules, 'Ren', 2) };
      const matchup = {
        ...matchupOf(oddsSetup({ rules: rules.id, terms, undecided, sheets })),
        mostPoints: { a: 3, b: 3 },
      };
      const fresh = () => solverWithin(matchup, 1e7);
      const used = fresh();
      expect(used.isExact).toBe(true);
      for (let tries = 0; tries < 4; tries++) {
        const sheet = (seat) => ({
          ...matchup.sheets[seat],
          [points]: between(random, 0, 3),
          [wounds]: between(random, 0, 7),
        });
        const position = {
          ...used.start,
          sheets: { a: sheet('a'), b: sheet('b') },
          roundsWithoutHit: oneOf(random, [0, 18]),
        };
        expect(used.odds(position).score('a')).toBeCloseTo(fresh().odds(position).score('a'), 9);
      }
    }
  },
);

test('what is remembered is told apart by all that it was made from', () => {
  const mean = (pool) => distributionOf({ pool: parsePool(pool), explodes: 10 }).mean;
  expect(mean('5k3')).toBeCloseTo(24.51, 2);
  expect(mean('1k1')).toBeCloseTo(55 / 9, 10);

  const alike = [
    { a: 'ab' },
    { a: 'bb' },
    { b: 'ab' },
    { a: ['ab'] },
    { a: 'ab', b: null },
    { a: 1 },
    { a: true },
    [1],
  ];
  const map = new DataMap();
  for (const [index, key] of alike.entries()) map.obtain(key, () => index);
  expect(structuredClone(alike).map((key) => map.obtain(key, () => -1))).toEqual([...alike.keys()]);
});

describe('effects', () => {
  const sheets = {
    a: { ...findBundled('minoru').sheet, school: undefined, advantages: [] },
    b: findBundled('akane').sheet,
  };

  test.each([
    { add: parsePool('3k3'), to: ['focus'] },
    { add: { rolled: 0, kept: 0, flat: 15 }, to: ['armor-tn'], when: 'centered' },
    { add: { rolled: 0, kept: 0, flat: -4 }, to: ['focus-margin'] },
    { explodesOn: 9, rerollsOnes: true, to: ['assess', 'focus', 'strike'] },
  ])('one on $to moves the odds and the duels played together', { tags: ['long'] }, (effect) => {
    const plain = forecast({ sheets });
    const setup = { ...plain.setup, effects: { ...plain.setup.effects, a: [{ name: 'House', ...effect }] } };
    const solved = { ...plain, setup, ...figuresFor({ setup, accuracy: 'fine' }) };
    expect(solved.score).toBeGreaterThan(plain.score + 0.005);
    expect(complete(simulate(solved, 2000, seededRandom(4))).agrees).toBe(true);
  });

  test('a saved duel goes on with those that it began with, whatever the catalogue now says', () => {
    const record = JSON.parse(writeRecord(startDuel({ sheets })));
    expect(record.setup.effects.b.map(({ name }) => name)).toContain('Bayushi Bushi 1');
    record.setup.effects.b = [];
    const { duel, warning } = restore(readRecord(JSON.stringify(record)));
    const undone = apply(apply(duel, { type: 'answer', by: 'a', answer: { total: 9 } }), { type: 'undo' });
    expect(warning).toBe(null);
    for (const { prompts } of [duel, undone])
      expect(prompts[1].text).toContain('6k4 (Reflexes 4, Insight Rank 2)');
  });
});
