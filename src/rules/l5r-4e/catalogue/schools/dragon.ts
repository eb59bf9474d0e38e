import type { CatalogueEntry } from '../../../../game/index.ts';
import { SECOND_SWORD, school, since, TWO_ATTACKS } from '../../../common/entries.ts';
import { DUELING, NO_SWORDS } from '../phrases.ts';

export const DRAGON: readonly CatalogueEntry[] = [
  ...school('Mirumoto Bushi', DUELING, {
    1: SECOND_SWORD,
    2: { since: 1, effects: [{ add: '+Kenjutsu', to: 'iaijutsu-rolls' }] },
    3: TWO_ATTACKS,
    4: [{ add: '+3k0', to: 'attack', when: 'attacked' }],
    5: { ...SECOND_SWORD, mattersIn: 'fight' },
  }),
  ...since(3, [
    ...school(
      'Kitsuki Investigator',
      {},
      {
        1: [{ add: '+Perception', to: 'armor-tn' }],
        2: {
          effects: (['feint', 'disarm'] as const).map((when) => ({
            add: '+5 × School Rank',
            to: 'foe-tn',
            when: ['cut', when],
          })),
          about: "The foe's Feints and Disarms are 5 × School Rank harder.",
        },
      },
    ),
    ...school(
      'Mirumoto Taoist Swordsman',
      { aliases: ['Taoist Swordsman'] },
      {
        1: [
          { add: '+1k0', to: 'damage' },
          { add: '+School Rank + 2', to: 'reduction', unless: 'armored' },
        ],
        2: {
          effects: [{ add: -1, to: 'maneuver-raises', when: 'knockdown' }],
          about: 'A Knockdown takes 1 Raise, and not 2.',
        },
        3: {
          effects: [{ add: '+1k1', to: 'damage', when: 'void', cost: 1 }],
          about: 'Damage with a Void point on it may take a second one.',
        },
        4: TWO_ATTACKS,
        5: {
          effects: [{ add: '+1k1', to: 'damage', when: 'void', cost: 1, stacks: 'max(1, Void - 1)' }],
          about: 'Damage with a Void point on it may take any number more.',
          except: 'its limit of once a duel',
        },
      },
    ),
    ...school('Hitomi Kikage Zumi', NO_SWORDS, {
      1: { effects: [{ add: '+Reflexes', to: 'armor-tn' }], except: 'its tattoos' },
    }),
  ]),
];
