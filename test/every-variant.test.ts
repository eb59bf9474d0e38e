import { describe, expect, test } from 'vitest';
import { forecast, RULE_SETS, seededRandom } from '../src/index.ts';
import { between, oneOf, randomSheet, VARIANTS } from './support/random-play.ts';
import { solvedAndPlayed } from './support/simulation.ts';

const IF_UNDECIDED = ['draw', 'fight', 'resheathe'];
const ARMORED = { a: true, b: true };
const DUELS = 300;

/** Sometimes already hurt, but never too badly to duel. */
function duelist(random, rules, name) {
  const sheet = randomSheet(random, rules, name, 2);
  const [{ key }] = rules.game.stats.filter(({ kind }) => kind === 'wounds');
  return { ...sheet, [key]: oneOf(random, [0, between(random, 1, 9)]) };
}

/** No option is left out of any terms, and every pair of options comes together under them. */
function coveringPairs(variants) {
  const met = new Set();
  return variants
    .toSorted((x, y) => (y.options.length % 4) - (x.options.length % 4))
    .filter(({ rules, terms, options }) => {
      const ways = rules.options.map(({ id }) => `${id} ${options.includes(id)}`);
      const before = met.size;
      for (const one of ways) for (const two of ways) met.add(`${terms} ${one} ${two}`);
      return met.size > before || !ways.length;
    });
}

function expectFair(request, { score, error }) {
  const { a, b } = request.sheets;
  const swapped = forecast({ ...request, sheets: { a: b, b: a } }, undefined, 'rough');
  expect(Math.abs(swapped.score + score - 1), JSON.stringify(request)).toBeLessThan(
    error + swapped.error + 1e-9,
  );
}

function expectAgreement(request, solved, played) {
  const context = JSON.stringify(request);
  expect(Math.abs(played.score - solved.score), context).toBeLessThanOrEqual(played.tolerance);
  for (const key of ['draw', 'dies', 'kills']) {
    // A rough estimate rests on few duels, and may have met none with a rare ending.
    const chance = solved.exact ? solved[key] : (solved[key] + played[key]) / 2;
    const tolerance = 4 * Math.sqrt((chance * (1 - chance)) / DUELS) + 2 / DUELS + solved.error;
    expect(Math.abs(played[key] - solved[key]), `${key} in ${context}`).toBeLessThanOrEqual(tolerance);
  }
}

describe.each(RULE_SETS)('$id', (rules) => {
  const variants = coveringPairs(VARIANTS.filter((variant) => variant.rules === rules));

  test.each(rules.undecided ? IF_UNDECIDED : ['judges'])(
    'for all terms and pairs of options, then %s, the odds favour neither seat and the real referee agrees with them',
    (undecided) => {
      for (const [index, { terms, options }] of variants.entries()) {
        const random = seededRandom(index * 100 + Math.max(0, IF_UNDECIDED.indexOf(undecided)) * 10);
        const [a, b] = ['Aoi', 'Ren'].map((name) => duelist(random, rules, name));
        const request = { rules: rules.id, terms, options, undecided, sheets: { a, b }, armored: ARMORED };
        const { solved, played } = solvedAndPlayed(request, 'rough', DUELS, random);
        expectFair(request, solved);
        expectAgreement(request, solved, played);
      }
    },
  );
});
