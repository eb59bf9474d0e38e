import type { CatalogueEntry } from '../../../../game/index.ts';
import { notBuilt, school, since, TWO_ATTACKS } from '../../../common/entries.ts';
import { NO_SWORDS } from '../phrases.ts';

/** Ronin, and swordsmen from outside the Empire. */
export const CLANLESS: readonly CatalogueEntry[] = [
  ...school(
    'Disciples of Sun Tao',
    { skills: ['iaijutsu', 'kenjutsu'], aliases: ['Sun Tao'] },
    {
      1: [{ add: '+Honor Rank', to: 'iaijutsu-rolls' }],
    },
  ),
  ...school(
    'Forest Killers',
    { aliases: ['Forest Killer'] },
    { 1: [{ add: '+Stamina', to: ['wounds-a-level', 'damage'] }] },
  ),
  ...school("Tawagoto's Army", {}, { 1: [{ add: '+Honor Rank', to: 'void-roll' }] }),
  ...school("Tengoku's Justice", {}, { 1: [] }),
  ...school('The Tessen', { aliases: ['Tessen'] }, { 1: [] }),
  ...since(3, [
    ...school(
      'Kenku Swordsman',
      {},
      {
        1: [{ add: '+Reflexes + School Rank', to: 'armor-tn', when: 'faster' }],
        2: notBuilt('draining Void with a heavy blow'),
        3: TWO_ATTACKS,
        4: notBuilt('acting last for it', 'fight'),
        5: notBuilt("copying the foe's technique"),
      },
    ),
    ...school(
      'Generic Ronin',
      {},
      {
        1: notBuilt('the Earth roll that lifts the wound penalty'),
        3: TWO_ATTACKS,
        5: [{ set: 0, to: 'wound-penalty', cost: 1, before: 'round', when: 'wounded', lasts: 'Fire' }],
      },
    ),
    ...school(
      'Yotsu Bushi',
      {},
      {
        1: { effects: [{ add: '+Stealth', to: 'armor-tn' }], onlyIf: 'the duel is in a town' },
        2: notBuilt('a bonus to initiative for the first round alone'),
        3: TWO_ATTACKS,
        4: notBuilt('a spare Void point for protecting someone'),
        5: {
          effects: [{ add: -1, to: 'maneuver-raises', unless: 'has-attacked' }],
          about: "Each maneuver takes 1 Raise less, on the duel's first cut.",
          except: 'a second attack in the first round',
          mattersIn: 'fight',
        },
      },
    ),
    ...school('Sainika Fighter', NO_SWORDS, {
      1: [{ add: '+Void', to: 'armor-tn' }],
      2: notBuilt('giving up an attack for it', 'fight'),
    }),
    ...school(
      'Kshatriya Warrior',
      {},
      {
        1: [{ add: '+1k0', to: 'attack' }],
        3: TWO_ATTACKS,
        4: [{ add: '+(Theology)k0', to: 'damage', when: 'fight', cost: 1, uses: 1, per: 'duel' }],
        5: notBuilt('a last action when Out or dead', 'fight'),
      },
    ),
  ]),
];
