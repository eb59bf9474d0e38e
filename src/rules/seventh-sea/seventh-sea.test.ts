import { describe, expect, test } from 'vitest';
import { ladder, seventhSea, times } from '../../../test/support/stage.ts';

const PERCEIVED = ['a plain', 'a =9', 'a stop', 'b plain', 'b =5', 'b stop'];
const READY = [...PERCEIVED, 'a continue', 'b continue', 'a first'];

/** Aoi has the first turn, so after an odd number of Focuses Aoi cuts first. */
const strikeCalled = (focuses, setup) => seventhSea(setup).play(READY, ladder('a', focuses));
const BOTH_MISS = ['a plain', 'a =3', 'a stop', 'b plain', 'b =3', 'b stop'];
const fighting = (setup) => strikeCalled(1, { terms: 'death', ...setup }).play(BOTH_MISS);

describe("the text's examples", () => {
  test('a 17 with one Raise learns Finesse 4 and First Strike 3', () => {
    const duel = seventhSea({ a: { name: 'Ikoma Hori' }, b: { finesse: 4, 'first-strike': 3 } });
    duel.play('a raise-1', 'a 8 5 4', 'a stop', 'a finesse first-strike', PERCEIVED.slice(3));
    expect(duel.told('a')).toContain('at TN 15 (10, 1 Raise +5)\n    [8] [5] [4] = 17: made it');
    expect(duel.told('a')).toContain('Hori learns of Ren: Finesse 4, First Strike 3.');
  });

  test('Brawn 3 at TN 30 rolls 10k3 damage', () => {
    const duel = strikeCalled(5).play('a plain', 'a =30');
    expect(duel.told()).toContain('at TN 30');
    expect(duel.prompt('a').text).toContain('roll 10k3 (katana 3k2, Brawn 3, 5 Focuses +5k0; 11k2 is 10k3');
  });
});

describe('rolls', () => {
  test('a knack roll is Trait + knack, keep Trait', () => {
    expect(strikeCalled(1, { a: { finesse: 4, 'first-strike': 2 } }).leadsTo('plain')).toContain(
      '6k4 at TN 10',
    );
  });

  test('unskilled, no die explodes and the TN is 5 higher', () => {
    const duel = strikeCalled(1, { a: { 'first-strike': 0 } }).play('a plain');
    expect(() => duel.play('a 14 2 2')).toThrow('do not explode');
    expect(duel.play('a 10 2 2').told()).toContain(
      'at TN 15 (10, unskilled +5)\n    [10] [2] [2] = 14: 1 short',
    );
  });

  test('Drama Dice start at the lowest Trait, are spent one at a time, and explode even unskilled', () => {
    const duel = strikeCalled(3, { a: { resolve: 2, 'first-strike': 0 } }).play(
      'a plain',
      'a 3 3 3',
      'a spend',
      'a 2',
    );
    expect(duel.prompt('a').text).toContain('is 11 against TN 25');
    duel.play('a spend', 'a 10+4');
    expect(duel.sheet('a')['drama-dice']).toBe(0);
    expect(duel.asked).toEqual(['a damage']);
  });

  test('Drama Dice work on a Wound Check, and not on damage', () => {
    const duel = strikeCalled(1).play('a plain', 'a =10', 'a =20');
    expect(duel.asked).toEqual(['b Wound Check']);
    expect(duel.play('b =15', 'b spend', 'b 5').sheet('b')).toMatchObject({
      'flesh-wounds': 20,
      'dramatic-wounds': 0,
    });
  });

  test('at most 20 Raises, and missing the raised TN fails outright', () => {
    const duel = strikeCalled(1);
    expect(() => duel.play('a raise-21')).toThrow('not a choice');
    expect(duel.leadsTo('raise-20')).toContain('at TN 110');
    expect(duel.play('a raise-1', 'a =14', 'a stop').asked).toEqual(['b strike']);
  });

  test("a sheet's bonuses and katana change the named rolls", () => {
    const a = {
      katana: '4k2',
      bonuses: { assess: '+1k0', strike: '+1k1+2', attack: '-1k0', damage: '+0k1' },
    };
    expect(seventhSea({ a }).leadsTo('plain', 'a')).toContain('4k3');
    expect(strikeCalled(1, { a }).leadsTo('plain')).toBe('7k4+2 at TN 10; a hit does 8k3 damage');
    const fight = strikeCalled(1, { a, terms: 'death' }).play(
      'a plain',
      'a =6',
      BOTH_MISS.slice(2),
      'a 1 5 5',
      'b 9 9 9',
    );
    expect(fight.leadsTo('plain')).toBe('5k3 at TN 15; a hit does 7k3 damage');
  });
});

