import { describe, expect, test } from 'vitest';
import { firstEdition, seventhSea } from '../../../test/support/stage.ts';

const STATED = ['gm permit', 'a You slandered my grandfather', 'a Command of the legion', 'gm grave'];
const ACCEPTED = [...STATED, 'b agree', 'gm permit'];
const PLACED = [...ACCEPTED, 'b The bridge', 'gm proper', 'a An aunt', 'b A monk'];
const NO_DUEL = { winner: null, awards: { a: 0, b: 0 }, dead: [] };

describe.each([
  ['7th-sea', seventhSea],
  ['l5r-1e', firstEdition],
])('the challenge in %s', (_, stage) => {
  const challenge = (setup) => stage({ challenge: true, ...setup });
  const champion = (duel, name) =>
    duel.input({ type: 'answer', by: 'gm', answer: { sheet: { ...duel.sheet('a'), name, armor: 5 } } });

  test("without the lord's leave there is no duel", () => {
    const duel = challenge().play('gm refuse');
    expect(duel.result).toEqual(NO_DUEL);
    expect(duel.told()).toContain('There is no duel');
  });

  test('the reason and the stakes are stated, and neither may be blank', () => {
    const duel = challenge({ terms: 'death' }).play('gm permit');
    expect(() => duel.play('a   ')).toThrow('blank');
    duel.play('a An insult');
    expect(() => duel.play('a')).toThrow('blank');
    duel.play('a An apology');
    expect(duel.told('audience')).toMatch(/to the death\.\nThe reason: An insult\nAt stake: An apology/);
    expect(duel.prompt('gm').text).toContain('trifles');
    expect(duel.play('gm trifle').result).toEqual(NO_DUEL);
  });

  test('the challenged may decline, and so may the lord', () => {
    expect(challenge().play(STATED, 'b decline').result).toEqual(NO_DUEL);
    expect(challenge().play(STATED, 'b agree', 'gm refuse').result).toEqual(NO_DUEL);
  });

  test('either lord may name a champion, who fights with their own sheet', () => {
    const duel = champion(challenge().play('gm substitute'), 'Daori').play('gm yes', STATED.slice(1));
    champion(duel.play('b agree', 'gm substitute'), 'Kenji').play('gm yes', PLACED.slice(-4), 'b at once');
    expect(duel.told('audience')).toContain('Daori (champion of Aoi) faces Kenji (champion of Ren)');
    expect(duel.told()).toContain('Kenji sets aside armour');
    duel.rule({ kind: 'end', winner: 'b', reason: 'Time is short' });
    if (!duel.result) duel.play('gm usual');
    expect(duel.told()).toContain('Kenji wins the duel for Ren');
    expect(duel.told()).not.toContain('rude');
  });

  test("a champion's sheet is checked, and is neither duelist's", () => {
    const duel = challenge().play('gm substitute');
    expect(() => champion(duel, 'Ren')).toThrow('already in this duel');
    expect(() => duel.input({ type: 'answer', by: 'gm', answer: { sheet: { name: 'Nobody' } } })).toThrow(
      'lacks',
    );
  });

  test('an outsider is allowed, and recorded as rude', () => {
    const duel = champion(challenge().play(STATED, 'b agree', 'gm substitute'), 'Kenji').play('gm no');
    expect(duel.told('audience')).toContain('thought rude');
    expect(duel.asked).toEqual(['b place']);
  });

  test('a private or foreign place is refused with the reason, and asked again', () => {
    const duel = challenge().play(ACCEPTED, 'b My cellar', 'gm private', 'b The Burning Sands', 'gm abroad');
    expect(duel.told()).toMatch(/cellar" is refused: a duel is fought in public.*\n.*inside the Empire/);
    duel.play('b The bridge', 'gm proper');
    expect(() => duel.play('a  ')).toThrow('blank');
    expect(duel.play('a An aunt', 'b A monk', 'b 10 days').told()).toContain(
      'An aunt for Aoi; A monk for Ren',
    );
  });

  test.each([
    'at once',
    'Tomorrow at dawn',
    '10 days',
    'in three months',
    'a year',
    '12 months',
    '365 days',
    '52 weeks',
    'at dawn tomorrow',
    'the 4th of March',
    'at the Hour of the Ox, on the third day of the new year',
  ])('C6: "%s" is within a year', (time) => {
    expect(challenge().play(PLACED, `b ${time}`).told()).toContain('The meeting');
  });

  test.each([
    ['366 days', 'within one year'],
    ['13 months', 'within one year'],
    ['1 year and a day', 'within one year'],
    ['2 years', 'within one year'],
    ['1,000 days', 'within one year'],
    ['twenty-two months', 'within one year'],
    ['three hundred and seventy days', 'within one year'],
    ['many years from now', 'within one year'],
  ])('C5, C6: "%s" is refused', (time, why) => {
    const duel = challenge().play(PLACED);
    expect(() => duel.play(`b ${time}`)).toThrow(why);
    expect(duel.asked).toEqual(['b time']);
  });

  test('other weapons are set aside, and armour comes off unless it is agreed', () => {
    const duel = stage({
      a: { weapons: ['a bow'], armor: 5 },
      b: { armor: 10 },
      armored: { a: false, b: true },
    });
    expect(duel.told('audience')).toContain('Aoi sets aside a bow and armour.\nRen keeps armour on.');
    expect(duel.view('audience').duelists).toMatchObject({ a: { armor: 0 }, b: { armor: 10 } });
  });

  test('without a game master, both lords give leave', () => {
    const duel = challenge({ gm: false }).play('a An insult', 'a An apology', 'b agree');
    expect(duel.asked).toEqual(['b place']);
  });
});
