import { capitalised } from '../../../common/words.ts';
import type { CatalogueEntry, WrittenEffect } from '../../../game/index.ts';
import { entries, notBuilt, since } from '../../common/entries.ts';
import { RINGS, SKILLS } from '../../l5r/sheet.ts';

const NO_VOID: WrittenEffect = { set: 0, to: ['void-roll', 'void-armor', 'void-wounds'] };

function wastedRaise(when?: 'iaijutsu' | 'kenjutsu'): WrittenEffect[] {
  const skills = when ? [when] : SKILLS;
  return skills.flatMap((skill): WrittenEffect[] => [
    { add: 5, to: 'tn', when: skill },
    { add: -1, to: 'most-raises', when: skill },
  ]);
}

const CORE = entries('disadvantage', {
  Unlucky: { levels: 3, effects: [{ reroll: 'any', keep: 'second', uses: 'Level', by: 'gm' }] },
  'Low Pain Threshold': {
    effects: [{ add: 5, to: 'wound-penalty', when: 'wounded' }],
    about: 'Any wound penalty is 5 worse.',
  },
  'Dark Fate': [{ does: 'cheat-death', uses: 1 }],
  Small: [{ add: '-1k0', to: 'damage' }],
  'Bad Eyesight': [],
  'Bad Health': {
    effects: [{ add: -1, to: 'wound-earth' }],
    about: 'Wound levels go by an Earth that is 1 lower.',
  },
  'Permanent Wound': {
    effects: [{ set: 0, to: 'healthy' }],
    about: 'The Healthy level holds no wounds, so the first one Nicks.',
  },
  'Doubt (Iaijutsu)': {
    effects: wastedRaise('iaijutsu'),
    about: 'Each Iaijutsu roll has one Raise that buys nothing.',
  },
  'Doubt (Kenjutsu)': {
    effects: wastedRaise('kenjutsu'),
    about: 'Each Kenjutsu roll has one Raise that buys nothing.',
  },
  'Consumed (Perfection)': {
    aliases: ['Consumed by Perfection'],
    effects: wastedRaise(),
    about: 'Each skill roll has one Raise that buys nothing.',
  },
  Momoku: {
    effects: [NO_VOID],
    reprices: { kinds: ['kata', 'advantage', 'disadvantage'], cost: null },
    about: 'Void points can only pay for techniques.',
  },
  'Consumed (Determination)': {
    aliases: ['Consumed by Determination'],
    effects: [{ set: 0, to: 'void-roll' }],
    about: 'No Void point can go on a roll.',
  },
  'Failure of Bushido (Duty)': {
    effects: [{ set: 0, to: 'void-wounds' }],
    about: 'No Void point can lessen wounds.',
  },
  'Sworn Enemy (Kharmic)': {
    aliases: ['Nemesis', 'Sworn Enemy Nemesis'],
    effects: [NO_VOID],
    reprices: { kinds: ['technique', 'path', 'kata', 'advantage', 'disadvantage', 'house'], cost: null },
    about: 'No Void point can be spent at all.',
    onlyIf: 'the foe is that enemy',
  },
  'Touch of the Void': { except: 'its Willpower roll against being Dazed is not built in' },
  'Failure of Bushido (Courage)': {
    effects: [{ add: 5, to: 'tn' }],
    onlyIf: 'the foe has more Glory or Status',
  },
  'Lost Love': {
    effects: [
      { add: 5, to: 'tn' },
      { add: -5, to: 'tn', cost: 1, before: 'skill-rolls', lasts: 'duel' },
    ],
    about: '+5 to own TNs, until 1 Void point is spent to master it.',
    onlyIf: 'something has recalled the loss',
  },
  Phobia: { levels: 3, effects: [{ add: '+5 × Level', to: 'tn' }], onlyIf: 'its object is at hand' },
  Lame: { effects: [{ add: 10, to: 'tn', when: 'kenjutsu' }], onlyIf: 'attacks in the fight need the legs' },
  'Missing Limb': { effects: [{ add: 10, to: 'tn', when: 'cut' }], onlyIf: 'cutting needs that limb' },
  Blind: {
    effects: [
      { add: '-1k1', to: 'hit' },
      { add: '-4 × Reflexes', to: 'armor-tn' },
    ],
    about: '-1k1 to rolls to hit, and Armor TN starts from 5 + Reflexes.',
  },
  ...Object.fromEntries(
    Object.values(RINGS)
      .flat()
      .map((stat) => [`Weakness (${capitalised(stat)})`, [{ add: -1, stat }]]),
  ),
  "Bishamon's Curse": {
    aliases: ["Seven Fortunes' Curse Bishamon", 'Curse of Bishamon'],
    effects: [{ add: '-1k0', to: 'damage' }],
  },
  Haunted: [{ add: '-1k1', to: 'any', uses: 1, by: 'gm' }],
});

const OTHERS = entries('disadvantage', {
  "Hotei's Curse": {
    aliases: ["Seven Fortunes' Curse Hotei", 'Curse of Hotei'],
    effects: [{ add: 0, to: 'void-a-round' }],
    reprices: { kinds: ['technique', 'path', 'advantage'], cost: 2 },
    about: 'A technique or an advantage that would cost 1 Void point costs 2.',
  },
  'Soft-Hearted': notBuilt('the Willpower roll that it takes to kill'),
  Epilepsy: notBuilt('its Willpower roll'),
  'Consumed (Insight)': notBuilt('its Willpower roll'),
  'Enlightened Madness': notBuilt('its Willpower roll'),
  'Cursed by the Realm (Tengoku)': { effects: [{ add: 10, to: 'tn' }], onlyIf: 'the duel is in a temple' },
  'Cursed by the Realm (Toshigoku)': notBuilt('its Willpower roll'),
  'Bad Fortune (Lingering Misfortune)': { except: 'the game master picks the roll that fails, by a ruling' },
  'Consumed (Strength)': {
    aliases: ['Consumed by Strength'],
    effects: (['feint', 'disarm'] as const).map((when) => ({ add: 1, to: 'maneuver-raises', when })),
    about: 'A Feint or a Disarm takes 1 Raise more.',
  },
  'Nikesake Stigma': { effects: [{ add: '-1k0', to: 'attack' }], onlyIf: 'Kenjutsu is not a school skill' },
  Ascetic: [],
  'Touch of Maigo no Musha': { aliases: ['Touch of the Spirit Realms Maigo no Musha'] },
});

export const DISADVANTAGES: readonly CatalogueEntry[] = [...CORE, ...since(3, OTHERS)];
