import type { CatalogueEntry } from '../../../game/index.ts';
import { notBuilt, school, TWO_ATTACKS, together } from '../../common/entries.ts';

const IN_DEFENSE = ['defense', 'full-defense'] as const;
const TAINTED = 'the foe is Tainted';
const GUILTY = 'the foe has been declared guilty';
const NO_SWORDS = { skills: [] };
const DAZES = { does: 'daze', after: 'hit', lasts: 5, resisted: 20 } as const;

/** The clans' other schools, and the ronin's. */
export const MORE_SCHOOLS: readonly CatalogueEntry[] = [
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
    'Doji Magistrate',
    {},
    {
      1: [{ add: '+Air', to: 'armor-tn' }],
      2: {
        effects: [
          {
            add: "+max(0, foe's Strength - Strength)k(max(0, foe's Strength - Strength))",
            to: 'trait',
            when: 'disarm',
          },
        ],
        about: "The Strength roll of a Disarm goes by the foe's Strength, if that is higher.",
      },
      3: {
        effects: [{ ...DAZES, when: ['disarm', 'won'] }],
        about: 'A Disarm that takes the sword Dazes the foe.',
      },
      4: TWO_ATTACKS,
      5: notBuilt("lowering each of the foe's dice", 'fight'),
    },
  ),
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
    'Soshi Magistrate',
    {},
    {
      1: [{ add: '+1k0', to: 'damage' }],
      3: notBuilt('Blinding the foe'),
      4: TWO_ATTACKS,
      5: [{ add: '+(Intimidation)k0', to: 'attack', uses: 1, per: 'duel', before: 'attack', lasts: 1 }],
    },
  ),
  ...school('Daidoji Scout', NO_SWORDS, {
    3: {
      effects: [
        { set: 0, to: 'foe-reduction' },
        { add: '+1k0', to: 'damage', ifHeld: true },
      ],
      onlyIf: 'the foe has no Reduction',
    },
    4: TWO_ATTACKS,
    5: {
      effects: together(
        { cost: 1, before: 'hit', lasts: 1 },
        { add: '+1k1', to: 'damage' },
        { add: -1, to: 'maneuver-raises' },
      ),
      about: 'For 1 Void point, +1k1 to damage and each maneuver takes 1 Raise less, for the round.',
    },
  }),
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
  ...school('Hida Pragmatist', NO_SWORDS, {
    3: TWO_ATTACKS,
    4: notBuilt("turning the foe's own sword", 'fight'),
    5: {
      effects: together(
        { cost: 1, before: 'attack', when: 'first-attack', lasts: 1 },
        { add: '+3k1', to: 'damage' },
        { set: 0, to: 'wound-penalty' },
        { set: 1, to: 'attacks' },
      ),
      about: "For 1 Void point, a turn's only attack has no wound penalty, and +3k1 damage.",
    },
  }),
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
  ...school('Mantis Brawler', NO_SWORDS, {
    2: notBuilt("trading a Feint's damage for Armor TN"),
    3: { effects: [{ does: 'shed-conditions', unless: 'stunned' }], about: 'No Fatigue or Daze takes hold.' },
    5: [{ add: '+4k1', to: ['hit', 'damage'], cost: 1, lasts: 1 }],
  }),
  ...school(
    'Kuni Witch-Hunter',
    { skills: [], onlyIf: TAINTED },
    {
      1: [{ add: '+1k1', to: 'hit' }],
      3: TWO_ATTACKS,
      5: [{ add: '+4k1', to: ['hit', 'damage'] }],
    },
  ),
  ...school(
    'Tsuruchi Bounty Hunter',
    { skills: [], onlyIf: GUILTY },
    {
      3: {
        effects: [
          ...(['disarm', 'knockdown'] as const).map((when) => ({
            add: -1,
            to: 'maneuver-raises' as const,
            when,
          })),
          { ...DAZES, when: 'won' },
        ],
        about: 'Disarm and Knockdown take 1 Raise less, and Daze the foe if they succeed.',
      },
      4: TWO_ATTACKS,
      5: { effects: [{ ...DAZES, when: 'fight' }], about: 'Any hit in the fight Dazes the foe.' },
    },
  ),
  ...school('Shosuro Infiltrator', NO_SWORDS, { 5: notBuilt('turning damage dice into 10s') }),
  ...school('Yoritomo Courtier', NO_SWORDS, {
    4: {
      effects: [
        {
          set: 0,
          to: ['foe-void-roll', 'foe-void-armor', 'foe-void-wounds'],
          before: 'assess',
          contest: ['intimidation/willpower', 'etiquette/awareness'],
          lasts: 'duel',
        },
      ],
      about:
        "Before the Assessment, beating the foe's Etiquette/Awareness with Intimidation/Willpower leaves the foe no ordinary use of Void.",
    },
  }),
  ...school(
    'Order of the Spider Monks',
    { skills: [], aliases: ['Spider Monk'] },
    {
      1: [{ add: '+2 × School Rank', to: 'armor-tn' }],
      2: { effects: [{ add: '+Highest Ring + Taint', to: 'reduction' }] },
      5: { except: 'give its further Void points on the sheet' },
    },
  ),
  ...school('Hitomi Kikage Zumi', NO_SWORDS, {
    1: { effects: [{ add: '+Reflexes', to: 'armor-tn' }], except: 'its tattoos' },
  }),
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
  ...school('Goju Ninja', NO_SWORDS, { 1: notBuilt('giving up an attack for it') }),
  ...school('Asako Henshin', NO_SWORDS, {
    1: notBuilt("raising a Ring's Traits"),
    4: notBuilt("taking dice out of the foe's damage"),
    5: notBuilt('a further action', 'fight'),
  }),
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
  ...school('Asahina Shugenja', NO_SWORDS, {
    1: [{ add: '-0k1', to: 'foe-damage', cost: 1, before: 'round', lasts: 'School Rank' }],
  }),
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
  ...school('Matsu Beastmaster', NO_SWORDS, { 3: TWO_ATTACKS }),
  ...school('Kaiu Engineer', NO_SWORDS, { 4: TWO_ATTACKS }),
  ...school('Temples of the Thousand Fortunes', NO_SWORDS, { 1: notBuilt('its kiho') }),
];
