import { describe, expect, test } from 'vitest';
import { matchupOf, oddsSetup } from '../src/analysis/matchup.ts';
import { findBundled, rulesNamed } from '../src/index.ts';
import { solve } from '../src/solve/solve.ts';
import { ALTERED, narrowed } from './support/altered.ts';
import { bothWays, expectExact, solvedBy } from './support/small-duels.ts';

const LUCKY = { advantages: ['Luck 1'] };
const SPENT = { 'void-points': 0 };
const ONE_MORE_DIE = { name: 'Second wind', extra: 'one-die', to: 'focus', uses: 1 };
const SURE_HAND = { name: 'Sure hand', add: '+25', to: 'attack' };
const SECOND_TRY = { name: 'Second try', reroll: 'focus', keep: 'second', uses: 1 };

const FIGHT = { from: 'fight', roundsWithoutHit: 17 };

describe('exact odds are those of plain expectiminimax over the referee', () => {
  test.each([
    [
      'the ladder, with Luck',
      'l5r-1e',
      'first-blood',
      'draw',
      { air: 2, ...SPENT, ...LUCKY },
      { fire: 2, wounds: 2 },
    ],
    [
      'resheathing up to the limit',
      'l5r-1e',
      'touch',
      'resheathe',
      { fire: 2 },
      SPENT,
      { roundsWithoutHit: 17 },
    ],
    [
      'wounds that carry on',
      'l5r-1e',
      'death',
      'fight',
      { wounds: 6, ...SPENT, effects: [SURE_HAND] },
      { wounds: 7, ...SPENT, effects: [SURE_HAND] },
      FIGHT,
    ],
    [
      'Luck on both sides of a contest',
      'l5r-4e',
      'touch',
      'draw',
      { void: 0, ...LUCKY },
      { void: 0, ...LUCKY },
    ],
    [
      'rerolls that add a die or must stand',
      'l5r-4e',
      'touch',
      'draw',
      { void: 0, iaijutsu: 0, effects: [ONE_MORE_DIE] },
      { void: 0, effects: [SECOND_TRY] },
    ],
    [
      'Void on guard, damage and wounds',
      'l5r-4e',
      'death',
      'draw',
      { wounds: 6 },
      { void: 0, air: 2, wounds: 8 },
    ],
    [
      'Quick, which overtakes',
      'l5r-4e',
      'touch',
      'fight',
      { advantages: ['Quick'], ...SPENT },
      { fire: 2, ...SPENT },
      { ...FIGHT, roundsWithoutHit: 15 },
    ],
    [
      'Drama Dice',
      '7th-sea',
      'touch',
      'resheathe',
      { 'drama-dice': 1 },
      { finesse: 2 },
      { roundsWithoutHit: 18 },
    ],
  ])('%s', { tags: ['long'] }, (_, id, ...duel) => expectExact(narrowed(rulesNamed(id)), duel));

  const [ONE_ROUND, TWO_ROUNDS] = [19, 18].map((roundsWithoutHit) => ({ ...FIGHT, roundsWithoutHit }));
  const HARDY = { name: 'Hardy', set: 0, to: 'wound-penalty' };
  const CLUMSY = { ...SPENT, effects: [{ name: 'Clumsy', add: '-20', to: 'attack' }] };
  const NIMBLE = { ...SPENT, fire: 2 };
  const sure = (own, ...more) => ({ ...SPENT, wounds: 14, effects: [SURE_HAND, HARDY, ...more], ...own });
  const BLUNT = { name: 'Blunt', add: '-50', to: 'damage' };
  const FIRST = { name: 'First', add: '+15', to: 'initiative' };

  test.each([
    [['Void on initiative'], ['touch', 'fight', { effects: [SURE_HAND] }, sure({ wounds: 0 }), ONE_ROUND]],
    [
      ['Defense', 'Wait'],
      ['touch', 'fight', { ...CLUMSY, defense: 4 }, NIMBLE, TWO_ROUNDS],
    ],
    [['Full Defense'], ['touch', 'fight', { ...CLUMSY, defense: 1 }, NIMBLE, ONE_ROUND]],
    [['Center'], ['touch', 'fight', SPENT, { ...SPENT, air: 2 }, TWO_ROUNDS]],
    [['Feint'], ['death', 'fight', sure({ void: 2, rank: 1 }), sure({ void: 0, wounds: 12 }), FIGHT]],
    [
      ['Knockdown'],
      ['death', 'fight', sure({ void: 2, wounds: 15 }, BLUNT, FIRST), { ...NIMBLE, void: 0 }, ONE_ROUND],
    ],
    [
      ['Disarm'],
      ['death', 'fight', sure({ void: 3, wounds: 15 }, BLUNT, FIRST), { ...NIMBLE, void: 0 }, ONE_ROUND],
    ],
    [
      ['Extra Attack'],
      [
        'death',
        'fight',
        sure({ void: 5 }, { ...SURE_HAND, name: 'Surer', add: '+10' }),
        sure({ void: 0, wounds: 12 }),
        FIGHT,
      ],
    ],
  ])('%s', { tags: ['long'] }, (tactics, duel) => {
    const rules = rulesNamed('l5r-4e');
    const solved = expectExact(narrowed(rules, tactics), duel);
    // A case in which the new choice gained nothing would show nothing.
    expect(Math.abs(solved.score - solvedBy(narrowed(rules), duel).solved.score)).toBeGreaterThan(1e-6);
  });

  test('a kharmic strike', () => {
    const rules = narrowed(rulesNamed('l5r-1e'));
    const duel = [
      'death',
      'draw',
      { fire: 2, wounds: 3, ...SPENT },
      { fire: 2, air: 2, wounds: 5, ...SPENT },
    ];
    const { score } = expectExact(rules, [...duel, { options: ['kharmic-strike'] }]);
    expect(score).not.toBeCloseTo(solvedBy(rules, duel).solved.score, 6);
  });

  test('a pulled blow', () => {
    const duel = ['first-blood', 'draw', { fire: 2, air: 2, ...SPENT }, { wounds: 9, ...SPENT }];
    expect(expectExact(rulesNamed('l5r-1e'), duel).kills).toBeGreaterThan(0);
  });
});

