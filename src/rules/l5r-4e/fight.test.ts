import { describe, expect, test } from 'vitest';
import { fourthEdition } from '../../../test/support/stage.ts';
import { forecast, usualAnswer } from '../../index.ts';

// Both have Earth 2, Strength 2, Air 2, Agility 3, Reflexes 3, Void 2, Iaijutsu 3, Kenjutsu 2 and Rank 1. So an attack is
// 5k3, a strike 7k4+2, Armor TN 20 and damage 5k2. Aoi has initiative 20, and Ren 15.

const INITIATIVE = ['a =20', 'b =15'];
const NO_VOID = { 'void-points': 0 };
const drawn = (setup) => fourthEdition({ terms: 'death', from: 'fight', open: true, ...setup });
/** Nobody has a Void point to be asked about, and Aoi may call five Raises. */
const fight = ({ a, b, ...setup } = {}, stances = ['a attack', 'b attack']) =>
  drawn({ a: { void: 5, ...NO_VOID, ...a }, b: { ...NO_VOID, ...b }, ...setup }).play(stances, INITIATIVE);
const MISS = { a: ['a plain', 'a =5'], b: ['b plain', 'b =5'] };
const secondRound = (setup) => fight(setup).play(MISS.a, MISS.b);
const tnOf = (duel, id = 'plain') => duel.option(id).tn;

/** Aoi has won the Focus roll by so much. */
function striking({ a, b, margin = 5, ...setup } = {}) {
  const duel = fourthEdition({ open: true, a: { ...NO_VOID, ...a }, b: { ...NO_VOID, ...b }, ...setup });
  const totals = { 'a initiative': 20, 'b initiative': 15, 'a Focus': 30 + margin, 'b Focus': 30 };
  while (duel.prompt().topic !== 'strike' && !(setup.stopsAt && duel.asked.includes(setup.stopsAt))) {
    const prompt = duel.prompt();
    const answer = prompt.shape === 'dice' ? { total: totals[duel.asked[0]] ?? 9 } : usualAnswer(prompt);
    duel.input({ type: 'answer', by: prompt.actor, answer });
  }
  return duel;
}

describe('stances', () => {
  test("the first round's are declared in secret, before initiative", () => {
    const duel = drawn({ open: false }).play('a full-attack');
    expect([duel.asked, duel.told('b').includes('Full Attack')]).toEqual([['b stance'], false]);
    expect(duel.play('b attack').asked).toEqual(['a initiative', 'b initiative']);
  });

  test("Full Attack gives +2k1, and its -10 lasts until the duelist's next turn", () => {
    const duel = secondRound().play(MISS.a);
    expect(duel.leadsTo('full-attack')).toContain('7k4 at TN 20');
    duel.play('b full-attack', 'b =5');
    expect(tnOf(duel)).toBe(10);
    expect(tnOf(duel.play(MISS.a, MISS.b))).toBe(20);
  });

  test.each([
    [0, 22],
    [4, 26],
    [5, 30],
  ])('Defense, with the skill at %i, makes Armor TN %i', (defense, tn) => {
    expect(tnOf(secondRound({ a: { defense } }).play('a defense'))).toBe(tn);
  });

  test('Full Defense adds half its roll, rounded up, and Defense 3 may keep that', () => {
    const duel = secondRound({ a: { defense: 3 } }).play('a full-defense');
    expect(duel.prompt().text).toContain('6k3');
    expect(tnOf(duel.play('a =21'))).toBe(31);
    expect(tnOf(duel.play(MISS.b, 'a full-defense-kept'))).toBe(31);
    expect(tnOf(duel.play(MISS.b, MISS.a))).toBe(20);
    const unskilled = secondRound({ a: { defense: 2 } }).play('a full-defense', 'a =21', MISS.b);
    expect(unskilled.choices()).not.toContain('full-defense-kept');
  });

  test("a wound penalty comes off Full Defense's total", () => {
    expect(tnOf(secondRound({ a: { wounds: 15 } }).play('a full-defense', 'a =21'))).toBe(28);
  });

  test('Center gives +1k1 plus Void on one roll of the next round, and +10 initiative for that round', () => {
    const duel = secondRound().play(MISS.a, 'b center');
    expect(duel.asked).toEqual(['b attack']);
    expect(duel.leadsTo('plain')).toContain('6k4+2 at TN 20; a hit does 5k2');
    expect(duel.leadsTo('center-bonus-on-damage')).toContain('5k3 at TN 20; a hit does 6k3+2');
    expect(duel.play('b plain', 'b =9', MISS.a).asked).toEqual(['a attack']);
    expect(duel.play(MISS.a).leadsTo('plain')).toContain('5k3 at TN 20');
  });

  test("the round after the strikes has Center's bonus for both", () => {
    const duel = striking({ terms: 'death', undecided: 'fight' }).play('a plain', 'a =9', 'b plain', 'b =9');
    expect(duel.leadsTo('plain')).toContain('6k4+2 at TN 20');
    expect(duel.play('a plain', 'a =9').leadsTo('plain')).toContain('6k4+2 at TN 20');
    expect(duel.play('b plain', 'b =9').leadsTo('plain')).toContain('5k3 at TN 20');
  });

  test('the faster may wait for the slower', () => {
    expect(secondRound().play('a wait', MISS.b).asked).toEqual(['a attack']);
  });
});

