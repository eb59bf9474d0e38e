import type { CatalogueEntry } from '../../../../game/index.ts';
import { notBuilt, school, since } from '../../../common/entries.ts';
import { NO_SWORDS } from '../phrases.ts';

export const MONKS: readonly CatalogueEntry[] = since(3, [
  ...school('Fudoist Order', NO_SWORDS, {
    1: {
      effects: [{ add: "+2 × max(Honor Rank - foe's Honor Rank, foe's Honor Rank - Honor Rank)", to: 'hit' }],
      about: 'Twice the gap in Honor Rank goes on rolls to hit.',
    },
  }),
  ...school('Order of the Five Rings', NO_SWORDS, {
    1: notBuilt("a bonus from the gap between the foe's Rings"),
  }),
  ...school('Temple of Persistence', NO_SWORDS, {
    1: {
      effects: [
        { set: 0, to: ['wound-penalty', 'armor-penalty', 'tn'], cost: 1, before: 'skill-rolls' },
        { add: '+(Earth)k0', to: 'hit', cost: 1, apart: 'to hit' },
      ],
      about:
        'For 1 Void point, a skill roll has no penalty to its TN. For 1 Void point, +(Earth)k0 to a roll to hit.',
    },
  }),
  ...school('Order of the Nameless Gift', NO_SWORDS, {
    1: notBuilt('Void points that serve only for Armor TN or wounds'),
  }),
  ...school('Temples of the Thousand Fortunes', NO_SWORDS, { 1: notBuilt('its kiho') }),
]);