describe('assessment', () => {
  test('a failed check gives no fact', () => {
    const duel = seventhSea().play('a raise-2', 'a =19', 'a stop', PERCEIVED.slice(3));
    expect(duel.view('a').duelists.a.inside.learned).toEqual({});
  });

  test('each fact can be learned, with Drama Dice as they stand', () => {
    const duel = seventhSea({ b: { school: 'Hida', mastery: 2, panache: 4 } });
    duel.play('a raise-2', 'a =20', 'a stop');
    expect(() => duel.play('a school')).toThrow('exactly 3');
    duel.play('a school panache drama-dice', 'b plain', 'b =3', 'b spend', 'b 1', 'b stop');
    expect(duel.told('a')).toContain('Panache 4, Drama Dice 2, School Hida (Mastery Level 2)');
  });

  test('a school that is already known is not offered', () => {
    const duel = seventhSea({ known: { a: ['school'], b: [] } }).play('a plain', 'a =10', 'a stop');
    expect(duel.choices('a')).toEqual(['finesse', 'first-strike', 'panache', 'drama-dice']);
  });

  test('a concession ends the duel when both disengage', () => {
    const duel = seventhSea().play(PERCEIVED, 'a continue', 'b concede', 'a disengage', 'b disengage');
    expect(duel.result).toEqual({ winner: 'a', awards: { a: 2, b: 1 }, dead: [] });
  });

  test('nobody can concede later', () => {
    const duel = seventhSea().play(READY);
    expect(() => duel.play('a concede')).toThrow('not a choice');
    expect(() => duel.input({ type: 'action', by: 'b', action: 'concede' })).toThrow('cannot');
  });

  test('refusing to disengage dishonours, may make it a duel to the death, and dying then is disgrace', () => {
    const duel = seventhSea({ b: { kind: 'henchman', resolve: 1 } });
    duel.play(PERCEIVED, 'a concede', 'a disengage', 'b refuse', 'gm death');
    expect(duel.view('audience')).toMatchObject({ terms: 'death', undecided: 'fight' });
    duel.play('a first', ladder('a', 1), 'a plain', 'a =10', 'a =20', 'b =5', 'b stop', 'a kill');
    expect(duel.told('audience')).toMatch(/Ren will not stand down, and is dishonoured.*dies in disgrace/s);
  });

  test.each([
    ['the higher total, with Drama Dice', {}, ['a =8', 'a stop', 'b =7', 'b spend', 'b 2', 'b stop'], 'b'],
    ['then Wits', { b: { wits: 4 }, a: { panache: 5 } }, ['a =8', 'a stop', 'b =8', 'b stop'], 'b'],
    ['then Panache', { a: { panache: 4 } }, ['a =8', 'a stop', 'b =8', 'b stop'], 'a'],
    ['then a die', {}, ['a =8', 'a stop', 'b =8', 'b stop', 'gm 4'], 'b'],
  ])('the choice goes to %s', (_, setup, rolls, chooser) => {
    const duel = seventhSea(setup).play('a plain', 'b plain', rolls, 'a continue', 'b continue');
    expect(duel.asked).toEqual([`${chooser} first`]);
    expect(duel.play(`${chooser} pass`).asked).toEqual([`${chooser === 'a' ? 'b' : 'a'} ladder`]);
  });
});

