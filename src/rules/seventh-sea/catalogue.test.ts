import { describe, expect, test } from 'vitest';
import { ladder, seventhSea } from '../../../test/support/stage.ts';
import { CATALOGUE } from './catalogue.ts';

// Unless a case says otherwise, every Trait is 3: attacks are 6k3 at TN 15, defences 5k3, and damage 6k2.

const options = ['swordsman-schools'];
const READY = [
  'a plain',
  'a =9',
  'a stop',
  'b plain',
  'b =5',
  'b stop',
  'a continue',
  'b continue',
  'a first',
];
const miss = (seat, how = 'plain') => [`${seat} ${how}`, `${seat} =9`, `${seat} stop`];
const hits = (seat, how = 'plain') => [`${seat} ${how}`, `${seat} =20`, `${seat} stop`];
const NO_REPLY = ['b plain', 'b =4', 'b stop'];
const school = (name, mastery) => ({ school: name, mastery });
const having = (...advantages) => ({ advantages });

/** Aoi cuts first, at TN 10 and with one Focus's die of damage. */
const strikeCalled = (a, b, setup) =>
  seventhSea({ options, terms: 'death', a, b, ...setup }).play(READY, ladder('a', 1));
const drawn = (a, b, setup) => strikeCalled(a, b, { undecided: 'fight', ...setup }).play(miss('a'), NO_REPLY);
const fighting = (a, b, setup) => drawn(a, b, setup).play('a 1 8 9', 'b 5 6 7');
/** Aldana's extra dice show 10, and are not kept. */
const aldana = (mastery, dice, a, b) =>
  drawn({ ...school('Aldana', mastery), ...a }, b).play(`a ${dice}${' 10'.repeat(mastery)}`, 'b 5 6 7');

const actionsOf = (duel, seat) => duel.duel.state.actions.dice[seat];
const rolling = (duel, seat) => /roll (\S+)/.exec(duel.prompt(seat).text)[1];
const wounds = (duel) => ['a', 'b'].map((seat) => duel.sheet(seat)['dramatic-wounds']);
const dramaDice = (duel) => ['a', 'b'].map((seat) => duel.sheet(seat)['drama-dice']);

