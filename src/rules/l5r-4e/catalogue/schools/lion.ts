import type { CatalogueEntry } from '../../../../game/index.ts';
import { notBuilt, school, since, TWO_ATTACKS } from '../../../common/entries.ts';
import { NO_SWORDS } from '../phrases.ts';

export const LION: readonly CatalogueEntry[] = [
  ...school(
    'Akodo Bushi',
    {},
    {
      1: {
        effects: [
          { add: 1, to: 'free-raises', when: 'cut', unless: 'foe-heavy-armor' },
          { set: 0, to: 'foe-armor', when: 'foe-heavy-armor' },
          { add: '+1k0', to: 'hit', unless: 'has-attacked' },
          { add: '+1k0', to: 'hit', when: ['has-attacked', 'raised-against'] },
        ],
        about:
          "Each cut has a free Raise, or passes the foe's armour if that is worth more. +1k0 on the duel's first cut, and after the foe has Raised.",
      },
      2: [{ add: '+Honor Rank', to: 'attack', when: 'first-attack', unless: 'centered' }],
      3: TWO_ATTACKS,
      4: {
        since: 3,
        effects: [{ set: 0, to: 'foe-stance', uses: 1, per: 'duel', before: 'round', when: 'fight' }],
        about: "Once a duel, for a round of the fight, the foe's stance adds nothing to Armor TN.",
      },
      5: { effects: [{ does: 'forgive-raises' }], except: 'forgiving the Raises on a kharmic strike' },
    },
  ),
  ...school(
    'Matsu Berserker',
    { aliases: ['Matsu Bushi'] },
    {
      1: [{ add: '+Honor Rank', to: 'damage' }],
      3: TWO_ATTACKS,
      4: {
        effects: [
          { add: '-Honor Rank', to: 'wound-penalty' },
          { add: '-Honor Rank', to: 'wound-penalty', when: 'full-attack' },
        ],
        about: '-Honor Rank to the wound penalty, and twice that in Full Attack.',
      },
      5: [{ extra: 'each-kept-die', to: 'damage', cost: 1, uses: 1, per: 'duel' }],
    },
  ),
  ...since(3, [
    ...school(
      "Ikoma Lion's Shadow",
      { aliases: ["Lion's Shadow"] },
      {
        1: { effects: [{ add: '+1k0', to: ['hit', 'focus'] }], onlyIf: 'the foe has been marked' },
        2: [{ add: '+1k0', to: 'school-skills' }],
        3: {
          effects: [{ add: '+2k1', to: ['hit', 'damage'], optional: true, lasts: 1 }],
          about: 'For 3 points of Honor that the player marks off, +2k1 to hit and to damage for the round.',
          onlyIf: 'the duelist will pay Honor for it',
        },
        4: TWO_ATTACKS,
        5: notBuilt('its contest of Courtier'),
      },
    ),
    ...school('Matsu Beastmaster', NO_SWORDS, { 3: TWO_ATTACKS }),
  ]),
];
