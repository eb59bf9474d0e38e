import { describe, expect, test } from 'vitest';
import { weakMemo } from '../src/common/memo.ts';
import { complete, forecast, RULE_SETS, seededRandom, simulate } from '../src/index.ts';
import { between, oneOf, randomSheet, VARIANTS } from './support/random-play.ts';

const IF_UNDECIDED = ['draw', 'fight', 'resheathe'];
const ARMORED = { a: true, b: true };
const roughly = weakMemo((request) => forecast(request, undefined, 'rough'));

/** Sometimes already hurt, but never too badly to duel. */
function duelist(random, rules, name) {
  const sheet = randomSheet(random, rules, name, 3);
  const [{ key }] = rules.game.stats.filter(({ kind }) => kind === 'wounds');
  return { ...sheet, [key]: oneOf(random, [0, between(random, 1, 9)]) };
}

describe.each(RULE_SETS)('$id', (rules) => {
  const variants = VARIANTS.filter((variant) => variant.rules === rules);
  const cases = variants.flatMap(({ terms, options }, index) =>
    IF_UNDECIDED.flatMap((undecided, sequel) =>
      Array.from({ length: variants.length > 3 ? 1 : 2 }, (_, again) => {
        const random = seededRandom(index * 100 + sequel * 10 + again);
        const sheets = { a: duelist(random, rules, 'Aoi'), b: duelist(random, rules, 'Ren') };
        return { random, request: { rules: rules.id, terms, options, undecided, sheets, armored: ARMORED } };
      }),
    ),
  );

  test('O1: win, draw and loss add to 1, swapping the duelists mirrors the score, and a mirror match is even', () => {
    for (const { request } of cases) {
      const { a, b } = request.sheets;
      const { win, draw, loss, score, dying, exact } = roughly(request);
      const digits = exact ? 9 : 2;
      for (const chance of [win, draw, loss, dying.a, dying.b]) expect(chance >= 0 && chance <= 1).toBe(true);
      expect(win + draw + loss).toBeCloseTo(1, 10);
      expect(score).toBeCloseTo(win + draw / 2, 10);
      expect(roughly({ ...request, sheets: { a: b, b: a } }).score, JSON.stringify(request)).toBeCloseTo(
        1 - score,
        digits,
      );
      const mirror = roughly({ ...request, sheets: { a, b: a } });
      // An estimate of a fight that stalls leans a little to one seat, though by far less than its error.
      expect(Math.abs(mirror.score - 0.5)).toBeLessThan(
        mirror.exact ? 1e-9 : Math.max(0.005, mirror.error / 4),
      );
    }
  });

  test('the real referee, played as the solver would, agrees with it for every terms, option set and way of going on', () => {
    const duels = variants.length > 3 ? 150 : 500;
    for (const { request, random } of cases) {
      const solved = roughly(request);
      const played = complete(simulate(solved, duels, random));
      const context = JSON.stringify(request);
      expect(Math.abs(played.score - solved.score), context).toBeLessThanOrEqual(played.tolerance);
      for (const key of ['draw', 'dies', 'kills']) {
        const tolerance = 4 * Math.sqrt((solved[key] * (1 - solved[key])) / duels) + 2 / duels + solved.error;
        expect(Math.abs(played[key] - solved[key]), `${key} in ${context}`).toBeLessThanOrEqual(tolerance);
      }
    }
  }, 600_000);
});
