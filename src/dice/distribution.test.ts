import { expect, test } from 'vitest';
import { distributionOf, parsePool } from '../index.ts';

const totals = (text, how = {}) =>
  distributionOf({ pool: parsePool(text), explodes: 10, emphasis: false, ...how });

/** Every value of one die, followed through six explosions, with its chance. */
function die(explodes, emphasis, depth = 6) {
  const faces = Array.from({ length: 10 }, (_, index) => index + 1);
  const values = new Map();
  const add = (value, chance) => values.set(value, (values.get(value) ?? 0) + chance);
  for (const face of faces) {
    const next = face === 1 && emphasis ? 0 : explodes && face >= explodes ? face : null;
    if (next === null) add(face, 0.1);
    else if (depth)
      for (const [value, chance] of die(explodes, false, next ? depth - 1 : depth))
        add(next + value, chance / 10);
  }
  return values;
}

function bruteForce(rolled, kept, values, shown = [], chance = 1, into = []) {
  if (shown.length < rolled) {
    for (const [value, each] of values)
      bruteForce(rolled, kept, values, [...shown, value], chance * each, into);
  } else {
    const total = shown
      .sort((a, b) => b - a)
      .slice(0, kept)
      .reduce((a, b) => a + b);
    into[total] = (into[total] ?? 0) + chance;
  }
  return into;
}

const SMALL = [
  [1, 1],
  [2, 1],
  [2, 2],
  [3, 1],
  [3, 2],
  [3, 3],
];

test.each([10, 9, null].flatMap((explodes) => [false, true].map((emphasis) => ({ explodes, emphasis }))))(
  'small pools agree with brute force: %j',
  (how) => {
    for (const [rolled, kept] of SMALL) {
      const expected = bruteForce(rolled, kept, die(how.explodes, how.emphasis));
      const { chances } = totals(`${rolled}k${kept}`, how);
      // Below 60, no die has exploded more often than the brute force follows.
      for (let total = 0; total < 60; total++)
        expect(chances[total] ?? 0).toBeCloseTo(expected[total] ?? 0, 12);
    }
  },
);

test('every pool leaves out less than 1e-12', () => {
  for (let rolled = 1; rolled <= 10; rolled++) {
    for (let kept = 1; kept <= rolled; kept++) {
      for (const how of [{}, { emphasis: true }, { explodes: 9, emphasis: true }, { explodes: null }]) {
        const all = totals(`${rolled}k${kept}`, how).chances.reduce((a, b) => a + b);
        expect(Math.abs(1 - all), `${rolled}k${kept} ${JSON.stringify(how)}`).toBeLessThan(1e-12);
      }
    }
  }
});

test('known figures', () => {
  expect(totals('1k1').mean).toBeCloseTo(55 / 9, 10);
  expect(totals('1k1', { emphasis: true }).mean).toBeCloseTo(6.6222222222, 9);
  expect(totals('5k3').mean).toBeCloseTo(24.51, 2);
  const roll = totals('6k3');
  const withinFour = roll.chances.reduce(
    (all, chance, total) => all + chance * roll.between(total - 4, total + 5),
    0,
  );
  expect(withinFour).toBeCloseTo(0.335, 4);
});

test('a flat bonus moves every total, and a penalty stops at 0', () => {
  expect(totals('2k2+5').atLeast(15)).toBe(totals('2k2').atLeast(10));
  expect(totals('1k1-3', { explodes: null }).chances[0]).toBeCloseTo(0.3, 12);
});