const CASES = {
  Toughness: {
    'a Wound Check is 4k4': () =>
      expect(rolling(strikeCalled({}, having('Toughness')).play('a plain', 'a =10', 'a =20'), 'b')).toBe(
        '4k4',
      ),
  },
  Large: {
    'damage has one more rolled die': () => {
      expect(strikeCalled(having('Large')).leadsTo('plain')).toContain('8k2 damage');
      expect(fighting(having('Large')).leadsTo('plain')).toContain('7k2 damage');
    },
  },
  Small: {
    'only the first damage roll has one die fewer': () => {
      const duel = strikeCalled(having('Small'));
      expect(duel.leadsTo('plain')).toContain('6k2 damage');
      duel.play('a plain', 'a =10', 'a =5', 'b =9', NO_REPLY, 'a 1 8 9', 'b 5 6 7');
      expect(duel.leadsTo('plain')).toContain('6k2 damage');
    },
    'a miss does not use it up, and nor does being hit': () => {
      const duel = strikeCalled(having('Small')).play(miss('a'), 'b plain', 'b =10', 'b =5', 'a =9');
      expect(duel.play('a 1 8 9', 'b 5 6 7').leadsTo('plain')).toContain('5k2 damage');
    },
  },
  'Left-Handed': {
    'strikes and attacks have one more rolled die': () => {
      expect(strikeCalled(having('Left-Handed')).leadsTo('plain')).toBe(
        '7k3 at TN 10; a hit does 7k2 damage',
      );
      expect(fighting(having('Left-Handed')).leadsTo('plain')).toBe('7k3 at TN 15; a hit does 6k2 damage');
    },
  },
  'Combat Reflexes': {
    'one action die is rerolled, and the new face stands even if it is later': () => {
      const rolled = () => fighting(having('Combat Reflexes'));
      expect(rolled().choices('a')).toEqual(['keep', 'reroll-1', 'reroll-8', 'reroll-9']);
      expect(actionsOf(rolled().play('a reroll-9', 'a 2'), 'a')).toEqual([1, 2, 8]);
      expect(actionsOf(rolled().play('a reroll-1', 'a 10'), 'a')).toEqual([8, 9, 10]);
      expect(actionsOf(rolled().play('a keep'), 'a')).toEqual([1, 8, 9]);
    },
    'it is offered again each round': () => {
      const duel = drawn({ ...having('Combat Reflexes'), panache: 1 }, { panache: 1 });
      duel.play('a 9', 'b 5', 'a reroll-9', 'a 9', miss('b'), miss('a'), 'a 7', 'b 5');
      expect(duel.told()).toContain('Aoi still acts in phase 9.');
      expect(duel.prompt('a').text).toBe("Aoi's action die is 7. Reroll it, by Combat Reflexes?");
    },
  },
  'Keen Senses': {
    'a Perception Check is 4k3, and it is marked as from memory': () => {
      const duel = seventhSea({ a: having('Keen Senses') });
      expect(duel.leadsTo('plain', 'a')).toContain('4k3 at TN 10');
      expect(duel.told()).toContain('Keen Senses (from memory)');
    },
  },

  'Aldana 1': {
    'each Mastery Level rolls one more action die, and only Panache are kept': () => {
      expect(actionsOf(drawn(school('Aldana', 1)).play('a 9 2 7 4', 'b 5 6 7'), 'a')).toEqual([2, 4, 7]);
      expect(actionsOf(drawn(school('Aldana', 2)).play('a 9 2 7 4 1', 'b 5 6 7'), 'a')).toEqual([1, 2, 4]);
    },
    'dice past ten do not become actions': () =>
      expect(rolling(drawn({ ...school('Aldana', 3), panache: 8 }), 'a')).toBe('10k8'),
  },
  'Aldana 2': {
    'the TN to be hit is 5 higher in the fight, and not for a strike': () => {
      expect(aldana(1, '8 8 9').leadsTo('plain', 'b')).toContain('at TN 15');
      expect(aldana(2, '8 8 9').leadsTo('plain', 'b')).toContain('at TN 20');
      expect(strikeCalled({}, school('Aldana', 2)).leadsTo('plain')).toContain('at TN 10');
    },
  },
  'Aldana 3': {
    'the strike has as many more dice as Wits': () =>
      expect(strikeCalled({ ...school('Aldana', 3), wits: 4 }).leadsTo('plain')).toContain('10k3 at TN 10'),
    "a round's attacks and defences share them, and the next round has them all again": () => {
      const duel = aldana(3, '1 8 9');
      expect(duel.leadsTo('aldana-3-2')).toBe(
        '8k3 at TN 15; a hit does 6k2 damage; it uses 2 extra dice, leaving 1 for this round',
      );
      duel.play(miss('a', 'aldana-3-2'), hits('b'));
      expect(duel.choices('a')).toEqual(['defend', 'endure', 'defend+aldana-3']);
      expect(rolling(duel.play('a defend+aldana-3'), 'a')).toBe('6k3');
      duel.play('a =20', miss('b'), miss('b'), 'a 1 8 9 10 10 10', 'b 5 6 7');
      expect(duel.leadsTo('aldana-3-3')).toContain('9k3 at TN 15');
    },
  },
  'Ambrogia 1': {
    'it gives +2 damage and Left-Handed, which does not count twice': () => {
      for (const more of [{}, having('Left-Handed')])
        expect(strikeCalled({ ...school('Ambrogia', 1), ...more }).leadsTo('plain')).toBe(
          '7k3 at TN 10; a hit does 7k2+2 damage',
        );
    },
  },
  'Ambrogia 2': {
    'after dealing a Dramatic Wound, one taken deals one more, once': () => {
      const dealt = () =>
        strikeCalled(school('Ambrogia', 2)).play('a plain', 'a =10', 'a =20', 'b =19', 'b stop');
      expect(wounds(dealt().play('a plain'))).toEqual([0, 1]);
      const traded = dealt().play('a trade');
      expect([wounds(traded), traded.asked]).toEqual([
        [1, 2],
        ['a initiative', 'b initiative'],
      ]);
    },
    'it warns of what the wound will do, and the story tells how both then stand': () => {
      const duel = strikeCalled({ ...school('Ambrogia', 2), 'dramatic-wounds': 2 }, { 'dramatic-wounds': 4 });
      duel.play('a plain', 'a =10', 'a =20', 'b =19', 'b stop');
      expect(duel.leadsTo('trade')).toContain('leaves you Crippled');
      expect(duel.play('a trade').told('audience')).toMatch(/Aoi is Crippled.*Ren is Knocked Out/s);
      expect(duel.asked).toEqual(['a mercy']);
    },
    'two who fall by it draw': () => {
      const duel = strikeCalled({ ...school('Ambrogia', 2), 'dramatic-wounds': 5 }, { 'dramatic-wounds': 4 });
      duel.play('a plain', 'a =10', 'a =20', 'b =19', 'b stop', 'a trade');
      expect(duel.result.winner).toBe(null);
    },
  },
  'Ambrogia 3': {
    'after a miss, the next attack alone is at TN 5': () => {
      const duel = fighting({}, school('Ambrogia', 3)).play(miss('a'));
      expect(duel.leadsTo('plain', 'b')).toContain('7k3 at TN 5;');
      expect(duel.play('b plain', 'b =4', 'b stop').leadsTo('plain', 'b')).toContain('at TN 15');
    },
    'an active defence earns it too': () => {
      const duel = fighting({}, school('Ambrogia', 3)).play(hits('a'), 'b defend', 'b =20');
      expect(duel.leadsTo('plain', 'b')).toContain('at TN 5;');
    },
    'it ends with the round': () => {
      const duel = drawn({ panache: 1 }, { ...school('Ambrogia', 3), panache: 1 });
      duel.play('a 9', 'b 1', miss('b'), miss('a'), 'a 9', 'b 1');
      expect(duel.leadsTo('plain', 'b')).toContain('at TN 15');
    },
  },
  'Andrews 1': {
    'the TN to be hit is 2 higher for each Mastery Level, in the fight': () => {
      expect(fighting({}, school('Andrews', 1)).leadsTo('plain')).toContain('at TN 17');
      expect(fighting({}, school('Andrews', 3)).leadsTo('plain')).toContain('at TN 21');
      expect(strikeCalled({}, school('Andrews', 3)).leadsTo('plain')).toContain('at TN 10');
    },
    'it is lost in a Lunge': () => {
      const duel = drawn({ ...school('Andrews', 1), lunge: 1 }).play('a 1 9 9', 'b 1 2 3');
      expect(duel.play(miss('a', 'lunge')).leadsTo('plain', 'b')).toContain('at TN 5;');
    },
  },
  'Andrews 2': {
    'an active defence has +5': () =>
      expect(fighting({}, school('Andrews', 2)).play(hits('a')).leadsTo('defend')).toContain(
        '5k3+5 at TN 20',
      ),
  },
  'Andrews 3': {
    'only a Lunge gains +1k1 damage': () => {
      const duel = fighting({ ...school('Andrews', 3), lunge: 2 });
      expect(duel.leadsTo('plain')).toContain('6k2 damage');
      expect(rolling(duel.play(hits('a', 'lunge'), 'b endure'), 'a')).toBe('9k3');
    },
  },
  'Leegstra 1': {
    'each action that is given up keeps one more damage die': () => {
      const duel = fighting(school('Leegstra', 1));
      expect(duel.choices('a')).not.toContain('leegstra-1-3');
      expect(duel.leadsTo('leegstra-1-2')).toBe(
        '6k3 at TN 15; a hit does 6k4 damage; it costs 2 more actions, hit or miss',
      );
      duel.play(hits('a', 'leegstra-1-2'), 'b endure');
      expect([rolling(duel, 'a'), actionsOf(duel, 'a')]).toEqual(['6k4', []]);
    },
    'the latest action goes first, and a miss wastes it': () =>
      expect(actionsOf(fighting(school('Leegstra', 1)).play(miss('a', 'leegstra-1')), 'a')).toEqual([8]),
  },
  'Leegstra 2': {
    'each action that is given up keeps one more die on a Wound Check': () => {
      const duel = fighting({}, school('Leegstra', 2)).play(hits('a'), 'b endure', 'a =20');
      expect(duel.choices('b')).toEqual(['plain', 'give-1', 'give-2', 'give-3']);
      duel.play('b give-2');
      expect([rolling(duel, 'b'), actionsOf(duel, 'b')]).toEqual(['5k5', [5]]);
    },
    'without actions there is nothing to ask': () => {
      expect(strikeCalled({}, school('Leegstra', 2)).play('a plain', 'a =10', 'a =20').asked).toEqual([
        'b Wound Check',
      ]);
      const duel = drawn({}, { ...school('Leegstra', 2), panache: 1 }).play('a 5 8 9', 'b 1', miss('b'));
      expect(duel.play('a plain', 'a =20', 'a =20').asked).toEqual(['b Wound Check']);
    },
  },
  'Leegstra 3': {
    "each full 10 that the foe's Wound Check falls short is one more Dramatic Wound": () => {
      const checked = (total) =>
        wounds(
          strikeCalled(school('Leegstra', 3)).play('a plain', 'a =10', 'a =30', `b =${total}`, 'b stop'),
        )[1];
      expect([21, 20, 11, 10].map(checked)).toEqual([1, 2, 2, 3]);
    },
    "its owner's own Wound Check goes by 20": () =>
      expect(
        wounds(strikeCalled({}, school('Leegstra', 3)).play('a plain', 'a =10', 'a =30', 'b =11', 'b stop')),
      ).toEqual([0, 1]),
  },

  Feint: {
    "it takes a Raise for each rank of the foe's Wits, which add no damage, and allows no defence": () => {
      const duel = fighting({ feint: 2 }, { wits: 2 });
      expect(duel.leadsTo('feint')).toContain('5k3 at TN 25; a hit does 6k2 damage');
      expect(duel.leadsTo('feint-raise-1')).toContain('5k3 at TN 30; a hit does 7k2 damage');
      expect(rolling(duel.play('a feint', 'a =25'), 'a')).toBe('6k2');
    },
    "its TN gives away the foe's Wits": () => {
      const known = (a) => fighting(a, { wits: 2 }).duel.state.duelists.a.knows.wits;
      expect([known({ feint: 2 }), known({})]).toEqual([2, undefined]);
    },
    'it misses below the raised TN': () =>
      expect(fighting({ feint: 2 }).play('a feint', 'a =29', 'a stop').asked).toEqual(['b action']),
    'it is not for the strike, nor for one without the knack': () => {
      expect(strikeCalled({ feint: 2 }).choices('a')).not.toContain('feint');
      expect(fighting({ feint: 0 }).choices('a')).not.toContain('feint');
    },
  },
  Beat: {
    "it is a Feint that goes by the foe's Brawn": () => {
      const duel = fighting({ beat: 4 }, { brawn: 4 });
      expect(duel.leadsTo('beat')).toContain('7k3 at TN 35; a hit does 6k2 damage');
      expect(duel.play('a beat', 'a =35').asked).toEqual(['a damage']);
    },
  },
  Lunge: {
    'it does +2k0 damage': () => {
      const duel = fighting({ lunge: 2 });
      expect(duel.leadsTo('lunge')).toContain('5k3 at TN 15; a hit does 8k2 damage');
      expect(rolling(duel.play(hits('a', 'lunge'), 'b endure'), 'a')).toBe('8k2');
    },
    'for that phase alone its maker is hit at TN 5, and has no active defence': () => {
      const duel = drawn({ lunge: 2 }).play('a 1 9 9', 'b 1 2 3', miss('a', 'lunge'));
      expect(duel.leadsTo('plain', 'b')).toContain('at TN 5;');
      expect(duel.play('b plain', 'b =5').asked).toEqual(['b damage']);
      expect(duel.play('b =5', 'a =9').leadsTo('plain', 'b')).toContain('at TN 15');
      expect(duel.play(hits('b')).asked).toEqual(['a defence']);
    },
    'armour still counts': () => {
      const duel = drawn({ lunge: 2, armor: 5 }, {}, { armored: { a: true, b: false } });
      duel.play('a 1 9 9', 'b 1 2 3', miss('a', 'lunge'));
      expect(duel.leadsTo('plain', 'b')).toContain('at TN 10');
    },
  },
  'Pommel Strike': {
    'it does 0k2 in place of the blade, and the foe is hit at TN 5 to the end of the next phase': () => {
      const duel = drawn({ 'pommel-strike': 2 }).play('a 1 2 3', 'b 7 8 9');
      expect(duel.leadsTo('pommel-strike')).toContain('5k3 at TN 15; a hit does 3k2 damage');
      duel.play(hits('a', 'pommel-strike'), 'b endure', 'a =5', 'b =9');
      expect(duel.leadsTo('plain', 'a')).toContain('at TN 5;');
      expect(duel.play('a plain', 'a =4', 'a stop').leadsTo('plain', 'a')).toContain('at TN 15');
    },
    'one that is turned aside opens nothing': () => {
      const duel = drawn({ 'pommel-strike': 2 }).play('a 1 2 3', 'b 7 8 9', hits('a', 'pommel-strike'));
      expect(duel.play('b defend', 'b =20').leadsTo('plain', 'a')).toContain('at TN 15');
    },
  },
  Riposte: {
    'half of Parry and half of Attack, rounded down, share its dice, and the attack is free': () => {
      const duel = fighting({}, { riposte: 3, parry: 3, attack: 5 }).play(hits('a'));
      expect(duel.leadsTo('riposte-3')).toContain('7k3 at TN 20');
      expect(rolling(duel.play('b riposte-1'), 'b')).toBe('5k3');
      expect(duel.play('b =20').leadsTo('plain', 'b')).toBe('7k3 at TN 15; a hit does 6k2 damage');
      expect(rolling(duel.play('b plain'), 'b')).toBe('7k3');
      expect(actionsOf(duel, 'b')).toEqual([5]);
      expect(duel.play('b =20', 'b stop').asked).toEqual(['a defence']);
    },
    'it goes by Parry even where Footwork is better, and a failure takes the blow': () => {
      const duel = fighting({}, { riposte: 1, parry: 0, footwork: 2 }).play(hits('a'), 'b riposte-1');
      expect(rolling(duel, 'b')).toBe('4k3');
      expect(duel.play('b =19', 'b stop').asked).toEqual(['a damage']);
    },
  },
  Tagging: {
    'it does no damage, and gains a Drama Die or takes one until the end': () => {
      for (const [prize, dice] of [
        ['gain', [4, 3]],
        ['take', [3, 2]],
      ]) {
        const duel = fighting({ tagging: 2 });
        expect(duel.leadsTo('tagging')).toContain('5k3 at TN 15');
        duel.play(hits('a', 'tagging'), 'b endure', `a ${prize}`);
        expect([dramaDice(duel), duel.sheet('b')['flesh-wounds']]).toEqual([dice, 0]);
        expect(dramaDice(duel.play('b yield', 'a spare'))).toEqual([3, 3]);
      }
    },
    "a gained die that is spent costs none of its owner's own": () => {
      const duel = drawn({ tagging: 2 }).play(
        'a 1 2 9',
        'b 5 6 7',
        hits('a', 'tagging'),
        'b endure',
        'a gain',
      );
      duel.play('a plain', 'a =9', 'a spend', 'a 1', 'a stop', 'b yield', 'a spare');
      expect(dramaDice(duel)).toEqual([3, 3]);
    },
    'a foe with none to lose gets none back': () => {
      const duel = fighting({ tagging: 2 }, { 'drama-dice': 0 }).play(hits('a', 'tagging'), 'b endure');
      expect(dramaDice(duel.play('a take', 'b yield', 'a spare'))).toEqual([3, 0]);
    },
    'it wins a touch': () => {
      const duel = seventhSea({ terms: 'touch', undecided: 'fight', a: { tagging: 2 } });
      duel.play(READY, ladder('a', 1), 'a =9', 'a stop', 'b =4', 'b stop', 'a 1 8 9', 'b 5 6 7');
      expect(duel.play(hits('a', 'tagging'), 'b endure').result.winner).toBe('a');
    },
  },
  'Exploit Weakness': {
    'its rank in dice goes on strikes, attacks and active defences, if the set-up says so': () => {
      const sheet = { 'exploit-weakness': 2, holds: ['Exploit Weakness'] };
      expect(strikeCalled(sheet).leadsTo('plain')).toBe('8k3 at TN 10; a hit does 7k2 damage');
      expect(fighting(sheet).leadsTo('plain')).toContain('8k3 at TN 15');
      expect(fighting({}, sheet).play(hits('a')).leadsTo('defend')).toContain('7k3 at TN 20');
      expect(strikeCalled({ 'exploit-weakness': 2 }).leadsTo('plain')).toContain('6k3 at TN 10');
    },
  },
};

