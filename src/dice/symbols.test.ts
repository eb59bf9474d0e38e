import { expect, test } from 'vitest';
import { chanceToReach, KeepSolver, keepingToReach, meanOf } from './keeping.ts';
import { symbolsIn, waysToKeep } from './keeps.ts';
import { d10From, seededRandom } from './random.ts';
import {
  diceIn,
  facesInShort,
  parseSymbolPool,
  parseSymbolSum,
  parseSymbols,
  sidesOf,
  symbolsOn,
  throwSymbols,
} from './symbols.ts';

test('each kind of die has the faces of the book', () => {
  expect(facesInShort([...sidesOf('ring'), ...sidesOf('skill')])).toBe(
    'ring: - Ot O St S Xt; skill: - - O O O St St S S SO Xt X',
  );
});

test('ten-sided dice give every face of six and of twelve equally often', () => {
  const d10 = d10From(seededRandom(1));
  const counts = [Array(6).fill(0), Array(12).fill(0)];
  for (let each = 0; each < 24_000; each++)
    for (const [at, [face]] of throwSymbols({ ring: 1, skill: 1 }, d10).faces.entries())
      counts[at][face - 1]++;
  for (const kind of counts)
    for (const count of kind) expect(Math.abs(count - 24_000 / kind.length)).toBeLessThan(200);
});

test('real dice are read by their symbols or their numbers', () => {
  const pool = { ring: 3, skill: 2 };
  const read = (text) => facesInShort(diceIn(pool, parseSymbols(text, pool)));
  for (const text of ['St o - os x', '4,3,1,10,12', 'S+t O blank S+O X'])
    expect(read(text)).toBe('ring: St O -; skill: SO X');
  expect(() => read('SO O - S S')).toThrow(/A ring die cannot show "SO"/);
  expect(() => read('7 1 1 1 1')).toThrow(/A ring die cannot show 7/);
  expect(() => read('S S')).toThrow(/3 ring dice and 2 skill dice/);
});

test('pools and sums are read, and what cannot be rolled is refused', () => {
  expect(parseSymbolPool('3R 2s')).toEqual({ ring: 3, skill: 2 });
  expect(parseSymbolSum('3r2s-1r1s+1s')).toEqual({ ring: 2, skill: 2 });
  for (const text of ['5k3', '0r2s', '11r', '']) expect(() => parseSymbolPool(text)).toThrow(/pool/);
});

test('one who is Compromised keeps no strife and may keep nothing, and anyone else must keep a die', () => {
  const dice = diceIn({ ring: 2, skill: 0 }, { faces: [[2], [4]] });
  expect([...waysToKeep(dice, 2, true).values()]).toEqual([[]]);
  expect([...waysToKeep(dice, 2, false).values()]).toEqual([[0], [1], [0, 1]]);
});

/** Every throw, every subset of it, and every bonus die kept or dropped, as far as `depth` of them. */
function bruteForce({ ring, skill }, isBarred, worth, depth) {
  const mean = (kind, of) => sidesOf(kind).reduce((all, die) => all + of(die), 0) / sidesOf(kind).length;
  const mayKeep = (die) => !isBarred || !symbolsOn([die]).strife;
  const explodes = ({ kind, face }) => face > (kind === 'ring' ? 5 : 10);
  const after = (kept, [next, ...owed], left) =>
    !next || !left
      ? worth(symbolsOn(kept))
      : mean(next.kind, (die) =>
          Math.max(
            after(kept, owed, left - 1),
            mayKeep(die) ? after([...kept, die], explodes(die) ? [die, ...owed] : owed, left - 1) : -1e9,
          ),
        );
  const best = (dice) => {
    const subsets = dice.reduce((all, die) => all.concat(all.map((some) => some.concat(die))), [[]]);
    const legal = subsets.filter(
      (some) => some.length <= ring && (isBarred || some.length) && some.every(mayKeep),
    );
    return Math.max(...legal.map((some) => after(some, some.filter(explodes), depth)));
  };
  const rolled = (dice) =>
    dice.length < ring + skill
      ? mean(dice.length < ring ? 'ring' : 'skill', (die) => rolled([...dice, die]))
      : best(dice);
  return rolled([]);
}

test.each([
  [{ ring: 1, skill: 1 }, 2, false],
  [{ ring: 2, skill: 1 }, 3, false],
  [{ ring: 2, skill: 1 }, 2, true],
])('the chance of %o at TN %i is that of trying every keep', (pool, tn, isBarred) => {
  const truth = bruteForce(pool, isBarred, ({ successes }) => Number(successes >= tn), 3);
  expect(chanceToReach(pool, tn, isBarred)).toBeCloseTo(truth, 12);
  expect(keepingToReach(tn, isBarred).expected(pool).chance).toBeCloseTo(truth, 12);
});

test.each([
  ['costly', -0.7],
  ['double-edged', 0.4],
])('where strife is %s, the shortlist of keeps loses nothing', (strife, each) => {
  const worth = (kept) => 3 * Math.min(2, kept.successes) + kept.opportunities + each * kept.strife;
  const keeping = new KeepSolver(
    { of: (keep) => worth(symbolsIn(keep)), merit: Number, mean: meanOf },
    { strife, spends: true },
    12,
  );
  const pool = { ring: 2, skill: 1 };
  expect(keeping.expected(pool)).toBeCloseTo(bruteForce(pool, false, worth, 4), 1);
});
