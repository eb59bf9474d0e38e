import { describe, expect, test } from 'vitest';
import {
  d10From,
  formatPool,
  limitPool,
  parseFaces,
  parsePool,
  parseThrow,
  rulesNamed,
  secureRandom,
  seededRandom,
  tally,
  throwDice,
} from '../index.ts';

const limited = (text, rules = 'l5r-1e') => limitPool(parsePool(text), rulesNamed(rules).game.tenDice);
const dice = (text, how = {}) => ({ pool: limited(text), explodes: 10, emphasis: false, ...how });
const typed = (text, faces, how) => tally(dice(text, how), parseThrow(faces, dice(text, how)));

describe('roll and keep', () => {
  test.each([
    ['5k3', '5, 10+4, 1, 10+5, 8', 37],
    ['5k3', '5 14 1 15 8', 37],
    ['5k3', '5; 10 + 4; 1; 10+5; 8', 37],
    ['4K2 +2', '7 6 2 1', 15],
    ['2k1', '10+10+3 9', 23],
    ['1k1+3', '7', 10],
    ['5k3', '31', 31],
  ])('%s showing %s is %i', (pool, faces, total) => {
    expect(typed(pool, faces).total).toBe(total);
  });

  test('an exploded die is kept as one die', () => {
    const { dice: shown } = typed('6k3', '4 10+6 7 9 10+2 8');
    expect(shown.filter(({ kept }) => kept).map(({ faces }) => faces)).toEqual([[10, 6], [9], [10, 2]]);
  });

  test('the program rerolls each 10 without limit, and uses every face once', () => {
    const faces = [10, 10, 10, 2, 7];
    expect(throwDice(dice('2k1'), () => faces.shift())).toEqual({ faces: [[10, 10, 10, 2], [7]] });
    expect(faces).toEqual([]);
  });

  test('an emphasis rerolls a 1 once', () => {
    const faces = [1, 1];
    const emphasised = dice('1k1', { emphasis: true });
    expect(
      tally(
        emphasised,
        throwDice(emphasised, () => faces.shift()),
      ).total,
    ).toBe(1);
    expect(typed('2k2', '1>14 3', { emphasis: true }).total).toBe(17);
  });

  test('dice that explode on 9 can show every value but a bare 9 or 10', () => {
    const nines = dice('1k1', { explodes: 9 });
    for (let value = 11; value <= 60; value++) {
      expect(tally(nines, { faces: parseFaces(`${value}`, nines) }).total).toBe(value);
    }
    expect(typed('1k1', '9+1', { explodes: 9 }).total).toBe(10);
    expect(() => typed('1k1', '9', { explodes: 9 })).toThrow('cannot end on a 9');
  });
});

describe('pools', () => {
  test.each([
    ['3k4', '3k3'],
    ['3k3+0k1', '3k3'],
    ['9k12', '9k9'],
    ['3k2-3k0+5', '0k0'],
    ['12k2-3k0', '9k2'],
  ])('%s is %s', (asked, thrown) => {
    expect(formatPool(limited(asked))).toBe(thrown);
  });

  test('with no dice the total is 0', () => {
    expect(tally(dice('2k2-2k0+5'), { faces: [] }).total).toBe(0);
  });

  test.each([
    ['11k2', '10k3'],
    ['12k6', '10k8'],
    ['15k10', '10k10+50'],
    ['11k11', '10k10+20'],
  ])('in 7th Sea %s is %s', (asked, thrown) => {
    expect(formatPool(limited(asked, '7th-sea'))).toBe(thrown);
  });

  test.each([
    ['11k4', '10k4'],
    ['12k4', '10k5'],
    ['13k9', '10k10+2'],
    ['10k12', '10k10+4'],
    ['14k12', '10k10+12'],
  ])('in L5R %s is %s', (asked, thrown) => {
    expect(formatPool(limited(asked))).toBe(thrown);
  });

  test.each(['6d10!!k3', '6K3', ' 6 k 3 ', '6d10kh3', '5k2+1k1'])('%s is 6k3', (text) => {
    expect(formatPool(parsePool(text))).toBe('6k3');
  });

  test.each(['', '7', 'k3', '5k', '5k3 2', '3d6k2', '5k3++2'])('"%s" is not a pool', (text) => {
    expect(() => parsePool(text)).toThrow('is not a dice pool');
  });

  test('a pool over 100 dice is refused', () => {
    expect(() => parsePool('101k3')).toThrow('at most 100 dice');
    expect(() => parsePool('99999999999999999999k3')).toThrow('at most 100 dice');
  });
});

describe('real dice are checked', () => {
  test.each([
    ['3k2', '5 10 1', 'cannot end on a 10'],
    ['3k2', '5 20 1', 'cannot end on a 10'],
    ['3k2', '5 10 4 1', 'rolls 3 dice, not 4'],
    ['3k2', '5 0 1', 'a 0 is the 10'],
    ['3k2', '5 7+2 1', 'only a 10 is rolled again'],
    ['3k2', '5 x 1', 'is not a die'],
    ['3k2', '1>4 2 2', 'no emphasis'],
    ['3k2', '1', 'cannot come to 1'],
    ['3k1', '20', 'cannot end on a 10'],
    ['3k2', '5 99999999999 1', 'cannot show'],
  ])('%s showing %s: %s', (pool, faces, message) => {
    expect(() => typed(pool, faces)).toThrow(message);
  });

  test('dice that do not explode stop at 10', () => {
    expect(typed('2k2', '10 10', { explodes: null }).total).toBe(20);
    expect(() => typed('2k2', '14 3', { explodes: null })).toThrow('do not explode');
    expect(() => typed('2k2', '21', { explodes: null })).toThrow('from 2 to 20');
  });
});

test("the program's dice show every face, and repeat only with a seed", () => {
  const faces = (random) => Array.from({ length: 1000 }, d10From(random));
  expect(faces(seededRandom(7))).toEqual(faces(seededRandom(7)));
  expect(faces(secureRandom)).not.toEqual(faces(secureRandom));
  for (const random of [secureRandom, seededRandom(1)]) {
    expect([...new Set(faces(random))].sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  }
});
