import type { CatalogueEntry } from '../../../../game/index.ts';
import { notBuilt, school, since, TWO_ATTACKS, together } from '../../../common/entries.ts';
import { NO_SWORDS } from '../phrases.ts';

export const SPIDER: readonly CatalogueEntry[] = [
  ...school(
    'Daigotsu Bushi',
    {},
    {
      1: {
        effects: [
          { add: '-Strength - Taint', to: 'wound-penalty' },
          ...together(
            { before: 'hit', when: 'first-attack', lasts: 1 },
            { add: '+Strength + Taint', to: ['damage', 'wound-penalty'] },
          ),
        ],
        about:
          "Strength + Taint comes off the wound penalty, or goes on the turn's damage if that is declared with its first cut.",
      },
      2: notBuilt('giving up an attack for it', 'fight'),
      3: TWO_ATTACKS,
      4: { except: 'healing in a duel is not built in, but the game master can lower the wounds' },
      5: {
        effects: together(
          { uses: 1, per: 'duel', before: 'attack', when: 'first-attack' },
          { set: 0, to: ['foe-armor', 'foe-stance', 'foe-armor-reduction'], lasts: 1 },
          { set: 1, to: 'attacks' },
          { set: 0, to: ['foe-armor', 'foe-stance'], after: 'hit', lasts: 'Strength + Taint' },
        ),
        about:
          "Once a duel, a turn's only attack passes the foe's stance and armour, with its Reduction. If it hits, they add nothing to Armor TN for Strength + Taint rounds.",
      },
    },
  ),
  ...since(3, [
    ...school(
      'Dark Moto Cavalry',
      {},
      {
        1: [
          { add: '+(Taint)k0', to: 'hit' },
          { add: '+max(0, Taint - Void)', to: 'most-raises' },
        ],
        3: TWO_ATTACKS,
        5: {
          effects: [{ set: 0, to: 'wound-penalty' }, { does: 'fight-on' }],
          about: 'No wound penalty, even when Down.',
          except: 'healing each round',
        },
      },
    ),
    ...school(
      'Order of the Spider Monks',
      { skills: [], aliases: ['Spider Monk'] },
      {
        1: [{ add: '+2 × School Rank', to: 'armor-tn' }],
        2: { effects: [{ add: '+Highest Ring + Taint', to: 'reduction' }] },
        5: { except: 'give its further Void points on the sheet' },
      },
    ),
    ...school('Goju Ninja', NO_SWORDS, { 1: notBuilt('giving up an attack for it') }),
  ]),
];
