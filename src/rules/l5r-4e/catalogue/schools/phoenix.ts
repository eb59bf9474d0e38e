import type { CatalogueEntry } from '../../../../game/index.ts';
import { notBuilt, school, since, TWO_ATTACKS } from '../../../common/entries.ts';
import { NO_SWORDS } from '../phrases.ts';

export const PHOENIX: readonly CatalogueEntry[] = [
  ...school(
    'Shiba Bushi',
    {},
    {
      1: {
        effects: [
          {
            add: '+(1 + School Rank / 5)k(1 + School Rank / 5)',
            to: ['skill-rolls', 'damage'],
            when: 'void',
            cost: 1,
          },
        ],
        about: 'A roll with a Void point on it may take a second one.',
      },
      3: { effects: [{ does: 'regain-void', uses: 2, per: 'duel' }] },
      4: TWO_ATTACKS,
      5: {
        effects: [
          { add: '+1k1', to: 'void-roll' },
          { add: 10, to: ['void-armor', 'void-wounds'] },
          { add: 1, to: 'void-a-round' },
        ],
        about: 'Each Void point does twice as much, and two may be spent in a round.',
      },
    },
  ),
  ...since(3, [
    ...school('Asako Henshin', NO_SWORDS, {
      1: notBuilt("raising a Ring's Traits"),
      4: notBuilt("taking dice out of the foe's damage"),
      5: notBuilt('a further action', 'fight'),
    }),
  ]),
];