test('an estimate with phases, held actions and active defences is within its error of expectiminimax', {
  tags: ['long'],
}, () => {
  const duel = [
    'touch',
    'fight',
    { parry: 1 },
    { panache: 2, attack: 2 },
    { from: 'fight', roundsWithoutHit: 19 },
  ];
  const { solved, error, plain } = bothWays(rulesNamed('7th-sea'), duel);
  expect(error).toBeLessThanOrEqual(0.005);
  expect(Math.abs(solved.score - plain.score)).toBeLessThanOrEqual(error);
  expect(Math.abs(solved.draw - plain.draw)).toBeLessThan(0.01);
});

test.each([
  [
    'a Feint and a Riposte',
    'touch',
    { school: 'Ambrogia', mastery: 1, feint: 3, wits: 2 },
    { school: 'Aldana', riposte: 3, parry: 2, wits: 2 },
  ],
])('an estimate with %s is within its error of expectiminimax', { tags: ['long'] }, (_, terms, a, b) => {
  const more = { from: 'fight', roundsWithoutHit: 19, options: ['swordsman-schools'] };
  const { solved, error, plain } = bothWays(rulesNamed('7th-sea'), [terms, 'fight', a, b, more]);
  expect(Math.abs(solved.score - plain.score)).toBeLessThanOrEqual(Math.max(error, 1e-9));
});

describe('a changed rule needs no change to the solver', () => {
  test.each([
    ['a hit with no Raise is a draw', 'shion', 'nagisa', 'first-blood', 0.712, 0.001],
    ['each 5 over the TN adds a damage die', 'kasane', 'hori', 'first-blood', 0.718, 0.005],
  ])('%s: %s against %s', (change, a, b, terms, truth, within) => {
    const sheets = { a: { ...findBundled(a).sheet, school: undefined }, b: findBundled(b).sheet };
    const matchup = { ...matchupOf(oddsSetup({ sheets, terms, undecided: 'draw' })), rules: ALTERED[change] };
    const { odds, error } = solve(matchup, { work: 1e7 });
    expect(error).toBe(0);
    expect(Math.abs(odds.score('a') - truth)).toBeLessThan(within);
  });

  test.each([
    ['a hit with no Raise is a draw', 'first-blood', 'draw', { fire: 2, ...SPENT }, { fire: 2 }],
    [
      'every wound level has one label',
      'death',
      'draw',
      { void: 0, wounds: 6 },
      { void: 0, air: 2, wounds: 8 },
    ],
    ['a called Raise keeps a damage die too', 'death', 'draw', { air: 2, ...SPENT }, { void: 0, wounds: 4 }],
    [
      'each 5 over the TN adds a damage die',
      'first-blood',
      'draw',
      { resolve: 1, 'first-strike': 0 },
      { brawn: 2, 'first-strike': 0 },
    ],
  ])('%s, beside the oracle', { tags: ['long'] }, (change, ...duel) =>
    expectExact(narrowed(ALTERED[change]), duel),
  );
});