describe('Focus and Strike', () => {
  test('Panache gives the free Focuses, Drama Dice buy more, and then Strike is forced', () => {
    const duel = seventhSea({ a: { panache: 1 } }).play(READY, 'a focus', 'b focus');
    expect(duel.leadsTo('focus')).toContain('rises to 20 (costs a Drama Die, leaving 0)');
    duel.play('a focus', 'b focus');
    expect(duel.sheet('a')['drama-dice']).toBe(0);
    expect(duel.sheet('b')['drama-dice']).toBe(3);
    expect(duel.choices('a')).toEqual(['strike']);
  });

  test("the caller's opponent cuts first, and the prompt says so in numbers", () => {
    const duel = seventhSea().play(READY, ladder('a', 5).slice(0, -1));
    expect(duel.leadsTo('strike')).toBe('you lose focus; Aoi cuts first at TN 30, then you at TN 25');
    expect(duel.play('b strike').asked).toEqual(['a strike']);
  });

  test('with no Focus both cut at TN 5, plus armour', () => {
    const duel = strikeCalled(0, { a: { armor: 5 }, armored: { a: true, b: false } });
    expect(duel.leadsTo('plain', 'b')).toContain('at TN 10');
    expect(duel.play('b plain', 'b =9', 'b stop').leadsTo('plain', 'a')).toContain('at TN 5');
  });

  test('after a mere scratch the caller replies, credited with the Raises of both', () => {
    const duel = strikeCalled(3).play('a raise-2', 'a =30', 'a =10', 'b =10');
    expect(duel.leadsTo('raise-1', 'b')).toBe('6k3 at TN 20; a hit does 10k4 damage');
  });

  test('a Dramatic Wound cancels the reply, and a duel to the death is fought on', () => {
    const duel = strikeCalled(1, { terms: 'death' }).play('a plain', 'a =10', 'a =20', 'b =19', 'b stop');
    expect(duel.asked).toEqual(['a initiative', 'b initiative']);
  });

  test('on a touch the first hit wins, with no damage and no Raises to ask about', () => {
    const duel = strikeCalled(1, { terms: 'touch' }).play('a =10');
    expect(duel.result.winner).toBe('a');
    expect(duel.sheet('b')['flesh-wounds']).toBe(0);
  });
});

describe('wounds', () => {
  test.each([
    [45, 0, 45],
    [44, 1, 0],
    [26, 1, 0],
    [25, 2, 0],
    [5, 3, 0],
  ])('a Wound Check of %i against 45 gives %i Dramatic Wounds', (total, dramatic, flesh) => {
    const duel = strikeCalled(1, { b: { 'flesh-wounds': 15 } }).play(
      'a plain',
      'a =10',
      'a =30',
      `b =${total}`,
    );
    if (dramatic) duel.play('b stop');
    expect(duel.sheet('b')).toMatchObject({ 'dramatic-wounds': dramatic, 'flesh-wounds': flesh });
    expect(duel.result?.winner).toBe(dramatic ? 'a' : undefined);
  });

  test('old wounds are not first blood; Crippled dice explode only on a Wound Check', () => {
    const duel = strikeCalled(1, { a: { 'dramatic-wounds': 3 } }).play('a plain');
    expect(duel.prompt('a').dice.explodes).toBe(null);
    expect(duel.play('a =10').prompt('a').dice.explodes).toBe(null);
    expect(duel.play('a =5', 'b =5', 'b plain', 'b =5', 'b =5').prompt('a').dice.explodes).toBe(10);
  });

  test.each([
    ['hero', 5],
    ['henchman', 2],
  ])('a %s is Knocked Out, and the victor kills or spares', (kind, wounds) => {
    const felled = () =>
      strikeCalled(1, { terms: 'death', b: { kind, 'dramatic-wounds': wounds } }).play(
        'a plain',
        'a =10',
        'a =10',
        'b =9',
      );
    expect(felled().leadsTo('stop')).toContain('and are Knocked Out');
    expect(felled().play('b stop', 'a spare').result).toMatchObject({ winner: 'a', dead: [] });
    expect(felled().play('b stop', 'a kill').result).toMatchObject({ winner: 'a', dead: ['b'] });
  });

  test('a duelist who is already Knocked Out cannot start a duel', () => {
    expect(() => seventhSea({ a: { 'dramatic-wounds': 6 } })).toThrow('Aoi is Knocked Out');
  });
});

