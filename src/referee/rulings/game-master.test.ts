import { describe, expect, test } from 'vitest';
import { playOut, randomSheet, VARIANTS } from '../../../test/support/random-play.ts';
import { firstEdition, fourthEdition, ladder, READY, seventhSea } from '../../../test/support/stage.ts';
import {
  apply,
  complete,
  programInput,
  readRecord,
  restore,
  review,
  seededRandom,
  startDuel,
  storyOf,
  writeRecord,
} from '../../index.ts';

const strikeCalled = (setup) => firstEdition(setup).play(READY, ladder('a', 3));
const undo = { type: 'undo' };

/** Aoi's strike is 12 against TN 20, and waits on a Drama Die. */
const shortOfTheTn = () =>
  seventhSea({ open: true, realDice: { a: true, b: true } })
    .play('a =12', 'b =5', 'b stop', 'a continue', 'b continue', 'a first', ladder('a', 3))
    .play('a plain', 'a 1 2 3 4 5 3');

function withOwedDice(stage) {
  const owed = () => programInput(stage.duel, () => 1);
  for (let input = owed(); input; input = owed()) stage.input(input);
  return stage;
}

describe('a ruling on a roll', () => {
  test('that waits on a Drama Die says which roll it changes', () => {
    const pool = shortOfTheTn().rule({ kind: 'pool', seat: 'a', roll: 'strike', pool: '+1k1' });
    expect(pool.told()).toContain("Aoi's next strike +1k1. The one that has been rolled stands.");
    const tn = shortOfTheTn().rule({ kind: 'tn', seat: 'a', roll: 'strike', tn: 10 });
    expect(tn.told()).toMatch(/TN of the strike that Aoi has rolled to 10.*finds Ren/s);
  });

  test.each([
    [['+5', '+1'], '6k3+6'],
    [['7k4', '+1k0', '-2'], '8k4-2'],
    [['+5', '7k4'], '7k4'],
  ])('joins the ones before it, unless it gives a whole pool: %j', (pools, expected) => {
    const duel = seventhSea({ open: true }).play(
      'a =12',
      'b =5',
      'b stop',
      'a continue',
      'b continue',
      'a first',
    );
    for (const pool of pools) duel.rule({ kind: 'pool', seat: 'a', roll: 'strike', pool });
    expect(duel.play(ladder('a', 3), 'a plain').prompt().text).toContain(`roll ${expected} (`);
  });

  test('that has been made keeps an earlier correction too', () => {
    const duel = shortOfTheTn();
    for (const pool of ['+5', '+1'])
      withOwedDice(duel.rule({ kind: 'pool', seat: 'a', roll: 'strike', pool, made: true }));
    expect(duel.told()).toMatch(/\+1, which makes \+6.* \+6 = 18: 2 short/s);
  });

  test('that has been made has it thrown again with another pool, or keeps the dice where they fit', () => {
    const ruled = (pool) =>
      withOwedDice(shortOfTheTn().rule({ kind: 'pool', seat: 'a', roll: 'strike', pool, made: true }));
    expect(ruled('+1k1').prompt().text).toContain('roll 7k4');
    expect(ruled('+8').told()).toMatch(/real dice.*\n.* \+8 = 20: made it\n.*\n?$/);
    expect(ruled('+8').asked).toEqual(['a damage']);
  });

  test('can judge a miss again at another TN', () => {
    const duel = strikeCalled({ realDice: { a: true, b: true } }).play('a plain', 'a =14');
    withOwedDice(duel.rule({ kind: 'tn', seat: 'a', roll: 'strike', tn: 10, made: true }));
    expect(duel.asked).toEqual(['a damage']);
  });

  test("corrects one die, and the other duelist's roll stands", () => {
    const duel = firstEdition({ realDice: { a: true, b: true } }).play(READY.slice(0, 4), 'a 9 1', 'b 6 6');
    withOwedDice(duel.rule({ kind: 'dice', seat: 'a', roll: 'Awareness roll', dice: '9 7' }));
    expect(duel.told('audience')).toMatch(
      /\[undone\] Ren wins the contest.*corrects a roll of Aoi's.*Aoi wins the/s,
    );
    expect(duel.told('b')).not.toMatch(/9|Aoi's Awareness/);
    expect(duel.asked).toEqual(['a first']);
    expect(duel.input(undo).asked).toEqual(['b first']);
    expect(duel.told('audience')).not.toContain('[undone] Ren wins');
  });

  test('corrects a finished duel, which is then saved and reviewed as corrected', () => {
    const duel = strikeCalled({ gm: false }).play('a plain', 'a =20', 'a =5');
    duel.rule({ kind: 'dice', seat: 'a', roll: 'damage', dice: '15' });
    expect([duel.result.winner, duel.sheet('b').wounds]).toEqual(['a', 15]);
    expect(restore(readRecord(writeRecord(duel.duel))).duel.state).toEqual(duel.duel.state);
    duel.rule({ kind: 'dice', seat: 'a', roll: 'strike', dice: '19' }).play('b plain', 'b =30', 'b =4');
    expect([duel.result.winner, duel.sheet('b').wounds]).toEqual(['b', 0]);
    expect(complete(review(duel.duel)).decisions.at(-1).seat).toBe('b');
  });

  test.each([
    [{ roll: 'damage', dice: '9' }, 'Aoi has made no "damage"'],
    [{ roll: 'strike', dice: '9 9' }, 'rolls 6 dice, not 2'],
  ])('is refused if it cannot be right: %j', (ruling, message) => {
    expect(() => shortOfTheTn().rule({ kind: 'dice', seat: 'a', ...ruling })).toThrow(message);
  });

  test('that changes nothing leaves any duel where it was', () => {
    for (const [seed, { rules, terms, options }] of VARIANTS.filter(
      (_, at) => at % 9 === 0 || at < 3,
    ).entries()) {
      const random = seededRandom(seed);
      const sheets = { a: randomSheet(random, rules, 'Aoi', 3), b: randomSheet(random, rules, 'Ren', 3) };
      playOut(
        random,
        startDuel({ rules: rules.id, terms, options, sheets }),
        (before, { by, answer }, after) => {
          if (!answer.faces?.length || by === 'gm' || before.log.length > 40) return;
          const roll = before.prompts.find(({ actor }) => actor === by).topic;
          const dice = answer.faces.map((die) => die.join('+')).join(' ');
          expect(
            apply(after, { type: 'ruling', ruling: { kind: 'dice', seat: by, roll, dice } }).state,
          ).toEqual(after.state);
        },
      );
    }
  });
});

describe('a move made for an absent player', () => {
  test("is never seen as the player's own, at any kind of prompt", () => {
    const topics = new Set();
    for (const [seed, { rules, terms, options }] of VARIANTS.filter(
      (_, at) => at % 5 === 0 || at < 3,
    ).entries()) {
      const random = seededRandom(seed);
      const sheets = { a: randomSheet(random, rules, 'Aoi', 3), b: randomSheet(random, rules, 'Ren', 3) };
      playOut(random, startDuel({ rules: rules.id, terms, options, sheets }), (before, input) => {
        if (input.by === 'gm' || before.log.length > 60) return;
        const news = storyOf(apply(before, { ...input, proxy: true }), 'audience').slice(
          storyOf(before, 'audience').length,
        );
        expect(news[0]).toMatchObject({ kind: 'proxy', seat: input.by });
        topics.add(before.prompts.find(({ actor }) => actor === input.by).topic);
      });
    }
    expect(topics.size).toBeGreaterThan(18);
  });

  test('does not show how many secret questions were asked', () => {
    const seen = (...answers) => {
      const duel = firstEdition();
      for (const answer of answers) duel.input({ type: 'answer', by: 'a', answer, proxy: true });
      return duel.told('b');
    };
    expect(seen({ pick: 'plain' }, { total: 30 }, { picks: ['void'] })).toBe(seen({ pick: 'skip' }));
  });

  test("goes by the game master's own number when it answers no prompt", () => {
    const duel = firstEdition().play(READY);
    duel.input({ type: 'action', by: 'b', action: 'concede', proxy: true, prompt: duel.view('gm').number });
    expect(duel.told('a')).toMatch(/acts for Ren.*Ren bows/s);
  });
});

test("a line of prose is its writer's, can come at any moment, and is no move", () => {
  const duel = strikeCalled({ gm: false });
  const { numbers, state } = duel.duel;
  duel.input({ type: 'say', by: 'b', prose: 'I wait.' });
  expect(duel.duel).toMatchObject({ numbers, state });
  duel.input({ type: 'say', by: 'b', prose: 'Oops.' }).input(undo);
  expect(duel.duel.state).toEqual(state);
  expect(storyOf(duel.duel, 'a').filter(({ undone }) => undone)).toMatchObject([{ text: 'Ren: Oops.' }]);
  duel.rule({ kind: 'reveal', seat: 'a', fact: 'void' }).input(undo).input(undo);
  expect(duel.duel.state).toEqual(state);
  duel
    .input(undo)
    .input({ type: 'say', by: 'b', prose: 'I wait.' })
    .play('b strike', 'a plain', 'a =20', 'a =5')
    .input({ type: 'say', by: 'a', prose: 'Forgive me.' });
  expect(duel.told('audience')).toMatch(/\n {2}\| Ren: I wait\..*Aoi wins.*\| Aoi: Forgive me\.$/s);
  expect(restore(readRecord(writeRecord(duel.duel))).duel).toEqual(duel.duel);
});

test.each([
  ['both are handed over', { a: 'person', b: 'person' }, ['a', 'b'], ['a mercy']],
  ['only the fallen one is', { a: 'ordinary', b: 'person' }, ['b'], ['a mercy']],
  [
    'nobody is, and the computer has had its seat from the start',
    { a: 'ordinary', b: 'person' },
    [],
    ['gm reward'],
  ],
])('killing or sparing is left to a person unless no seat is handed over: %s', (_, players, seats, asked) => {
  const duel = firstEdition({ terms: 'death', players });
  if (seats.length) duel.rule({ kind: 'hand-over', seats, player: 'ordinary' });
  withOwedDice(duel.rule({ kind: 'stat', seat: 'b', key: 'wounds', value: 25 }));
  expect([duel.asked, duel.view('gm').duelists.b.dead]).toEqual([asked, !seats.length]);
});

test('a wait for a secret reroll is worded as the wait for the roll was', () => {
  const duel = firstEdition({ a: { advantages: ['Luck 1'] } }).play('a skip', 'b skip', 'a plain', 'b plain');
  const [rolling] = duel.view('b').waiting;
  expect(duel.play('a =5', 'b =12').asked).toEqual(['a reroll']);
  expect(duel.view('b').waiting).toEqual([rolling]);
});

test("a TN that she sets is still lowered by the Focus roll's free Raises", () => {
  const stage = fourthEdition({ open: true }).play(
    'a plain',
    'b plain',
    'a =12',
    'b =12',
    'a continue',
    'b continue',
  );
  stage.play('a plain', 'b plain', 'a =40', 'b =25', 'a no-guard', 'b no-guard');
  expect(stage.rule({ kind: 'tn', seat: 'a', roll: 'strike', tn: 60 }).leadsTo('plain')).toContain(
    'at TN 50',
  );
});
