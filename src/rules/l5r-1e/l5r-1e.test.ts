import { describe, expect, test } from 'vitest';
import { firstEdition, ladder, times } from '../../../test/support/stage.ts';

const ASSESSED = ['a skip', 'b skip'];
const CONTEST = ['a plain', 'b plain', 'a =12', 'b =5', 'a first'];
const READY = [...ASSESSED, ...CONTEST];

/** Aoi has the first turn, so after an odd number of Focuses Ren has called Strike. */
const strikeCalled = (focuses, setup) => firstEdition(setup).play(READY, ladder('a', focuses));
const BOTH_MISS = ['a plain', 'a =3', 'b plain', 'b =3'];
const fighting = (setup) => strikeCalled(1, { undecided: 'fight', ...setup }).play(BOTH_MISS);

describe('rolls', () => {
  test('Skill/Trait is Trait + Skill, keep Trait; a ring alone gives both its Traits', () => {
    const duel = firstEdition({ a: { air: 3, iaijutsu: 4 } });
    expect(duel.leadsTo('plain', 'a')).toContain('7k3 at TN 10');
  });

  test('unskilled dice do not explode', () => {
    expect(
      strikeCalled(1, { a: { iaijutsu: 0 } })
        .play('a plain')
        .prompt('a').dice,
    ).toMatchObject({ explodes: null });
  });

  test('a Void point gives +1k1, and none is offered on damage or when all are spent', () => {
    const duel = strikeCalled(1, { terms: 'death', a: { 'void-points': 1 }, b: { 'void-points': 0 } });
    expect(duel.leadsTo('void')).toContain('7k4');
    expect(duel.play('a void', 'a =10').asked).toEqual(['a damage']);
    expect(duel.sheet('a')['void-points']).toBe(0);
    expect(duel.play('a =2').choices('b')).toEqual(['plain', 'raise-1', 'raise-2']);
  });

  test('Raises are limited by the Void ring, whatever the Focuses', () => {
    expect(() => strikeCalled(3).play('a raise-3')).toThrow('not a choice');
    expect(strikeCalled(3).leadsTo('raise-2')).toContain('at TN 30');
  });
});

describe('assessment', () => {
  test('success gives one fact, and one more for each Raise', () => {
    const duel = firstEdition({ b: { void: 4 } }).play(
      'a raise-1',
      'a =15',
      'a agility void',
      'b raise-1',
      'b =14',
    );
    expect(duel.told('a')).toContain('Aoi learns of Ren: Agility 3, Void 4.');
    expect(duel.told('b')).toContain('Ren learns nothing.');
  });

  test('either may concede, out of turn too, from the assessment until the call', () => {
    const concede = { type: 'action', by: 'b', action: 'concede' };
    expect(() => firstEdition().input(concede)).toThrow('cannot');
    expect(() => strikeCalled(1).input(concede)).toThrow('cannot');
    for (const steps of [ASSESSED, READY]) {
      const duel = firstEdition().play(steps).input(concede).play('gm usual');
      expect(duel.result).toEqual({ winner: 'a', awards: { a: 2, b: 1 }, dead: [] });
    }
  });

  test('conceding a duel to the death means seppuku, unless the game master releases', () => {
    const conceded = (setup) => firstEdition({ terms: 'death', ...setup }).play(READY, 'a concede');
    expect(conceded().play('gm seppuku', 'gm usual').result).toMatchObject({ winner: 'b', dead: ['a'] });
    expect(conceded().play('gm release', 'gm usual').result).toMatchObject({ winner: 'b', dead: [] });
    expect(conceded({ gm: false }).result.dead).toEqual(['a']);
  });

  test.each([
    ['the only success, even with the lower total', ['a =10', 'b =19'], 'a'],
    ['the higher of two successes', ['a =21', 'b =22'], 'b'],
    ['the higher of two failures', ['a =9', 'b =8'], 'a'],
    ['a die, on a tie', ['a =20', 'b =20', 'gm 2'], 'b'],
  ])('the contest of Awareness goes to %s', (_, rolls, winner) => {
    const duel = firstEdition({ a: { awareness: 4, air: 3 } }).play(ASSESSED, 'a plain', 'b plain', rolls);
    expect(duel.asked).toEqual([`${winner} first`]);
    expect(duel.play(`${winner} pass`).asked).toEqual([`${winner === 'a' ? 'b' : 'a'} ladder`]);
  });
});