describe.each(Object.entries(CASES))('%s', (_, cases) => {
  for (const [title, run] of Object.entries(cases)) test(title, run);
});

test('every entry with effects has a case', () => {
  const names = CATALOGUE.filter(({ effects }) => effects.length).map(({ name, ranks = [] }) =>
    [name, ...ranks].join(' '),
  );
  expect(Object.keys(CASES).sort()).toEqual(names.sort());
});

test('a school counts only with the optional rule, and the story says so', () => {
  const duel = strikeCalled(school('Ambrogia', 1), {}, { options: [] });
  expect(duel.leadsTo('plain')).toBe('6k3 at TN 10; a hit does 7k2 damage');
  expect(duel.told()).toContain('only with the optional rule Swordsman Schools');
});

test.each([
  [school('Donovan', 1), 'buckler'],
  [school('Valroux', 1), 'second blade'],
  [{ 'corps-a-corps': 2 }, 'no source'],
])('%j is named as not applied', (sheet, why) => {
  expect(strikeCalled(sheet).told()).toContain(why);
});

test("a house effect with an entry's name replaces it", () => {
  const a = { ...having('Keen Senses'), effects: [{ name: 'Keen Senses', add: '+2k0', to: 'assess' }] };
  expect(seventhSea({ a }).leadsTo('plain', 'a')).toContain('5k3 at TN 10');
});

