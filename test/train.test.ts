import { expect, test } from 'vitest';
import { complete, findBundled, forecast, train } from '../src/index.ts';
import { json, run, scratch } from './support/command.ts';

const NOVICE = {
  name: 'Aoi',
  rules: 'l5r-4e',
  earth: 2,
  water: 2,
  fire: 2,
  air: 2,
  void: 2,
  iaijutsu: 1,
  kenjutsu: 1,
  rank: 1,
};
const RIVAL = { ...NOVICE, name: 'Ren', reflexes: 3, iaijutsu: 3 };
const TOUCH = { terms: 'touch' };

const labelsOf = ({ bought }) => bought.map(({ label }) => label);

/** Every sheet that so many XP can buy, where a rank costs its price times the new rank. */
function everyBundle(sheet, xp, [[key, price] = [], ...rest]) {
  if (!key) return [sheet];
  const cost = price * (sheet[key] + 1);
  return [
    ...everyBundle(sheet, xp, rest),
    ...(cost <= xp
      ? everyBundle({ ...sheet, [key]: sheet[key] + 1 }, xp - cost, [[key, price], ...rest])
      : []),
  ];
}

test.each([
  ['l5r-1e', 20, { strength: 5, agility: 5, reflexes: 5, awareness: 5, void: 5, iaijutsu: 1, kenjutsu: 1 }],
  ['l5r-1e', 33, { strength: 5, agility: 5, reflexes: 5, awareness: 5, void: 5, iaijutsu: 1, kenjutsu: 1 }],
  ['l5r-4e', 21, { strength: 4, agility: 4, reflexes: 4, awareness: 4, void: 6, iaijutsu: 1, kenjutsu: 1 }],
])('under %s, %i XP buy what trying every bundle finds best', (rules, xp, prices) => {
  const traits = { strength: 2, agility: 2, reflexes: 2, awareness: 2 };
  const [a, b] = [
    { ...NOVICE, ...traits, rules },
    { ...RIVAL, rules },
  ];
  const scores = everyBundle(a, xp, Object.entries(prices)).map(
    (sheet) => forecast({ ...TOUCH, sheets: { a: sheet, b } }).score,
  );
  expect(scores.length).toBeGreaterThan(30);
  const { ways } = complete(train(a, [b], xp, TOUCH, rules === 'l5r-4e' ? { prices: { emphasis: 99 } } : {}));
  expect(ways[0].score).toBeCloseTo(Math.max(...scores), 9);
  for (const way of ways) {
    expect(way.xp).toBeLessThanOrEqual(xp);
    expect(forecast({ ...TOUCH, sheets: { a: way.sheet, b } }).score).toBe(way.score);
  }
});

test('Void 5 costs 30, so 20 XP cannot buy it until the table lowers its price', () => {
  const veteran = { ...NOVICE, void: 4, iaijutsu: 10, air: 5, fire: 5 };
  const boughtAt = (prices) =>
    complete(train(veteran, [{ ...veteran, name: 'Ren' }], 20, TOUCH, { prices })).ways.flatMap(labelsOf);
  expect(boughtAt({})).not.toContain('Void 4 → 5');
  expect(boughtAt({ void: 4 })).toContain('Void 4 → 5');
});

test('a rise in Insight Rank brings its technique', () => {
  const pupil = { ...NOVICE, school: 'Kakita Bushi', iaijutsu: 3, insight: 149 };
  const [best] = complete(train(pupil, [RIVAL], 4, TOUCH)).ways;
  expect(best.sheet).toMatchObject({ rank: 2, insight: 150 });
  expect(forecast({ ...TOUCH, sheets: { a: best.sheet, b: RIVAL } }).effects.a.applied.join()).toContain(
    'Kakita Bushi 2',
  );
  expect(complete(train({ ...pupil, insight: 130 }, [RIVAL], 4, TOUCH)).ways[0].sheet.rank).toBe(1);
});

test('advantages are bought only if they are allowed', () => {
  const hori = findBundled('hori').sheet;
  const advantagesOf = (sheet, options) =>
    complete(train(sheet, [RIVAL], 3, TOUCH, options)).ways.flatMap(({ sheet }) => sheet.advantages ?? []);
  expect(advantagesOf(NOVICE, {})).toEqual([]);
  expect(advantagesOf(NOVICE, { advantages: true })).toContain('Luck 1');
  expect(() => complete(train(hori, [hori], 20, TOUCH, { prices: { void: 3 } }))).toThrow('has no price for');
});

test('the command gives the best first, against several, and keeps a result as a sheet', {
  tags: ['long'],
}, () => {
  const ways = json('train raiden nagisa kohaku --xp 20');
  expect(ways.map(({ score }) => score)).toEqual(ways.map(({ score }) => score).sort((x, y) => y - x));
  expect(ways[0]).toMatchObject({ sheet: { name: 'Matsu Raiden' }, xp: expect.any(Number) });
  const folder = scratch();
  expect(run('train raiden nagisa kohaku --xp 20 --keep r.yaml', folder).stdout).toMatch(
    /^ {2}1 {2}\+\d.*% for \d+ XP: .*from memory/s,
  );
  const against = (foe) => json(`odds r.yaml ${foe}`, folder).score;
  expect((against('nagisa') + against('kohaku')) / 2).toBeCloseTo(ways[0].score, 9);
  expect(run('train raiden nagisa --xp 201')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('200'),
  });
});