describe('Focus and Strike', () => {
  test('the Void ring gives the free Focuses, points buy more, and then there is no Focus', () => {
    const duel = firstEdition({ a: { void: 1 } }).play(READY, 'a focus', 'b focus', 'a focus', 'b focus');
    expect([duel.sheet('a')['void-points'], duel.sheet('b')['void-points']]).toEqual([0, 2]);
    expect(duel.choices('a')).toEqual(['strike', 'concede']);
  });

  test('the opponent cuts first, at the current TN without armour, and each Raise is a damage die', () => {
    const duel = strikeCalled(3, { b: { armor: 10 }, armored: { a: true, b: true } });
    expect(duel.asked).toEqual(['a strike']);
    expect(duel.leadsTo('raise-1')).toBe('6k3 at TN 25; a hit wins, and does 6k2 damage');
  });

  test('the caller replies at the same TN after a miss, and any hit wins first blood', () => {
    const duel = strikeCalled(3).play('a plain', 'a =19');
    expect(duel.leadsTo('plain', 'b')).toContain('at TN 20');
    expect(duel.play('b plain', 'b =20', 'b =2', 'gm usual').result.winner).toBe('b');
  });

  test('in a duel to the death the caller replies after a hit, only if able', () => {
    const hit = (damage) => strikeCalled(1, { terms: 'death' }).play('a plain', 'a =10', `a =${damage}`);
    expect(hit(20).asked).toEqual(['b strike']);
    expect(hit(21).asked).toEqual(['a mercy']);
  });

  test('a touch rolls no damage', () => {
    expect(strikeCalled(1, { terms: 'touch' }).play('a plain', 'a =10').asked).toEqual(['gm reward']);
  });
});

describe('wounds', () => {
  test('Strength 3 with a katana is 6k2', () => {
    expect(strikeCalled(1, { a: { strength: 3 } }).leadsTo('plain')).toContain('6k2 damage');
  });

  test.each([
    [4, 'takes 4 wounds.'],
    [5, 'at -1 die'],
    [8, 'at -1 die'],
    [9, 'at -2 dice'],
    [20, 'at -4 dice'],
    [21, 'is Down'],
    [24, 'is Down'],
    [25, 'is Out'],
    [28, 'is Out'],
    [29, 'falls dead'],
  ])('at Earth 2, %i wounds: %s', (damage, words) => {
    const duel = strikeCalled(1).play('a plain', 'a =10', `a =${damage}`, damage > 20 ? 'a full' : []);
    expect(duel.told('audience')).toContain(words);
  });

  test('the penalty takes rolled dice from Skill and Trait rolls, and not from damage', () => {
    const a = { wounds: 9, iaijutsu: 4, awareness: 4, air: 3 };
    expect(firstEdition({ a }).play(ASSESSED).leadsTo('plain', 'a')).toContain('2k2');
    expect(strikeCalled(1, { a }).leadsTo('plain')).toBe('5k3 at TN 10; a hit wins, and does 5k2 damage');
  });

  test('first blood stands even when the blow kills', () => {
    expect(strikeCalled(1).play('a plain', 'a =10', 'a =40', 'a full', 'gm usual').result).toMatchObject({
      winner: 'a',
      dead: ['b'],
    });
  });
});