describe('effects on the core rules', () => {
  const house = (add, to) => ({ effects: [{ name: 'Gift', add, to }] });

  test('a free Raise adds 5 to the total, and leaves the TN alone', () => {
    const a = house(1, 'free-raises');
    expect(seventhSea({ a }).leadsTo('plain', 'a')).toContain('3k3+5 at TN 10');
    const duel = fighting(a).play('a plain', 'a 4 4 4 1 1 1', 'a stop');
    expect(duel.leadsTo('defend')).toContain('at TN 17');
  });

  test('+1k0 on initiative is a die to choose from, and +1k1 is one more action', () => {
    const kept = (add) => actionsOf(drawn(house(add, 'initiative')).play('a 9 2 7 4', 'b 5 6 7'), 'a');
    expect(['+1k0', '+1k1'].map(kept)).toEqual([
      [2, 4, 7],
      [2, 4, 7, 9],
    ]);
  });
});

describe('rising from Knocked Out', () => {
  const WOUND = ['a =20', 'b =19', 'b stop'];
  const felled = (b, a) =>
    drawn(a, { 'dramatic-wounds': 5, ...b }).play('a 1 2 9', 'b 5 6 7', hits('a'), 'b endure', WOUND);

  test('it costs a Drama Die and the rest of the round, at TN 5', () => {
    const duel = felled().play('b rise');
    expect([dramaDice(duel), actionsOf(duel, 'b')]).toEqual([[3, 2], []]);
    expect(duel.leadsTo('plain', 'a')).toContain('at TN 5;');
    duel.play('a plain', 'a =4', 'a stop', 'a plain', 'a =4', 'a stop', 'a 1 8 9', 'b 5 6 7');
    expect(duel.leadsTo('plain', 'a')).toContain('at TN 15');
    expect(duel.play(miss('a'), 'b plain').prompt('b').dice.explodes).toBe(null);
  });

  test('a scratch leaves the hero up, and the next Dramatic Wound is another Knock Out', () => {
    const duel = felled().play('b rise', 'a plain', 'a =5', 'a =5', 'b =9');
    expect(duel.play('a plain', 'a =5', WOUND).asked).toEqual(['b rise']);
    expect(duel.play('b stay-down', 'a spare').result.winner).toBe('a');
  });

  test('without a Drama Die the hero stays down', () => {
    const duel = felled({ 'drama-dice': 0 });
    expect([duel.prompt('b').text, duel.choices('b')]).toEqual([
      'Ren is Knocked Out. No Drama Dice are left.',
      ['stay-down'],
    ]);
  });

  test.each([{ kind: 'villain' }, { kind: 'henchman', 'dramatic-wounds': 2 }])('a $kind cannot', (b) => {
    expect(felled(b).asked).toEqual(['a mercy']);
  });

  test('nobody rises from a strike, or at first blood', () => {
    const b = { 'dramatic-wounds': 5 };
    expect(strikeCalled({}, b).play('a plain', 'a =10', WOUND).asked).toEqual(['a mercy']);
    const duel = fighting({}, b, { terms: 'first-blood' }).play(hits('a'), 'b endure', WOUND);
    expect(duel.result.winner).toBe('a');
  });

  test('of two who fall together, one who rises alone wins', () => {
    const both = () =>
      felled({ 'dramatic-wounds': 4 }, { ...school('Ambrogia', 2), 'dramatic-wounds': 5 }).play('a trade');
    expect(both().leadsTo('stay-down', 'a')).toBe('it is a draw, unless Ren rises');
    expect(both().play('a stay-down', 'b rise', 'b spare').result.winner).toBe('b');
    expect(both().play('a stay-down', 'b stay-down').result.winner).toBe(null);
  });
});
