import type { CatalogueEntry } from '../../../../game/index.ts';
import { notBuilt, school, since, TWO_ATTACKS, together } from '../../../common/entries.ts';
import { DAZES, DUELING, NO_SWORDS } from '../phrases.ts';

export const CRANE: readonly CatalogueEntry[] = [
  ...school('Kakita Bushi', DUELING, {
    1: {
      since: 1,
      effects: [
        { add: '+2 × Iaijutsu', to: 'initiative' },
        { add: '+1k1 + School Rank', to: ['focus', 'strike'] },
        { add: '+1k1 + School Rank', to: 'attack', when: 'centered', since: 2 },
        { add: '+1k1 + School Rank', to: 'attack', when: 'after-center', unless: 'centered', since: 2 },
      ],
      about:
        '+2 × Iaijutsu to initiative. +1k1 + School Rank to Focus and rolls to hit, in Center Stance and the round after.',
    },
    2: { since: 1, effects: [{ add: '+2k0', to: 'hit', when: 'faster' }] },
    3: {
      since: 1,
      effects: [{ add: -2, to: 'focus-margin' }],
      about: 'Winning the Focus roll by 3 cuts first, and each 3 more is a free Raise.',
    },
    4: TWO_ATTACKS,
    5: [{ does: 'center-in-fight' }],
  }),
  ...school(
    'Daidoji Iron Warrior',
    { ...DUELING, aliases: ['Daidoji Bushi'] },
    {
      1: {
        effects: [
          { add: '+max(1, Honor Rank - 4)', to: 'wounds-a-level' },
          { add: '+1k0', to: 'attack', when: 'attack-stance' },
        ],
        about:
          'Each wound level holds more wounds, by Honor Rank less 4, and by at least 1. +1k0 to attacks in the fight, in Attack stance.',
      },
      3: {
        effects: [{ set: 2, to: 'attacks', when: 'attack-stance' }],
        about: 'Two attacks a turn, in Attack stance.',
      },
      4: [
        {
          add: '+2k1',
          to: ['attack', 'damage'],
          cost: 1,
          before: 'round',
          when: ['fight', 'attacked-last-round'],
        },
      ],
    },
  ),
  ...since(3, [
    ...school(
      'Doji Magistrate',
      {},
      {
        1: [{ add: '+Air', to: 'armor-tn' }],
        2: {
          effects: [
            {
              add: "+max(0, foe's Strength - Strength)k(max(0, foe's Strength - Strength))",
              to: 'trait',
              when: 'disarm',
            },
          ],
          about: "The Strength roll of a Disarm goes by the foe's Strength, if that is higher.",
        },
        3: {
          effects: [{ ...DAZES, when: ['disarm', 'won'] }],
          about: 'A Disarm that takes the sword Dazes the foe.',
        },
        4: TWO_ATTACKS,
        5: notBuilt("lowering each of the foe's dice", 'fight'),
      },
    ),
    ...school('Daidoji Scout', NO_SWORDS, {
      3: {
        effects: [
          { set: 0, to: 'foe-reduction' },
          { add: '+1k0', to: 'damage', ifHeld: true },
        ],
        onlyIf: 'the foe has no Reduction',
      },
      4: TWO_ATTACKS,
      5: {
        effects: together(
          { cost: 1, before: 'hit', lasts: 1 },
          { add: '+1k1', to: 'damage' },
          { add: -1, to: 'maneuver-raises' },
        ),
        about: 'For 1 Void point, +1k1 to damage and each maneuver takes 1 Raise less, for the round.',
      },
    }),
    ...school('Asahina Shugenja', NO_SWORDS, {
      1: [{ add: '-0k1', to: 'foe-damage', cost: 1, before: 'round', lasts: 'School Rank' }],
    }),
  ]),
];