describe('when the strikes decide nothing', () => {
  test('the duelists agree, or the game master decides; without one they fight', () => {
    const undecided = (setup) => strikeCalled(1, setup).play(BOTH_MISS);
    expect(undecided().play('a draw', 'b draw', 'gm usual').result).toMatchObject({
      winner: null,
      awards: { a: 0, b: 0 },
    });
    expect(undecided().play('a draw', 'b fight', 'gm resheathe').asked).toEqual(['a contest', 'b contest']);
    expect(undecided({ gm: false }).play('a draw', 'b resheathe').asked).toEqual([
      'a initiative',
      'b initiative',
    ]);
  });

  test('resheathing starts the TN and the free Focuses afresh, and keeps spent points and facts', () => {
    const duel = firstEdition({ undecided: 'resheathe' }).play(
      'a plain',
      'a =10',
      'a void',
      'b skip',
      CONTEST,
    );
    duel.play(ladder('a', 5), BOTH_MISS, CONTEST);
    expect(duel.leadsTo('focus')).toContain('rises to 10 (free, 1 more');
    expect(duel.view('a').duelists.a.inside).toMatchObject({
      sheet: { 'void-points': 1 },
      learned: { void: 'Void 2' },
    });
  });

  test('the slower takes a stance first, and the faster attacks first', () => {
    const duel = fighting({ b: { reflexes: 4 } }).play('a 5', 'b 5');
    expect(duel.asked).toEqual(['a stance']);
    expect(duel.play('a attack', 'b attack').asked).toEqual(['b attack']);
    expect(duel.play('b plain', 'b =3').leadsTo('plain', 'a')).toContain('5k3 at TN 20');
  });

  test('initiative does not explode, and a tie goes to Reflexes and then a die', () => {
    expect(fighting({ b: { reflexes: 2 } }).play('a 9', 'b 10').asked).toEqual(['b stance']);
    expect(fighting().play('a 4', 'b 4', 'gm 2').asked).toEqual(['a stance']);
  });

  test('Full Attack gives +2k0 and a TN of 5 plus armour', () => {
    const duel = fighting({ a: { armor: 5 }, armored: { a: true, b: false } }).play(
      'a 9',
      'b 1',
      'b attack',
      'a full-attack',
    );
    expect(duel.leadsTo('plain')).toContain('7k3 at TN 15');
    expect(duel.play('a plain', 'a =3').leadsTo('plain')).toContain('5k3 at TN 10');
    expect(duel.play('b plain', 'b =10', 'b =4', 'gm usual').result.winner).toBe('b');
  });

  test('the exchange and nineteen rounds without a blow are a draw', () => {
    const round = ['a 9', 'b 1', 'b attack', 'a attack', ...BOTH_MISS];
    const duel = fighting({ gm: false }).play(times(18, round));
    expect(duel.result).toBe(null);
    expect(duel.play(round).result).toMatchObject({ winner: null });
  });

  test("Glory is suggested from the loser's rank, and the game master may change it", () => {
    const won = () => strikeCalled(1, { terms: 'touch', b: { rank: 4 } }).play('a plain', 'a =10');
    expect(won().play('gm usual').result.awards).toEqual({ a: 5, b: 1 });
    expect(won().play('gm change', 'gm 8', 'gm 0').result.awards).toEqual({ a: 8, b: 0 });
  });
});

describe('know-the-school', () => {
  const setup = { options: ['know-the-school'], b: { school: 'Bayushi Bushi' } };

  test('needs a reason and a Perception roll at TN 15', () => {
    expect(firstEdition(setup).play('gm yes', 'a plain', 'a =15').told('a')).toContain(
      'School Bayushi Bushi',
    );
    expect(firstEdition(setup).play('gm yes', 'a plain', 'a =14').told('a')).not.toContain('Bayushi');
    expect(firstEdition(setup).play('gm no', 'gm no').asked).toEqual(['a assessment', 'b assessment']);
  });

  test("takes the game master's TN, and is not rolled for a school already known", () => {
    const duel = firstEdition({ ...setup, known: { a: [], b: ['school'] } }).play('gm other-tn', 'gm 25');
    expect(duel.leadsTo('plain')).toContain('2k2 at TN 25');
    expect(duel.play('a skip').asked).toEqual(['a assessment', 'b assessment']);
  });
});

