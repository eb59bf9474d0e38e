import type { CatalogueEntry } from '../../../../game/index.ts';
import { notBuilt, school, since, TWO_ATTACKS } from '../../../common/entries.ts';

export const MINOR_CLANS: readonly CatalogueEntry[] = [
  ...school(
    'Morito Bushi',
    {},
    {
      2: [{ add: '+1k0', to: 'skill-rolls' }],
      4: notBuilt("copying the foe's initiative", 'fight'),
      5: [{ add: '+2k2', to: ['hit', 'damage'], when: 'faster' }],
    },
  ),
  ...school(
    'Heichi Bushi',
    {},
    {
      4: {
        effects: [{ add: -1, to: 'penalty-level', cost: 1, before: 'round', when: 'wounded', lasts: 'duel' }],
        about:
          'For 1 Void point as a round starts, the wound penalty is that of one level better for the rest of the duel.',
      },
      5: notBuilt('its free attack in Full Defense', 'fight'),
    },
  ),
  ...school(
    'Toku Bushi',
    {},
    {
      1: {
        effects: [
          { add: '+1k0', to: 'skill-rolls', when: 'hard' },
          { add: '-Willpower - 2 × School Rank', to: 'wound-penalty' },
        ],
        about:
          '+1k0 to skill rolls at TN 25 or more. The wound penalty is lowered by Willpower plus twice School Rank.',
      },
      2: [{ add: '+1k1', to: ['hit', 'damage'], when: 'foe-higher-rank' }],
      3: TWO_ATTACKS,
      4: { except: "taking dice out of the foe's damage is not built in" },
      5: {
        effects: [{ reroll: ['skill-rolls', 'initiative'], add: '+2k1', when: 'first-attack', cost: 1 }],
        about:
          "For 1 Void point, reroll initiative or a round's first skill roll at +2k1, and keep the higher.",
        except: 'using it on a later roll of the round',
      },
    },
  ),
  ...school(
    'Ichiro Bushi',
    {},
    {
      1: notBuilt('its reroll of a Strength roll'),
      2: [{ reroll: 'damage', uses: 'Strength' }],
      3: {
        effects: [{ set: 0, to: 'foe-armor' }],
        about: "The foe's armour adds nothing to their Armor TN.",
      },
      4: TWO_ATTACKS,
      5: notBuilt('trading initiative for dice', 'fight'),
    },
  ),
  ...school(
    'Usagi Bushi',
    {},
    {
      1: {
        effects: (['attack-stance', 'defense', 'full-defense'] as const).map((when) => ({
          add: '+Athletics',
          to: 'armor-tn',
          when,
        })),
        about: '+Athletics to Armor TN, but not in Center Stance or Full Attack.',
      },
      3: TWO_ATTACKS,
      5: {
        since: 3,
        effects: [
          { add: -1, to: 'maneuver-raises', when: 'feint' },
          { set: 100, to: 'feint-cap' },
        ],
        about: 'A Feint takes 1 Raise, and what it adds has no cap.',
      },
    },
  ),
  ...school(
    'Suzume Bushi',
    {},
    {
      1: { except: 'trading initiative for dice is not built in' },
      2: [{ add: 5, to: 'armor-tn', when: 'foe-less-honor' }],
      4: {
        effects: [{ set: 2, to: 'attacks', when: 'attack-stance' }],
        about: 'Two attacks a turn, in Attack stance.',
      },
      5: {
        since: 3,
        effects: [{ add: 10, to: ['attack', 'damage'], when: 'after-center' }],
        about: '+10 to attacks and damage in the round after Center Stance, but not on the strike.',
      },
    },
  ),
  ...since(3, [
    ...school(
      'Tsi Smith',
      { skills: [], onlyIf: 'the blade is of their own making' },
      {
        2: [{ add: '+1k0', to: 'hit', when: 'void' }],
        4: {
          effects: [{ set: 2, to: 'attacks', cost: 1, before: 'attack', lasts: 'School Rank' }],
          about: 'For 1 Void point, two attacks a turn for School Rank rounds.',
        },
      },
    ),
  ]),
];