describe('Void', () => {
  const WITH_VOID = { a: { 'void-points': 1 }, b: { 'void-points': 2 } };
  const ready = () => fight(WITH_VOID).play(MISS.a, MISS.b);

  test('on initiative adds 10 for good, and takes the point of the round', () => {
    const duel = ready().play('b initiative', 'a no-guard');
    expect([duel.asked, duel.choices().includes('void')]).toEqual([['b attack'], false]);
    expect(duel.play(MISS.b, MISS.a, 'a no-guard', 'b no-guard').asked).toEqual(['b attack']);
  });

  test('on initiative can be answered in kind', () => {
    expect(ready().play('b initiative', 'a initiative').asked).toEqual(['a attack']);
  });

  test('on Armor TN adds 10 for one round', () => {
    const duel = ready().play('b guard', 'a no-guard');
    expect(tnOf(duel)).toBe(30);
    expect(tnOf(duel.play(MISS.a, MISS.b, 'b no-guard', 'a no-guard'))).toBe(20);
  });
});

describe('maneuvers', () => {
  test.each([
    ['feint', 30],
    ['knockdown', 30],
    ['disarm', 35],
    ['extra-attack', 45],
    ['feint-knockdown-raise-1', 45],
  ])('%s is at TN %i', (id, tn) => {
    expect(tnOf(fight(), id)).toBe(tn);
  });

  test('none may take more Raises than Void allows, but free Raises pay beyond it', () => {
    expect(fight({ a: { void: 2 } }).choices()).not.toContain('disarm');
    expect(tnOf(striking({ terms: 'death', margin: 10 }), 'disarm')).toBe(30);
  });

  test.each([
    [1, 37, '5k2+3'],
    [1, 50, '5k2+5'],
    [2, 50, '5k2+10'],
  ])('at Rank %i, a Feint that rolls %i does %s', (rank, total, pool) => {
    expect(fight({ a: { rank } }).play('a feint', `a =${total}`).prompt().text).toContain(`${pool} `);
  });

  test('the most that a Feint can add is told before it is rolled', () => {
    expect(fight({ a: { rank: 3 } }).leadsTo('feint')).toContain('beats the TN by, up to 15');
  });

  test('an Earth roll says what it is against, and what came of it', () => {
    const duel = fight({ a: { school: 'Bayushi Bushi 3', rank: 3 } }).play(
      'a plain',
      'a =30',
      'a =5',
      MISS.b,
    );
    expect(duel.prompt().text).toContain('to shake off Bayushi Bushi 3');
    expect(duel.play('b =5').told()).toContain('Ren still suffers from Bayushi Bushi 3.');
  });

  test('a TN of 0 is shown like any other', () => {
    const duel = fight({ b: { reflexes: 1, air: 1 } }, ['a attack', 'b full-attack']);
    expect(duel.option('plain').brief[1]).toContain('5k3 at TN 0 · 100%');
  });

  test('a roll says how many of its Raises the maneuver takes', () => {
    expect(fight().play('a feint', 'a =37').told()).toContain('the Feint takes 2 Raises');
  });

  test('a Disarm does 2k1, and the loser of the Strength roll spends a turn on the sword', () => {
    const duel = fight().play('a disarm', 'a =35');
    expect(duel.prompt().text).toContain('2k1');
    duel.play('a =4', 'a =12', 'b =11');
    expect(duel.choices('b').filter((id) => /plain|raise/.test(id))).toEqual([]);
    expect(duel.play('b recover', MISS.a).choices('b')).toContain('plain');
  });

  test('a tie of Strength is rolled again, and losing it does nothing', () => {
    const duel = fight().play('a disarm', 'a =35', 'a =4', 'a =12', 'b =12', 'a =5', 'b =6');
    expect(duel.choices('b')).toContain('plain');
  });

  test('a Knockdown leaves the foe Prone: -2k0 to hit, -10 Armor TN and no Full Attack', () => {
    const floored = (setup) => secondRound(setup).play('a knockdown', 'a =30', 'a =4', 'a =12', 'b =11');
    const duel = floored();
    expect([duel.leadsTo('plain'), duel.choices().includes('full-attack')]).toEqual([
      expect.stringContaining('3k3 at TN 20'),
      false,
    ]);
    expect(tnOf(duel.play(MISS.b))).toBe(10);
    const quick = { school: 'Hida Bushi 3' };
    const twice = fight({ b: quick }).play(
      'a knockdown',
      'a =30',
      'a =4',
      'a =12',
      'b =11',
      'b recover-attack',
    );
    expect(twice.leadsTo('plain')).toContain('5k3 at TN 20');
    expect(twice.play(MISS.b).asked).toEqual(['a attack']);
  });

  test('an Extra Attack that hits brings one more, once in a turn', () => {
    const duel = fight().play('a extra-attack', 'a =45', 'a =4');
    expect([duel.asked, duel.choices().includes('extra-attack')]).toEqual([['a attack'], false]);
    expect(fight().play('a extra-attack', 'a =44').asked).toEqual(['b attack']);
  });

  test('the strike may be a Feint, a Knockdown or a Disarm, and one who is disarmed cannot reply', () => {
    const duel = striking({ terms: 'death', a: { void: 5 } });
    expect(duel.choices()).not.toContain('extra-attack');
    expect(duel.play('a disarm', 'a =35', 'a =4', 'a =12', 'b =11').told()).toContain('no state to cut back');
  });

  test('they are all rare, so that a plain duel is offered what it always was', () => {
    const usual = secondRound({ a: { void: 2 } })
      .prompt()
      .options.filter(({ isRare }) => !isRare);
    expect(usual.map(({ id }) => id).join(' ')).toBe(
      'plain raise-1 raise-2 full-attack full-attack-raise-1 full-attack-raise-2 yield',
    );
  });
});

