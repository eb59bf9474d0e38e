import { describe, expect, test } from 'vitest';
import { findBundled, RULE_SETS, seededRandom, TERMS } from '../src/index.ts';
import { narrowed } from './support/altered.ts';
import { VARIANTS } from './support/random-play.ts';
import { solvedAndPlayed } from './support/simulation.ts';
import { expectExact } from './support/small-duels.ts';

/** A few sets of options, in which every two come together, and each comes without each other. */
function coveringPairs(rules) {
  const pairsIn = (options) => {
    const ways = rules.options.map(({ id }) => `${id} ${options.includes(id)}`);
    return ways.flatMap((one) => ways.map((two) => `${one} ${two}`));
  };
  const all = VARIANTS.filter((each) => each.rules === rules && each.terms === 'death').map(
    ({ options }) => options,
  );
  const [unmet, sets] = [new Set(all.flatMap(pairsIn)), []];
  const gain = (options) => pairsIn(options).filter((pair) => unmet.has(pair)).length;
  while (unmet.size) {
    sets.push(all.reduce((best, next) => (gain(next) > gain(best) ? next : best)));
    for (const pair of pairsIn(sets.at(-1))) unmet.delete(pair);
  }
  return sets;
}

/** Hurt already, so that one cut can decide a duel under any terms. */
const SHEETS = {
  '7th-sea': [
    { 'dramatic-wounds': 1, 'flesh-wounds': 6 },
    { 'dramatic-wounds': 1, 'first-strike': 0 },
  ],
  'l5r-1e': [
    { fire: 2, wounds: 3 },
    { wounds: 5, 'void-points': 0 },
  ],
  'l5r-4e': [
    { void: 0, fire: 2, wounds: 2 },
    { void: 0, wounds: 14 },
  ],
};

describe.each(RULE_SETS.filter(({ id }) => SHEETS[id]))(
  'the odds of $id are those of the plain oracle',
  (rules) => {
    const cases = coveringPairs(rules).flatMap((options, at) => [
      [options, 'death'],
      [options, TERMS[at % 2]],
    ]);
    // The oracle takes long over a Wound Check.
    test.each(cases)('with %j, to %s', { tags: rules.id === '7th-sea' ? ['long'] : [] }, (options, terms) => {
      const { score } = expectExact(narrowed(rules), [terms, 'draw', ...SHEETS[rules.id], { options }]);
      expect(score).not.toBeCloseTo(0.5, 6);
    });
  },
);

describe('the referee agrees with the odds of l5r-5e, which has no oracle', { tags: ['long'] }, () => {
  const rules = RULE_SETS.find(({ id }) => id === 'l5r-5e');
  const sheets = { a: findBundled('haruto').sheet, b: findBundled('tomoe').sheet };
  test.each(coveringPairs(rules).map((options, at) => [options, TERMS[at % 3]]))(
    'with %j, to %s',
    (options, terms) => {
      const { solved, played } = solvedAndPlayed({ sheets, terms, options }, 0.03, 600, seededRandom(1));
      expect(Math.abs(played.score - solved.score)).toBeLessThan(solved.error + 0.05);
    },
  );
});
