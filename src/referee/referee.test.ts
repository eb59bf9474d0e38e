import { describe, expect, test } from 'vitest';
import { firstEdition, ladder, READY, seventhSea } from '../../test/support/stage.ts';
import { programInput, startDuel } from '../index.ts';

const strikeCalled = (setup) => firstEdition(setup).play(READY, ladder('a', 3));
const undo = { type: 'undo' };

describe('secrets', () => {
  test("a duelist sees the other's name, clan, armour and wounds, and no more", () => {
    const b = { clan: 'Crab', school: 'Hida Bushi', armor: 5, wounds: 3 };
    const view = firstEdition({ b, armored: { a: true, b: true } }).view('a');
    expect(view.duelists.b).toMatchObject({
      name: 'Ren',
      clan: 'Crab',
      armor: 5,
      wounds: { wounds: 3 },
      inside: null,
    });
    expect(JSON.stringify(view)).not.toContain('Hida');
  });

  test('a roll before the strikes is seen by its roller and the game master, and the winner by all', () => {
    const duel = firstEdition().play('a plain', 'a =13', 'a void', READY.slice(1, -1));
    for (const viewer of ['b', 'audience']) expect(duel.told(viewer)).not.toMatch(/Aoi's|learns/);
    expect(duel.told('audience')).toContain('Aoi wins the contest of Awareness');
    expect(duel.told('a')).toContain("Aoi's assessment, in secret, real dice: 5k2");
  });

  test("a TN from the other's sheet is seen by the game master alone", () => {
    const duel = firstEdition({ b: { awareness: 7, air: 3 } }).play(READY.slice(0, 4));
    expect(duel.prompt('a').text).not.toContain('35');
    expect(duel.play('a =12').told('gm')).toContain('at TN 35');
    expect(duel.told('a')).not.toMatch(/TN|short/);
  });

  test('whether a Focus was paid for, or a Strike forced, is private; the strikes are in the open', () => {
    const duel = firstEdition({ a: { void: 1 } }).play(READY, ladder('a', 4), 'b plain', 'b =9');
    expect(duel.told('a')).toMatch(/cost Aoi a Void point.*must call Strike/s);
    expect(duel.told('b')).not.toMatch(/Void point|must call/);
    expect(duel.told('audience')).toContain('6k3 (Agility 3, Iaijutsu 3) at TN 25');
  });

  test('an open table shows everything, and asks nothing with one answer or no effect', () => {
    const duel = firstEdition({ open: true, a: { 'void-points': 0 } });
    expect(duel.asked).toEqual(['b contest']);
    expect(duel.play('b plain', 'a =12').told('audience')).toContain('at TN 10');
    const sea = seventhSea({ open: true, a: { panache: 1, 'drama-dice': 0 }, b: { 'drama-dice': 0 } });
    sea.play('a =12', 'b =5', 'a continue', 'b continue', 'a first', 'a focus', 'b focus');
    expect(sea.asked).toEqual(['b strike']);
  });

  test('at an open table, only a duelist who is behind on Perception is offered Drama Dice', () => {
    const duel = seventhSea({ open: true }).play('a =12');
    expect(duel.asked).toEqual(['b Perception Check']);
    expect(duel.play('b =9').prompt().text).toContain("is 9, and needs 13 to beat Aoi's 12");
    expect(duel.play('b spend', 'b 5').asked).toEqual(['a drama']);
    expect(duel.play('a stop').told()).toContain('Ren has the keener eye');
  });

  test('an open table can still play out the assessment', () => {
    expect(firstEdition({ open: true, known: { a: [], b: [] } }).asked).toEqual([
      'a assessment',
      'b assessment',
    ]);
  });
});

describe('the game master has the last word', () => {
  test('she changes the pool of a coming roll, once', () => {
    const duel = strikeCalled({ terms: 'death', undecided: 'resheathe' }).rule({
      kind: 'pool',
      seat: 'a',
      roll: 'strike',
      pool: '+1k1',
    });
    duel.rule({ kind: 'pool', seat: 'a', roll: 'damage', pool: '2k1' });
    expect(duel.leadsTo('plain')).toBe('7k4 at TN 20; a hit does 2k1 damage');
    duel.play('a plain', 'a =20', 'a =2', 'b plain', 'b =3', READY.slice(2), ladder('a', 3));
    expect(duel.leadsTo('plain')).toBe('6k3 at TN 20; a hit does 5k2 damage');
  });

  test('a Void point still adds to a pool that she has replaced', () => {
    expect(
      strikeCalled().rule({ kind: 'pool', seat: 'a', roll: 'strike', pool: '7k4' }).leadsTo('void'),
    ).toContain('8k5');
  });

  test('she changes a TN, even with the dice in hand', () => {
    const duel = strikeCalled().play('a raise-1').rule({ kind: 'tn', seat: 'a', roll: 'strike', tn: 5 });
    expect(duel.play('a =10').asked).toEqual(['a damage']);
    expect(duel.told('a')).toContain("sets the TN of Aoi's next strike to 5");
  });

  test('she changes points, which everyone sees that she did but not to what', () => {
    const duel = strikeCalled().rule({ kind: 'stat', seat: 'a', key: 'void-points', value: 0 });
    expect(duel.choices('a')).not.toContain('void');
    for (const viewer of ['a', 'b', 'gm'])
      expect(duel.told(viewer)).toContain("The game master changes Aoi's Void points.");
    expect(duel.told('b')).not.toContain('points to 0');
  });

  test('she changes wounds, and a duelist who then cannot fight has lost', () => {
    const duel = strikeCalled().rule({ kind: 'stat', seat: 'a', key: 'wounds', value: 21 }).play('gm usual');
    expect(duel.result.winner).toBe('b');
  });

  test('she reveals a fact to one duelist', () => {
    const duel = firstEdition({ b: { void: 5 } }).rule({ kind: 'reveal', seat: 'a', fact: 'void' });
    expect(duel.told('a')).toContain('Aoi learns of Ren: Void 5');
    expect(duel.told('audience')).toMatch(/tells Aoi of Ren's Void\.$/);
  });

  test('she ends the duel with a result and a reason', () => {
    const duel = seventhSea().rule({ kind: 'end', winner: 'b', reason: 'The Emperor arrives' });
    expect(duel.result.winner).toBe('b');
    expect(duel.told('audience')).toContain("in Ren's favour: The Emperor arrives");
  });

  test.each([
    [{ kind: 'stat', seat: 'a', key: 'agility', value: 5 }, 'void-points or wounds'],
    [{ kind: 'stat', seat: 'a', key: 'wounds', value: -1 }, 'from 0 to 500'],
    [{ kind: 'tn', seat: 'a', roll: 'damage', tn: 5 }, 'cannot name "damage"'],
    [{ kind: 'pool', seat: 'a', roll: 'strike', pool: 'many' }, 'not a dice pool'],
    [{ kind: 'end', winner: null, reason: ' ' }, 'blank'],
  ])('%j is refused', (ruling, message) => {
    expect(() => strikeCalled().rule(ruling)).toThrow(message);
  });
});

describe('undo', () => {
  test('takes back the last entry, and the record shows it', () => {
    const duel = strikeCalled().play('a plain', 'a =41');
    duel.input(undo).play('a =14');
    expect(duel.asked).toEqual(['b strike']);
    expect(duel.told('audience')).toMatch(/\[undone\] total 41.*Undo: Aoi's last entry.*total 14/s);
  });

  test("reaches past the program's own dice, and can be repeated", () => {
    const duel = strikeCalled();
    const before = duel.duel.state;
    duel.play('a void');
    duel.input(programInput(duel.duel, () => 1));
    expect(duel.input(undo).duel.state).toEqual(before);
    expect(duel.input(undo).asked).toEqual(['b ladder']);
  });

  test('reopens a finished duel, and has nothing to do at the start', () => {
    expect(seventhSea().rule({ kind: 'end', winner: null, reason: 'Rain' }).input(undo).result).toBe(null);
    expect(() => seventhSea().input(undo)).toThrow('nothing to undo');
  });
});

describe('prompt numbers', () => {
  const answer = (by, prompt, pick) => ({ type: 'answer', by, prompt, answer: { pick } });

  test("one seat's answer leaves the other's prompt good", () => {
    expect(
      firstEdition()
        .input(answer('a', 1, 'skip'))
        .input(answer('b', 1, 'skip')).asked,
    ).toContain('a contest');
  });

  test('a late answer is refused, and a number is not used again after an undo', () => {
    const duel = firstEdition()
      .input(answer('a', 1, 'plain'))
      .input(undo);
    for (const late of [1, 2])
      expect(() => duel.input(answer('a', late, 'skip'))).toThrow('earlier question');
    expect(duel.view('a').prompts[0].number).toBe(3);
  });
});

test('a move may carry a line of prose, which everyone sees', () => {
  const duel = firstEdition()
    .play(READY)
    .input({ type: 'answer', by: 'a', answer: { pick: 'focus' }, prose: 'A petal falls.' });
  expect(duel.told('audience')).toMatch(/\| Aoi: A petal falls\.\nAoi breathes out/);
});

describe('set-up', () => {
  const { a: samurai } = firstEdition().duel.setup.sheets;
  const { a: swordsman } = seventhSea().duel.setup.sheets;

  test.each([
    [{ sheets: { a: samurai, b: swordsman } }, 'same game'],
    [{ sheets: { a: swordsman, b: swordsman }, rules: 'l5r-1e' }, 'under the rules of L5R first edition'],
    [{ sheets: { a: swordsman, b: swordsman }, options: ['lethality'] }, 'no optional rule "lethality"'],
    [{ sheets: { a: samurai, b: samurai }, rules: 'gurps' }, 'no rules called "gurps"'],
  ])('refuses what cannot be fought (%#)', (request, message) => {
    expect(() => startDuel(request)).toThrow(message);
  });

  test('tells two duelists of one name apart', () => {
    const { duelists } = startDuel({ sheets: { a: swordsman, b: swordsman } }).state;
    expect([duelists.a.name, duelists.b.name]).toEqual(['Aoi (A)', 'Aoi (B)']);
  });
});
