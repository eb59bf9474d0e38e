import type { CatalogueEntry } from '../../../game/index.ts';
import { notBuilt, SECOND_SWORD, school, TWO_ATTACKS, together } from '../../common/entries.ts';

/** Advanced schools, ronin bands, and the bushi of the other families and clans. */
export const OTHER_SCHOOLS: readonly CatalogueEntry[] = [
  ...school(
    'Kenshinzen',
    { skills: [] },
    {
      1: { since: 1, effects: [{ add: 10, to: 'armor-tn', when: 'centered' }] },
      2: { since: 1, effects: [{ explodes: 9, to: ['assess', 'focus'] }] },
      3: {
        effects: [
          { does: 'stun', after: 'hit', lasts: 'turn', when: 'iaijutsu' },
          ...together(
            { before: 'attack', when: 'first-attack' },
            { does: 'stun', after: 'hit', lasts: 'turn' },
            { set: 1, to: 'attacks' },
          ),
        ],
        about:
          'A strike that hits Stuns the foe until the next turn, so there is no reply. So does an attack that is declared as the only one of its turn.',
      },
    },
  ),
  ...school('Swordmaster', { skills: [] }, { 1: SECOND_SWORD, 2: [{ does: 'keep-edge' }], 3: SECOND_SWORD }),
  ...school(
    'Defender of the Wall',
    { skills: [] },
    {
      2: [{ add: 8, to: 'reduction' }],
      3: [{ does: 'shed-conditions' }],
    },
  ),
  ...school(
    "Lion's Pride",
    { skills: [] },
    {
      1: [{ add: 10, to: 'armor-tn', when: 'full-attack' }],
      2: {
        effects: [{ explodes: 'never', to: 'foe-any', when: 'foe-less-honor' }],
        except: 'the foe paying 2 Void points to end it',
      },
      3: notBuilt('attacking out of turn', 'fight'),
    },
  ),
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
  ...school(
    'Toritaka Bushi',
    {},
    {
      3: TWO_ATTACKS,
      5: [{ add: -5, to: 'foe-reduction' }],
    },
  ),
  ...school(
    'Hiruma Scout',
    {},
    {
      1: [{ add: '+Stealth', to: 'initiative' }],
      4: TWO_ATTACKS,
    },
  ),
  ...school('Tsuruchi Archer', { skills: [] }, { 1: [{ add: 3, to: 'initiative' }] }),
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
];
