import { describe, expect, test } from 'vitest';
import { range, sum } from '../common/lists.ts';
import { memo } from '../common/memo.ts';
import { parsePool } from '../dice/pool.ts';
import { tally } from '../dice/throw.ts';
import { eachAmount } from '../game/counter.ts';
import { adjust, end, rule } from '../game/phase.ts';
import { findBundled } from '../referee/bundled.ts';
import { seventhSea } from '../rules/seventh-sea/index.ts';
import { solve } from './solve.ts';

const roll = (pool) => ({ id: 'roll', sources: [{ label: pool, pool: parsePool(pool) }], explodes: null });
const attempt = (seat, pool, tn, more) => ({ seat, roll: roll(pool), target: { base: tn }, ...more });
const EXTRA = { extraDice: { topic: 'extra', purpose: 'other' } };

function throws(dice) {
  return dice ? throws(dice - 1).flatMap((rest) => range(1, 10).map((face) => [face, ...rest])) : [[]];
}

/** The mean of `of` over every way for a pool's dice to fall. */
function over(pool, of) {
  const dice = { pool: parsePool(pool), explodes: null, emphasis: false };
  const all = throws(dice.pool.rolled);
  return sum(all.map((faces) => of(tally(dice, { faces: faces.map((face) => [face]) }).total))) / all.length;
}

/** The score of a total that is so far short, with each extra die bought only if it pays. */
function stopping(short, points, worth) {
  if (short <= 0 || !points) return worth(Math.max(0, short), points);
  const die = (left) =>
    left <= 0
      ? worth(0, points - 1)
      : (sum(range(1, 9).map((face) => stopping(left - face, points - 1, worth))) + die(left - 10)) / 10;
  return Math.max(worth(short, points), die(short));
}

/** A's score in a made-up rule set whose flow is these rules. A wins `chance(n)` n times in ten. */
function scoreOf(flow, changes = {}) {
  const counters = [...seventhSea.counters, ...(changes.counters ?? [])];
  const rules = { ...seventhSea, counters, flow: [...flow, chance], begin: () => flow[0]() };
  const sheet = (seat) => ({ ...findBundled('hori').sheet, 'drama-dice': 0, ...changes[seat] });
  const matchup = {
    rules,
    sheets: { a: sheet('a'), b: sheet('b') },
    mostPoints: { a: sheet('a')['drama-dice'] + (changes.more ?? 0), b: sheet('b')['drama-dice'] },
    effects: { a: [], b: [], ...changes.effects },
    terms: 'death',
    undecided: 'draw',
    options: [],
  };
  const { odds, error } = solve(matchup, { work: 1e6 });
  expect(error).toBe(0);
  return odds.score('a');
}

const chance = rule('chance', (_, { inTen }) => ({
  kind: 'check',
  attempt: attempt('a', '1k1', 11 - inTen),
  success: () => end('a'),
  failure: () => end('b'),
}));

/** A wins 9 times in ten with a point left to pay for it, and otherwise `inTen`. */
const payOff = rule('pay-off', (_, { inTen }) => ({
  kind: 'choose',
  seat: 'a',
  choices: [
    { id: 'keep', next: () => chance({ inTen }) },
    { id: 'pay', costsPoint: true, next: () => chance({ inTen: 9 }) },
  ],
}));

