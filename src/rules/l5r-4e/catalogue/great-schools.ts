import type { CatalogueEntry } from '../../../game/index.ts';
import { SECOND_SWORD, school, TWO_ATTACKS, together } from '../../common/entries.ts';

const DUELING = { skills: ['iaijutsu', 'kenjutsu'] };

/** The main bushi schools of the Great Clans and the Imperial families. */
export const GREAT_SCHOOLS: readonly CatalogueEntry[] = [
  ...school(
    'Hida Bushi',
    {},
    {
      1: { effects: [{ set: 0, to: 'armor-penalty' }], about: 'Heavy armour makes no roll harder.' },
      2: [{ add: '+Earth', to: 'reduction' }],
      3: TWO_ATTACKS,
      5: {
        effects: together(
          { cost: 1, before: 'round', when: 'fight' },
          { set: 0, to: 'wound-penalty' },
          { does: 'shed-conditions' },
          { does: 'fight-on' },
        ),
        about:
          'For 1 Void point as a round of the fight starts: no wound penalty, Fatigue, Daze or Stun in it, even when Down.',
      },
    },
  ),
  ...school(
    'Hiruma Bushi',
    {},
    {
      1: [{ add: '+1k0', to: 'attack', when: 'attack-stance' }],
      2: [
        { add: 5, to: 'armor-tn', after: 'hit', when: 'attack-stance', lasts: 'duel', stacks: 'School Rank' },
      ],
      3: {
        effects: [{ add: '+2 × School Rank', to: 'armor-tn', when: 'first-attack' }],
        about: "+2 × School Rank to Armor TN, against the foe's first cut of each turn.",
      },
      4: TWO_ATTACKS,
    },
  ),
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
  ...school('Mirumoto Bushi', DUELING, {
    1: SECOND_SWORD,
    2: { since: 1, effects: [{ add: '+Kenjutsu', to: 'iaijutsu-rolls' }] },
    3: TWO_ATTACKS,
    4: [{ add: '+3k0', to: 'attack', when: 'attacked' }],
    5: { ...SECOND_SWORD, mattersIn: 'fight' },
  }),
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
  ...school(
    'Yoritomo Bushi',
    {},
    {
      1: [{ add: '+1k0', to: 'hit' }],
      2: {
        effects: [{ add: -5, to: 'foe-armor-tn', after: 'hit', lasts: 3, stacks: 'School Rank' }],
        about:
          "After a hit, -5 to the foe's Armor TN through the next 2 rounds, up to School Rank times over.",
      },
      3: TWO_ATTACKS,
      4: {
        effects: [{ add: 10, to: 'armor-tn', when: 'fight', unless: 'centered' }],
        onlyIf: 'there is room to move 5 feet each turn',
      },
      5: {
        effects: [{ add: '+0k(Strength)', to: 'damage', cost: 1 }],
        about: 'For 1 Void point, keep one more damage die for each rank of Strength.',
      },
    },
  ),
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
  ...school('Bayushi Bushi', DUELING, {
    1: {
      since: 1,
      effects: [
        { add: '+1k1', to: 'initiative' },
        { add: 5, to: 'armor-tn', when: 'faster' },
      ],
    },
    2: {
      since: 3,
      effects: [{ add: -1, to: 'maneuver-raises', when: 'feint' }],
      about: 'A Feint takes 1 Raise, and not 2.',
    },
    3: [{ does: 'fatigue', after: 'hit', lasts: 2, resisted: 25 }],
    4: TWO_ATTACKS,
    5: {
      since: 3,
      effects: together(
        { cost: 1, uses: 1, per: 'duel', before: 'attack', when: 'first-attack' },
        { does: 'stun', after: 'hit', lasts: 2, resisted: 'damage' },
        { set: 1, to: 'attacks' },
      ),
      about:
        "Once a duel, for 1 Void point, a turn's only attack Stuns if it hits. An Earth roll against its wounds ends that with the round, or else it lasts one round more.",
    },
  }),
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
  ...school(
    'Seppun Guardsman',
    { ...DUELING, aliases: ['Seppun Bushi', 'Seppun Miharu'] },
    {
      2: [{ add: '+Honor Rank', to: ['hit', 'damage'], cost: 1, lasts: 1 }],
      4: TWO_ATTACKS,
    },
  ),
];
