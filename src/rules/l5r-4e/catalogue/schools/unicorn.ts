import type { CatalogueEntry } from '../../../../game/index.ts';
import { notBuilt, school, since, TWO_ATTACKS } from '../../../common/entries.ts';

const IN_DEFENSE = ['defense', 'full-defense'] as const;

export const UNICORN: readonly CatalogueEntry[] = [
  ...school(
    'Moto Bushi',
    {},
    {
      2: {
        effects: [{ add: "+foe's Wound Penalty / 2", to: 'hit' }],
        about: "Half the foe's wound penalty is added to rolls to hit.",
      },
      3: TWO_ATTACKS,
      5: {
        effects: [{ add: '+0k(Strength / 2)', to: 'damage', when: 'full-attack' }],
        about: 'In Full Attack, keep one more damage die for every 2 ranks of Strength.',
      },
    },
  ),
  ...school(
    'Utaku Battle Maiden',
    { aliases: ['Utaku Bushi', 'Otaku Battle Maiden'] },
    {
      1: [{ add: '+Honor Rank', to: 'hit', when: 'first-attack' }],
      2: { effects: [{ add: 5, to: 'armor-tn' }], except: 'moving the +5 to initiative' },
      5: [{ add: '+Honor Rank', to: ['skill-rolls', 'damage'], cost: 1, lasts: 1 }],
    },
  ),
  ...since(3, [
    ...school(
      'Shinjo Bushi',
      {},
      {
        1: [{ add: '+Horsemanship', to: 'attack', when: 'void', unless: 'centered' }],
        2: notBuilt('undoing a hit in Full Defense', 'fight'),
        3: TWO_ATTACKS,
        4: notBuilt('a free attack from a Defense stance', 'fight'),
        5: notBuilt('the roll that makes a Void point free'),
      },
    ),
    ...school(
      'Moto Vindicator',
      {},
      {
        1: {
          effects: [
            { add: '+School Rank + Willpower', to: 'armor-tn' },
            {
              add: '-School Rank - Willpower',
              to: ['armor-tn', 'wound-penalty'],
              before: 'round',
              when: 'wounded',
            },
          ],
          about:
            'School Rank + Willpower goes on Armor TN, or by choice as a round starts, comes off the wound penalty.',
        },
        3: TWO_ATTACKS,
        4: [{ add: '+2k0', to: ['hit', 'damage'], when: 'attacked' }],
        5: notBuilt('adding the wound penalty to damage'),
      },
    ),
    ...school(
      'Utaku Mounted Infantry',
      { onlyIf: 'Kenjutsu is the chosen weapon skill' },
      {
        1: {
          effects: [
            { add: '+1k0', to: 'attack' },
            ...IN_DEFENSE.map((when) => ({ add: '+Kenjutsu / 2', to: 'armor-tn' as const, when })),
          ],
          about: '+1k0 to attacks in the fight. Half of Kenjutsu goes on Armor TN in both Defense stances.',
        },
        2: { effects: [{ add: '+1k0', to: 'initiative' }], onlyIf: undefined },
        3: TWO_ATTACKS,
        4: [{ add: '+(Honor Rank)k0', to: 'hit', cost: 1, uses: 1, per: 'duel' }],
        5: {
          effects: [
            { add: '+Kenjutsu / 2', to: 'armor-tn', when: 'attack-stance' },
            { add: '+4k2', to: 'damage', when: 'full-attack', uses: 1, per: 'duel' },
          ],
        },
      },
    ),
  ]),
];