describe('by brute force', () => {
  test.each([0, 1, 2])('a check, with %i points that are worth keeping for a failure', (points) => {
    const start = rule('start', () => ({
      kind: 'check',
      attempt: attempt('a', '3k2', 12, { raises: 1, ...EXTRA }),
      success: () => end('a'),
      failure: () => payOff({ inTen: 1 }),
    }));
    const worth = (short, left) => (short ? (left ? 0.9 : 0.1) : 1);
    expect(scoreOf([start, payOff], { a: { 'drama-dice': points } })).toBeCloseTo(
      over('3k2', (total) => stopping(17 - total, points, worth)),
      12,
    );
  });

  test('a check on which every point may as well be spent', () => {
    const start = rule('start', () => ({
      kind: 'check',
      attempt: attempt('a', '2k1', 14, EXTRA),
      success: () => payOff({ inTen: 5 }),
      failure: () => chance({ inTen: 2 }),
    }));
    const worth = (short, left) => (short ? 0.2 : left ? 0.9 : 0.5);
    expect(scoreOf([start, payOff], { a: { 'drama-dice': 3 } })).toBeCloseTo(
      over('2k1', (total) => stopping(14 - total, 3, worth)),
      12,
    );
  });

  test.each([false, true])(
    'a contest in bands, with a handicap, where success counts: %s',
    (countsSuccess) => {
      const band = (lead) => Math.trunc(lead / 4);
      const inTen = ({ success, band }) =>
        Math.max(0, Math.min(10, 5 + band + (countsSuccess ? 2 * success.a - success.b : 0)));
      const start = rule('start', () => ({
        kind: 'contest',
        sides: {
          a: { attempt: () => attempt('a', '2k2', 9, { handicap: [['wounds', 3]] }) },
          b: { attempt: () => attempt('b', '2k1', 7) },
        },
        band,
        countsSuccess,
        next: (outcome) => chance({ inTen: inTen(outcome) }),
      }));
      expect(scoreOf([start])).toBeCloseTo(
        over('2k2', (a) =>
          over('2k1', (b) => inTen({ success: { a: a >= 9, b: b >= 7 }, band: band(a - 3 - b) }) / 10),
        ),
        12,
      );
    },
  );

  describe.each([
    ['higher', (first, second) => Math.max(first, second)],
    ['second', (_, second) => second],
  ])('with one use each of a reroll that keeps the %s', (again, standing) => {
    const luck = { name: 'Luck', to: [], again, uses: 1 };
    const lucky = (seat, pool, tn) => attempt(seat, pool, tn, { roll: { ...roll(pool), again: [luck] } });
    const uses = { 'uses-left': { Luck: 1 } };
    const both = { a: uses, b: uses, effects: { a: [luck], b: [luck] } };
    /** A wins `inTen` times in ten, and may use what Luck is left on that. */
    const last = rule('last', (_, { inTen }) => ({
      ...chance.play(_, { inTen }),
      attempt: lucky('a', '1k1', 11 - inTen),
    }));
    const worth = (inTen, isLeft) => (isLeft ? 1 - (1 - inTen / 10) ** 2 : inTen / 10);

    test('a check, on which it may be better kept', () => {
      const start = rule('start', () => ({
        kind: 'check',
        attempt: lucky('a', '2k2', 12),
        success: () => last({ inTen: 9 }),
        failure: () => last({ inTen: 2 }),
      }));
      const after = (total, isLeft) => worth(total >= 12 ? 9 : 2, isLeft);
      expect(scoreOf([start, last], both)).toBeCloseTo(
        over('2k2', (first) =>
          Math.max(
            after(first, true),
            over('2k2', (second) => after(standing(first, second), false)),
          ),
        ),
        12,
      );
    });

    test.each([false, true])(
      'a contest, in which the lower total chooses first, where success counts: %s',
      (countsSuccess) => {
        const band = (lead) => Math.trunc(lead / 3);
        const inTen = ({ success, band }) => 5 + band + (countsSuccess ? success.a - success.b : 0);
        const start = rule('start', () => ({
          kind: 'contest',
          sides: {
            a: { attempt: () => ({ ...lucky('a', '2k1', 8), handicap: [['wounds', 1]] }) },
            b: { attempt: () => lucky('b', '1k1', 5) },
          },
          band,
          countsSuccess,
          next: (outcome) => last({ inTen: inTen(outcome) }),
        }));
        const pools = { a: '2k1', b: '1k1' };
        const inTurn = ([seat, ...later], totals, isLeft) => {
          if (!seat)
            return worth(
              inTen({ success: { a: totals.a >= 8, b: totals.b >= 5 }, band: band(totals.a - 1 - totals.b) }),
              isLeft,
            );
          const rerolled = over(pools[seat], (second) =>
            inTurn(later, { ...totals, [seat]: standing(totals[seat], second) }, isLeft && seat === 'b'),
          );
          return (seat === 'a' ? Math.max : Math.min)(inTurn(later, totals, isLeft), rerolled);
        };
        const byTotals = memo((a, b) => inTurn(b < a - 1 ? ['b', 'a'] : ['a', 'b'], { a, b }, true));
        expect(scoreOf([start, last], both)).toBeCloseTo(
          over('2k1', (a) => over('1k1', (b) => byTotals(a, b))),
          12,
        );
      },
    );

    test('damage, total by total', () => {
      const hurt = rule('hurt', (duel) =>
        last({ inTen: { Crippled: 6, 'Knocked Out': 9 }[duel.condition('b').label] ?? 3 }),
      );
      const start = rule('start', () => ({
        kind: 'damage',
        attempt: lucky('a', '1k1'),
        wounds: 'dramatic-wounds',
        next: hurt(),
      }));
      const after = (total, isLeft) => worth(total >= 6 ? 9 : total >= 3 ? 6 : 3, isLeft);
      expect(scoreOf([start, hurt, last], both)).toBeCloseTo(
        over('1k1', (first) =>
          Math.max(
            after(first, true),
            over('1k1', (second) => after(standing(first, second), false)),
          ),
        ),
        12,
      );
    });
  });

  test('a sealed choice in which best play mixes', () => {
    const side = { choices: [{ id: 'keep' }, { id: 'pay', costsPoint: true }] };
    const table = [
      [2, 8],
      [7, 3],
    ];
    const start = rule('start', () => ({
      kind: 'sealed',
      sides: { a: side, b: side },
      next: ({ a, b }) => chance({ inTen: table[Number(a.point)][Number(b.point)] }),
    }));
    const guaranteed = range(0, 100).map((share) =>
      Math.min(
        ...[0, 1].map((column) => (share * table[0][column] + (100 - share) * table[1][column]) / 1000),
      ),
    );
    const point = { 'drama-dice': 1 };
    expect(scoreOf([start], { a: point, b: point })).toBeCloseTo(Math.max(...guaranteed), 12);
    expect(scoreOf([start], { a: point })).toBeCloseTo(0.7, 12);
  });

  const byCondition = rule('by-condition', (duel, { more = 0 }) =>
    chance({
      inTen: more + { Crippled: 3, 'Knocked Out': 0, unhurt: 6 }[duel.condition('a').label ?? 'unhurt'],
    }),
  );
  const withDramatic = (wounds) => (wounds >= 6 ? 0 : wounds >= 3 ? 0.3 : 0.6);

  test('damage, with Reduction, and a point that soaks some only where it pays', () => {
    const start = rule('start', () => ({
      kind: 'damage',
      attempt: attempt('b', '2k1'),
      wounds: 'dramatic-wounds',
      reduction: [['armour', 2]],
      soak: { ways: [{ by: 3, costsPoint: true, next: byCondition({}) }] },
      next: byCondition({ more: 1 }),
    }));
    const taken = (total) => Math.max(0, total - 2);
    expect(scoreOf([start, byCondition], { a: { 'drama-dice': 1, 'dramatic-wounds': 1 } })).toBeCloseTo(
      over('2k1', (total) =>
        Math.max(0.1 + withDramatic(1 + taken(total)), taken(total) && withDramatic(1 + taken(total - 3))),
      ),
      12,
    );
  });

  test.each([0, 2])('damage and then a Wound Check, with %i points', (points) => {
    const taken = (short) => (short > 0 ? 1 + Math.floor(short / 4) : 0);
    const checking = rule('checking', () => ({
      kind: 'wound-check',
      attempt: { seat: 'a', roll: roll('1k1'), ...EXTRA },
      wounds: 'flesh-wounds',
      graver: 'dramatic-wounds',
      taken,
      passed: chance({ inTen: 8 }),
      failed: () => byCondition({}),
    }));
    const start = rule('start', () => ({
      kind: 'damage',
      attempt: attempt('b', '2k2'),
      wounds: 'flesh-wounds',
      next: checking(),
    }));
    const worth = (short) => (short ? withDramatic(taken(short)) : 0.8);
    expect(
      scoreOf([start, checking, byCondition], { a: { 'drama-dice': points, 'flesh-wounds': 5 } }),
    ).toBeCloseTo(
      over('2k2', (damage) => over('1k1', (check) => stopping(5 + damage - check, points, worth))),
      12,
    );
  });

  test('rounds without a hit, up to the limit', () => {
    const over = rule('over', () => ({ kind: 'round-over', next: start() }));
    const start = rule('start', () => ({
      kind: 'check',
      attempt: attempt('a', '1k1', 10),
      success: () => end('a'),
      failure: () => over(),
    }));
    expect(scoreOf([start, over])).toBeCloseTo(1 - 0.9 ** 20 / 2, 12);
  });

  test('a counter that falls as well as rises', () => {
    const strife = { key: 'strife', ...eachAmount(3), seenBy: 'everyone' };
    const over = rule('over', (duel) =>
      duel.level('a', 'strife').from === 3 ? end('b') : { kind: 'round-over', next: start() },
    );
    const calm = rule('calm', () => ({
      ...chance.play(null, { inTen: 1 }),
      failure: () => adjust('a', 'strife', -1, over()),
    }));
    const start = rule('start', () => ({
      ...chance.play(null, { inTen: 5 }),
      success: () => calm(),
      failure: () => adjust('a', 'strife', 2, over()),
    }));
    const worth = memo((level, rounds) =>
      level === 3
        ? 0
        : rounds
          ? 0.05 +
            0.45 * worth(Math.max(0, level - 1), rounds - 1) +
            0.5 * worth(Math.min(3, level + 2), rounds - 1)
          : 0.5,
    );
    expect(scoreOf([start, calm, over], { counters: [strife] })).toBeCloseTo(worth(0, 20), 10);
  });

  test('points that a step gives and takes', () => {
    const flow = (by) => [rule('start', () => adjust('a', 'drama-dice', by, payOff({ inTen: 1 }))), payOff];
    expect(scoreOf(flow(-3), { a: { 'drama-dice': 2 } })).toBeCloseTo(0.1, 12);
    expect(scoreOf(flow(-1), { a: { 'drama-dice': 2 } })).toBeCloseTo(0.9, 12);
    expect(scoreOf(flow(1), { more: 1 })).toBeCloseTo(0.9, 12);
  });
});

test('a rule that reads wounds off a sheet is refused, since it would be asked only once for all amounts', () => {
  const start = rule('start', ({ sheets }) => chance({ inTen: sheets.a['flesh-wounds'] }));
  expect(() => scoreOf([start])).toThrow('reads "flesh-wounds" off a sheet');
});