describe('the ordinary fight', () => {
  const MISS = (seat) => [`${seat} plain`, `${seat} =3`, `${seat} stop`];

  test('each face is a phase, and the higher sum of unspent dice acts first, counted afresh', () => {
    const duel = fighting().play('a 2 2 9', 'b 2 4 6');
    expect(duel.asked).toEqual(['a action']);
    expect(duel.play(MISS('a')).asked).toEqual(['b action']);
    expect(duel.play(MISS('b')).prompt('a').text).toContain('phase 2');
  });

  test('equal sums go to Panache, and then to a die', () => {
    expect(fighting({ b: { panache: 4 } }).play('a 1 5 6', 'b 1 2 4 5').asked).toEqual(['b action']);
    expect(fighting().play('a 1 5 6', 'b 1 5 6', 'gm 7').asked).toEqual(['a action']);
  });

  test('action dice do not explode, and need their faces', () => {
    expect(() => fighting().play('a 14 2 2')).toThrow('do not explode');
    expect(() => fighting().play('a 15')).toThrow('face of each die');
  });

  test('an action can be held for a later phase, but not into the next round', () => {
    const duel = fighting({ a: { panache: 1 }, b: { panache: 1 } }).play('a 3', 'b 8', 'a hold');
    expect(duel.prompt('a').text).toContain('phase 4');
    duel.play('a hold-on', MISS('b'));
    expect(duel.prompt('a').text).toContain('phase 10');
    expect(duel.play('a hold').told()).toContain('Round 2');
  });

  test('an attack is against the better defence and armour, and only its own Raises add damage', () => {
    const duel = fighting({ b: { footwork: 4, armor: 5 }, armored: { a: false, b: true } }).play(
      'a 1 9 9',
      'b 7 8 9',
    );
    expect(duel.leadsTo('raise-2')).toBe('6k3 at TN 40; a hit does 8k2 damage');
  });

  test("an active defence costs two later actions, and must reach the attacker's total", () => {
    const duel = fighting().play('a 1 9 9', 'b 5 7 8', 'a plain', 'a =22', 'a stop');
    expect(duel.leadsTo('defend')).toBe(
      '5k3 at TN 22 stops the blow; it costs your actions of phases 7 and 8',
    );
    expect(duel.play('b defend', 'b =22').prompt('b').text).toContain('(action dice: 5)');
  });

  test('a held action pays for a defence alone; with one later action there is none', () => {
    const held = fighting().play('a 3 9 9', 'b 1 7 8', 'b hold-on', 'a plain', 'a =22', 'a stop');
    expect(held.leadsTo('defend')).toContain('your action of phase 1');
    expect(held.play('b defend', 'b =21', 'b stop').asked).toEqual(['a damage']);
    expect(fighting({ b: { panache: 1 } }).play('a 1 9 9', 'b 5', 'a plain', 'a =22').asked).toEqual([
      'a damage',
    ]);
  });

  test("the fight ends under the duel's own terms", () => {
    const duel = strikeCalled(1, { undecided: 'fight' }).play(BOTH_MISS, 'a 1 9 9', 'b 7 8 9');
    duel.play('a plain', 'a =15', 'a stop', 'b endure', 'a =20', 'b =19', 'b stop');
    expect(duel.result.winner).toBe('a');
  });

  test('a duelist may yield on their turn, and in a duel to the death is then at the mercy of the other', () => {
    expect(fighting().play('a 1 9 9', 'b 7 8 9', 'a yield', 'b spare').result.winner).toBe('b');
  });
});

describe('after the strikes', () => {
  test('resheathing returns to the Perception Checks; wounds and spent points stay', () => {
    const duel = strikeCalled(1, { undecided: 'resheathe', a: { panache: 1 } });
    duel.play('a plain', 'a =9', 'a spend', 'a 1', 'a =8', 'b =8', BOTH_MISS.slice(3), READY);
    expect(duel.leadsTo('focus')).toContain('rises to 10 (your last free one');
    expect([duel.sheet('a')['drama-dice'], duel.sheet('b')['flesh-wounds']]).toEqual([0, 8]);
  });

  test('twenty exchanges without a blow are a draw, and a blow starts the count again', () => {
    const exchange = [...READY, ...ladder('a', 1), ...BOTH_MISS];
    const scratch = [...READY, ...ladder('a', 1), 'a plain', 'a =10', 'a =2', 'b =9', ...BOTH_MISS.slice(3)];
    const duel = seventhSea({ undecided: 'resheathe' }).play(
      times(5, exchange),
      scratch,
      times(19, exchange),
    );
    expect(duel.result).toBe(null);
    expect(duel.play(exchange).result).toMatchObject({ winner: null });
  });

  test('the winner gains Mastery Level + 1, the loser 1, and a draw nothing', () => {
    expect(strikeCalled(1, { terms: 'touch', b: { mastery: 3 } }).play('a =10').result.awards).toEqual({
      a: 4,
      b: 1,
    });
    expect(strikeCalled(1, { undecided: 'draw' }).play(BOTH_MISS).result.awards).toEqual({ a: 0, b: 0 });
  });
});