describe('kharmic-strike', () => {
  /** Ren called, and so needs 25 where Aoi needs 15. */
  const reflexes = (a, b, { options = [], ...setup } = {}) =>
    strikeCalled(3, { gm: false, options: ['kharmic-strike', ...options], ...setup }).play(
      'a plain',
      'b plain',
      `a =${a}`,
      `b =${b}`,
    );

  test('the only one to succeed cuts first, whoever called, and the other replies', () => {
    expect(reflexes(15, 24).asked).toEqual(['a strike']);
    expect(reflexes(14, 25).play('b plain', 'b =3').asked).toEqual(['a strike']);
  });

  test('when both succeed and both hit, the higher Reflexes total wins, and both are wounded', () => {
    const duel = reflexes(20, 25).play('a plain', 'b plain', 'a =30', 'b =20', 'a =40', 'a full', 'b =3');
    expect(duel.result).toMatchObject({ winner: 'b', dead: ['b'] });
    expect(duel.sheet('a').wounds).toBe(3);
  });

  test('the slower wins when the quicker misses, and equal totals are a final draw', () => {
    expect(
      reflexes(20, 25, { terms: 'touch' }).play('a plain', 'b plain', 'a =20', 'b =19').result.winner,
    ).toBe('a');
    expect(
      reflexes(25, 25, { terms: 'touch' }).play('a plain', 'b plain', 'a =20', 'b =20').result.winner,
    ).toBe(null);
  });

  test('when both fail, each has one die fewer, on top of wounds', () => {
    const duel = reflexes(14, 24, { b: { wounds: 5 } });
    expect([duel.leadsTo('plain', 'a'), duel.leadsTo('plain', 'b')]).toEqual([
      expect.stringContaining('5k3 at'),
      expect.stringContaining('4k3 at'),
    ]);
  });

  test('both may die, which is a draw', () => {
    const both = ['a plain', 'b plain', 'a =20', 'b =20'];
    const dead = { winner: null, dead: ['a', 'b'] };
    expect(reflexes(20, 25, { terms: 'death' }).play(both, 'a =40', 'b =40').result).toMatchObject(dead);
    expect(reflexes(20, 25, { terms: 'death', options: ['lethality'] }).play(both).result).toMatchObject(
      dead,
    );
  });

  test('each declares in secret, and both are shown before the dice', () => {
    const duel = reflexes(20, 25);
    const before = duel.told('b');
    expect(duel.play('a void-raise-1').told('b')).toBe(before);
    expect(duel.play('b plain').told('b')).toContain('Aoi declares a Void point and 1 Raise.');
    expect(duel.asked).toEqual(['a strike', 'b strike']);
  });

  test('with own-tn the caller keeps the lower TN, even when cutting first', () => {
    expect(reflexes(14, 25, { options: ['own-tn'] }).leadsTo('plain', 'b')).toContain('at TN 15');
  });
});

describe('lethality', () => {
  const options = ['lethality'];

  test('kills with an iaijutsu strike in a duel to the death, and not in the fight after it', () => {
    const duel = strikeCalled(1, { options, terms: 'death', gm: false }).play('a plain', 'a =10');
    expect(duel.result).toMatchObject({ winner: 'a', dead: ['b'] });
    const fight = fighting({ options, terms: 'death' }).play(
      'a 9',
      'b 1',
      'b attack',
      'a attack',
      'a plain',
      'a =15',
    );
    expect(fight.asked).toEqual(['a damage']);
  });

  test('otherwise gives two free Raises, for damage dice or a flourish', () => {
    const hit = () => strikeCalled(1, { options }).play('a plain', 'a =10');
    expect(hit().play('a damage-2').prompt('a').text).toContain('roll 7k2');
    const duel = hit().play('a damage-1', 'a The topknot falls');
    expect(duel.prompt('a').text).toContain('roll 6k2');
    expect(duel.told('audience')).toContain("Aoi's flourish: The topknot falls");
  });

  test('on a touch always gives the flourish', () => {
    expect(strikeCalled(1, { options, terms: 'touch' }).play('a plain', 'a =10').asked).toEqual([
      'a flourish',
    ]);
  });
});

test('own-tn: the caller cuts at their own last TN, never below 5', () => {
  const options = ['own-tn'];
  expect(strikeCalled(3, { options }).play('a plain', 'a =3').leadsTo('plain')).toContain('at TN 15');
  expect(strikeCalled(0, { options }).play('b plain', 'b =3').leadsTo('plain')).toContain('at TN 5');
});

test('focus-damage: every Focus adds a damage die to the strikes, and none to the fight', () => {
  const options = ['focus-damage'];
  expect(strikeCalled(3, { options }).leadsTo('raise-1')).toContain('9k2 damage');
  expect(fighting({ options }).play('a 9', 'b 1', 'b attack', 'a attack').leadsTo('plain')).toContain(
    '5k2 damage',
  );
});

