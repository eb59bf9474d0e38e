import { describe, expect, test } from 'vitest';
import { forecast, RULE_SETS, seededRandom } from '../src/index.ts';
import { between, oneOf, randomSheet, VARIANTS } from './support/random-play.ts';
import { solvedAndPlayed } from './support/simulation.ts';

const IF_UNDECIDED = ['draw', 'fight', 'resheathe'];
const ARMORED = { a: true, b: true };

/** Sometimes already hurt, but never too badly to duel. */
function duelist(random, rules, name, highest) {
  const sheet = randomSheet(random, rules, name, highest);
  const [{ key }] = rules.game.stats.filter(({ kind }) => kind === 'wounds');
  return { ...sheet, [key]: oneOf(random, [0, between(random, 1, 9)]) };
}

/** O1: win, draw and loss add to 1, swapping the duelists mirrors the score, and a mirror match is even. */
function expectFair(request, { win, draw, loss, score, dying, exact }) {
  const { a, b } = request.sheets;
  const context = JSON.stringify(request);
  const roughly = (sheets) => forecast({ ...request, sheets }, undefined, 'rough');
  for (const chance of [win, draw, loss, dying.a, dying.b]) expect(chance >= 0 && chance <= 1).toBe(true);
  expect(win + draw + loss).toBeCloseTo(1, 10);
  expect(score).toBeCloseTo(win + draw / 2, 10);
  expect(roughly({ a: b, b: a }).score, context).toBeCloseTo(1 - score, exact ? 9 : 2);
  const mirror = roughly({ a, b: a });
  // An estimate of a fight that stalls leans a little to one seat, though by far less than its error.
  expect(Math.abs(mirror.score - 0.5), context).toBeLessThan(
    mirror.exact ? 1e-9 : Math.max(0.005, mirror.error / 4),
  );
}

function expectAgreement(request, solved, played) {
  const { duels } = played;
  const context = JSON.stringify(request);
  expect(Math.abs(played.score - solved.score), context).toBeLessThanOrEqual(played.tolerance);
  for (const key of ['draw', 'dies', 'kills']) {
    const tolerance = 4 * Math.sqrt((solved[key] * (1 - solved[key])) / duels) + 2 / duels + solved.error;
    expect(Math.abs(played[key] - solved[key]), `${key} in ${context}`).toBeLessThanOrEqual(tolerance);
  }
}

describe.each(RULE_SETS)('$id', (rules) => {
  const variants = VARIANTS.filter((variant) => variant.rules === rules);
  const [tries, duels] = variants.length > 3 ? [1, 150] : [2, 500];

  test.each(IF_UNDECIDED)(
    'for all terms and options, then %s, the odds are fair and the real referee agrees with them',
    (undecided) => {
      for (const [index, { terms, options }] of variants.entries()) {
        // Each throw of action dice is solved anew, and a fight to the death has many.
        const highest = rules.woundCheck && terms === 'death' && undecided === 'fight' ? 2 : 3;
        for (let again = 0; again < tries; again++) {
          const random = seededRandom(index * 100 + IF_UNDECIDED.indexOf(undecided) * 10 + again);
          const [a, b] = ['Aoi', 'Ren'].map((name) => duelist(random, rules, name, highest));
          const request = { rules: rules.id, terms, options, undecided, sheets: { a, b }, armored: ARMORED };
          const { solved, played } = solvedAndPlayed(request, 'rough', duels, random);
          expectFair(request, solved);
          expectAgreement(request, solved, played);
        }
      }
    },
  );
});