describe('equipment', () => {
  const WEARING = { armored: { a: true, b: true } };

  test.each([
    ['riding', 24, 16, 25],
    ['bogu', 20, 19, 20],
    ['tatami', 24, 19, 20],
    ['tetsu-do', 33, 12, 30],
  ])("%s armour makes Armor TN %i, 20 damage %i wounds, and its wearer's TN %i", (armor, tn, wounds, own) => {
    expect(tnOf(fight({ a: { armor }, ...WEARING }))).toBe(own);
    const duel = fight({ b: { armor }, ...WEARING });
    expect([tnOf(duel), duel.play('a plain', 'a =40', 'a =20').sheet('b').wounds]).toEqual([tn, wounds]);
  });

  test('from Strength 5, tetsu-do adds only 5', () => {
    expect(tnOf(fight({ a: { armor: 'tetsu-do', strength: 5 }, ...WEARING }))).toBe(25);
  });

  test("a bokken does 0k2 plus Strength, with no Void on it, and armour's Reduction counts double", () => {
    const duel = fight({ options: ['bokken'], a: { 'void-points': 1 }, b: { armor: 'light' }, ...WEARING });
    expect(duel.play('a plain', 'a =25').prompt().text).toContain('2k2');
    expect(duel.play('a =10').sheet('b').wounds).toBe(4);
  });

  test('a shinai does 0k1 plus Strength, and never explodes', () => {
    const { dice } = fight({ options: ['shinai'] })
      .play('a plain', 'a =25')
      .prompt();
    expect(dice).toMatchObject({ pool: { rolled: 2, kept: 1 }, explodes: null });
  });

  test('the Katana emphasis rerolls 1s on attacks, and not on the strike or damage', () => {
    const a = { emphases: ['katana'] };
    const duel = fight({ a }).play('a plain');
    const rerolls = (each) => each.prompt().dice.emphasis;
    expect([rerolls(duel), rerolls(duel.play('a =25')), rerolls(striking({ a }).play('a plain'))]).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe('pulling the blow', () => {
  const hit = (setup) => striking(setup).play('a plain', 'a =20');

  test('the striker is asked only if the lowest dice would keep the foe standing', () => {
    expect(hit().play('a 9 8 3 2 1').sheet('b').wounds).toBe(17);
    const grave = hit().play('a 28 17 3 2 1');
    expect(grave.asked).toEqual(['a pull']);
    expect(grave.play('a pull').sheet('b').wounds).toBe(3);
    expect(hit().play('a 28 17 3 2 1', 'a full').sheet('b').wounds).toBe(45);
  });

  test('it may be declared with the cut', () => {
    expect(striking().play('a pulled-blow', 'a =20', 'a 9 8 3 2 1').sheet('b').wounds).toBe(3);
  });

  test('one who typed only a total is asked for the total of the lowest', () => {
    expect(hit().play('a =45', 'a pull', 'a 3').sheet('b').wounds).toBe(3);
  });

  test('the chances of dying at first blood assume it', () => {
    const strong = { strength: 5, kenjutsu: 7 };
    const { setup } = fourthEdition({ a: strong, b: { ...strong, earth: 1 }, undecided: 'draw' }).duel;
    expect(forecast(setup).kills).toBeLessThan(1e-3);
  });
});

test('to cut back after first blood dishonours, and does not win', () => {
  const duel = striking({ stopsAt: 'b guard', gm: false }).play(
    'b no-guard-cut-back',
    'a plain',
    'a =20',
    'a =5',
  );
  expect(duel.play('b plain', 'b =30', 'b =7').result).toMatchObject({ winner: 'a' });
  expect(duel.duel.state.dishonored).toEqual(['b']);
  expect(duel.sheet('a').wounds).toBe(7);
});