describe('void-damage', () => {
  const options = ['void-damage'];
  const hit = (setup) => strikeCalled(1, { options, terms: 'death', ...setup }).play('a plain', 'a =10');

  test('a Void point gives the damage +1k1, and declining costs nothing', () => {
    const [paid, plain] = [hit().play('a void'), hit().play('a plain')];
    expect([paid.prompt('a').text, plain.prompt('a').text]).toEqual([
      expect.stringContaining('roll 6k3'),
      expect.stringContaining('roll 5k2'),
    ]);
    expect([paid.sheet('a')['void-points'], plain.sheet('a')['void-points']]).toEqual([1, 2]);
  });

  test('the strike and its damage may each take a point', () => {
    const duel = strikeCalled(1, { options, terms: 'death' }).play('a void-raise-1', 'a =15', 'a void');
    expect(duel.prompt('a').text).toContain('roll 7k3');
    expect(duel.sheet('a')['void-points']).toBe(0);
  });

  test('it needs a point, and a touch has no damage to spend one on', () => {
    expect(() => hit({ a: { 'void-points': 0 } }).play('a void')).toThrow();
    expect(hit({ terms: 'touch' }).asked).toEqual(['gm reward']);
  });

  test('it works in the ordinary fight', () => {
    const duel = fighting({ options, terms: 'death' }).play('a 9', 'b 1', 'b attack', 'a attack');
    expect(duel.play('a plain', 'a =15', 'a void').prompt('a').text).toContain('roll 6k3');
  });
});

describe('pulling the blow', () => {
  /** At Earth 2 Ren is Down from 21 wounds, and dead from 29. */
  const dealt = (dice, setup) => strikeCalled(1, setup).play('a plain', 'a =10', `a ${dice}`);

  test('a blow that is declared pulled keeps the lowest dice, takes no Raises, and still wins', () => {
    expect(
      strikeCalled(1)
        .choices('a')
        .filter((id) => id.startsWith('pulled')),
    ).toEqual(['pulled-blow', 'pulled-blow-void']);
    const duel = strikeCalled(1).play('a pulled-blow', 'a =10', 'a 19 15 8 3 2', 'gm usual');
    expect(duel.sheet('b').wounds).toBe(5);
    expect(duel.result.winner).toBe('a');
  });

  test('it can be declared on an attack too, and only in a duel to first blood', () => {
    const duel = fighting().play('a 9', 'b 1', 'b attack', 'a attack');
    expect(duel.play('a pulled-blow', 'a =15', 'a 9 9 8 4 2').sheet('b').wounds).toBe(6);
    for (const terms of ['touch', 'death'])
      expect(strikeCalled(1, { terms }).choices('a')).not.toContain('pulled-blow');
  });

  test('at first blood, damage that would fell the foe may be pulled once it is seen', () => {
    expect(dealt('19 15 8 3 2').asked).toEqual(['a pull']);
    const pulled = dealt('19 15 8 3 2').play('a pull', 'gm usual');
    expect([pulled.sheet('b').wounds, pulled.result.winner, pulled.result.dead]).toEqual([5, 'a', []]);
    const full = dealt('19 15 8 3 2').play('a full', 'gm usual');
    expect([full.sheet('b').wounds, full.result.dead]).toEqual([34, ['b']]);
  });

  test('damage that leaves the foe standing is not asked about', () => {
    expect(dealt('11 9 8 3 2').sheet('b').wounds).toBe(20);
  });

  test('whoever gave only a total is asked what the lowest dice come to, from 1 a die up to that total', () => {
    const duel = dealt('=34').play('a pull');
    expect(duel.asked).toEqual(['a pulled']);
    for (const wrong of [1, 35]) expect(() => duel.play(`a ${wrong}`)).toThrow();
    expect(duel.play('a 7').sheet('b').wounds).toBe(7);
  });

  test('to the death it is offered only where the lowest dice fell the foe without killing', () => {
    const setup = { terms: 'death', b: { wounds: 16, awareness: 5 } };
    const duel = dealt('9 8 7 3 2', setup).play('a pull');
    expect([duel.sheet('b').wounds, duel.asked]).toEqual([21, ['a mercy']]);
    expect(dealt('9 8 7 2 2', setup).sheet('b').wounds).toBe(33);
    expect(dealt('9 8 7 7 6', setup).sheet('b').wounds).toBe(33);
  });

  test('a Void point on the damage makes three low dice count', () => {
    const duel = strikeCalled(1, { options: ['void-damage'] }).play('a plain', 'a =10', 'a void');
    expect(duel.play('a 19 15 8 4 3 2', 'a pull').sheet('b').wounds).toBe(9);
  });
});
