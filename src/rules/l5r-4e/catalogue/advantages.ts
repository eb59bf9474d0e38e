import type { CatalogueEntry, WrittenEffect } from '../../../game/index.ts';
import { entries, LUCK, notBuilt, since, together } from '../../common/entries.ts';

const BLADE: WrittenEffect = { set: '4k2', stat: 'katana' };
const NO_PENALTIES: WrittenEffect = {
  set: 0,
  to: ['wound-penalty', 'armor-penalty', 'tn'],
  before: 'skill-rolls',
};
const FOR_HONOR =
  'Once a session, for 5 points of Honor that the player marks off, or 1 Void point if there are too few:';
const DARKLY: WrittenEffect = { uses: 1, cost: 'max(0, 1 - Honor Points / 5)' };
const STEEL = { notWith: ['bokken', 'shinai'] };

const CORE = entries('advantage', {
  Luck: LUCK,
  Prodigy: [{ add: '+1k0', to: 'school-skills' }],
  Quick: {
    effects: [{ add: '+Reflexes', to: 'initiative-a-round', unless: 'faster' }],
    about: '+Reflexes to initiative at the end of each round, for as long as the foe is ahead.',
  },
  'Strength of the Earth': { aliases: ['Strength of Earth'], effects: [{ add: -3, to: 'wound-penalty' }] },
  'Great Destiny': [{ does: 'cheat-death', uses: 1 }],
  'Great Potential (Iaijutsu)': {
    effects: [{ add: '+max(0, Iaijutsu - Void)', to: 'most-raises', when: 'iaijutsu' }],
    about: 'Iaijutsu rolls allow as many Raises as the skill, if that is above Void.',
  },
  'Great Potential (Kenjutsu)': {
    effects: [{ add: '+max(0, Kenjutsu - Void)', to: 'most-raises', when: 'kenjutsu' }],
    about: 'Kenjutsu rolls allow as many Raises as the skill, if that is above Void.',
  },
  'Crab Hands': {
    effects: [{ add: '+max(0, 1 - Kenjutsu)', stat: 'kenjutsu' }],
    about: 'A Kenjutsu of 0 counts as 1.',
  },
  Large: [],
  'Kakita Blade': {
    ...STEEL,
    aliases: ['Sacred Weapon Kakita Blade'],
    effects: [BLADE, { reroll: 'damage', keep: 'second', uses: 1, per: 'duel' }],
  },
  'Kaiu Blade': {
    ...STEEL,
    aliases: ['Sacred Weapon Kaiu Blade'],
    effects: [
      { set: '3k3', stat: 'katana' },
      { add: -2, to: 'foe-reduction' },
    ],
  },
  'Akodo Blade': {
    ...STEEL,
    aliases: ['Sacred Weapon Akodo Blade'],
    effects: [BLADE, { add: 1, stat: 'honor' }],
  },
  'Shosuro Blade': {
    ...STEEL,
    aliases: ['Sacred Weapon Shosuro Blade', 'Black Steel Blade'],
    effects: [BLADE],
  },
  'Heart of Vengeance': { effects: [{ add: '+1k1', to: 'focus' }], onlyIf: 'the foe is of the hated clan' },
  'Kharmic Tie': {
    aliases: ['Karmic Tie'],
    levels: 5,
    effects: [{ add: '+1k1', to: 'hit', uses: 'Level' }],
    onlyIf: 'the duel is fought for the bonded person',
  },
  'Touch of Yomi (Iaijutsu)': {
    aliases: ['Touch of the Spirit Realms Yomi Iaijutsu'],
    effects: [{ add: '+1k0', to: 'iaijutsu-rolls' }],
  },
  'Touch of Yomi (Kenjutsu)': {
    aliases: ['Touch of the Spirit Realms Yomi Kenjutsu'],
    effects: [{ add: '+1k0', to: 'attack' }],
  },
  'Touch of Jigoku': {
    aliases: ['Touch of the Spirit Realms Jigoku'],
    effects: [{ add: '+Taint', to: 'hit' }],
  },
  "Bishamon's Blessing": {
    aliases: ["Seven Fortunes' Blessing Bishamon", 'Blessing of Bishamon'],
    effects: [
      { add: '+1k0', to: 'damage', when: 'three-raises' },
      { add: '+1k0', to: 'trait', when: 'strength', since: 3 },
    ],
  },
  'Paragon (Duty)': {
    aliases: ['Paragon of Duty'],
    effects: together({ cost: 1 }, NO_PENALTIES, { does: 'shed-conditions', before: 'skill-rolls' }),
    about: 'For 1 Void point, a skill roll has no penalty to its TN.',
  },
  'Dark Paragon (Insight)': {
    effects: [{ reroll: 'assess', add: 5, keep: 'second', ...DARKLY }],
    about: `${FOR_HONOR} reroll the assessment at +5, and keep the second.`,
  },
  'Dark Paragon (Strength)': {
    effects: [{ reroll: 'damage', add: 5, keep: 'second', ...DARKLY }],
    about: `${FOR_HONOR} reroll damage at +5, and keep the second.`,
  },
  'Dark Paragon (Determination)': {
    effects: together(DARKLY, NO_PENALTIES, { does: 'shed-conditions', before: 'skill-rolls' }),
    about: `${FOR_HONOR} a skill roll has no penalty to its TN.`,
  },
  'Dark Paragon (Perfection)': {
    effects: [{ extra: 'one-die', to: 'skill-rolls', ...DARKLY }],
    about: `${FOR_HONOR} add an exploding die to a skill roll that has been seen.`,
  },
  'Dark Paragon (Will)': {
    effects: [{ add: 10, to: 'soak', ...DARKLY }],
    about: `${FOR_HONOR} take 10 wounds off a blow.`,
  },
  'Ancestor (Kakita)': {
    aliases: ['Kakita Ancestor'],
    effects: [{ reroll: 'iaijutsu-rolls', add: '+1k1', cost: 1 }],
  },
  'Ancestor (Hida)': {
    aliases: ['Hida Ancestor'],
    effects: [
      { add: '+1k0', to: 'damage' },
      { add: -4, to: 'foe-reduction' },
    ],
  },
  'Ancestor (Mirumoto)': { aliases: ['Mirumoto Ancestor'], effects: [{ add: '+3k1', to: 'attack' }] },
  'Ancestor (Agasha Kitsuki)': {
    aliases: ['Ancestor Kitsuki', 'Kitsuki Ancestor'],
    effects: [{ add: '+max(0, Perception - Awareness)k(max(0, Perception - Awareness))', to: 'assess' }],
    about: 'The assessment goes by Perception, if that is above Awareness.',
  },
  'Ancestor (Akodo)': { aliases: ['Akodo Ancestor'], effects: [{ add: '+1k0', to: 'attack' }] },
  'Ancestor (Shiba)': { aliases: ['Shiba Ancestor'], effects: [{ add: '+Intelligence', to: 'armor-tn' }] },
  'Ancestor (Bayushi)': {
    aliases: ['Bayushi Ancestor'],
    effects: [
      { add: '+1k0', to: 'school-skills' },
      { add: '+1k1', to: 'school-skills', when: 'void' },
    ],
  },
  'Ancestor (Hida Atarasi)': {
    aliases: ['Ancestor Atarasi'],
    effects: [{ add: '+max(Earth, Taint)k0', to: ['hit', 'damage'], cost: 1, before: 'hit', lasts: 1 }],
    about: 'For 1 Void point, Earth or Taint more rolled dice to hit and on damage, for the round.',
    except: 'paying with a point of Taint',
  },
});

const fine = (quality: string): Pick<CatalogueEntry, 'aliases' | 'notWith'> => ({
  ...STEEL,
  aliases: [`${quality} Katana`, `Fine Blade ${quality}`, `Fine Katana ${quality}`],
});

const OTHERS = entries('advantage', {
  'Balanced Blade': { ...fine('Balanced'), effects: [{ add: '+1k0', to: 'hit' }] },
  'Swift Blade': { ...fine('Swift'), effects: [{ add: 5, to: 'initiative' }] },
  'True Blade': { ...fine('True'), effects: [{ add: '-Strength', to: 'foe-reduction' }] },
  'Inner Gift (Foresight)': [{ add: '+1k0', to: 'initiative' }],
  'Reincarnated (Iaijutsu)': [{ add: '+1k0', to: 'iaijutsu-rolls' }],
  'Reincarnated (Kenjutsu)': [{ add: '+1k0', to: 'attack' }],
  'Paragon (Compassion)': {
    aliases: ['Paragon of Compassion'],
    effects: [{ add: '+1k1', to: 'void-roll' }],
    onlyIf: 'the duel is fought to help someone of lower station',
  },
  'Sage of the Sword and Fan': { except: "give the higher of Battle and Courtier as the sheet's battle" },
  'Chosen by the Oracles (Earth)': {
    effects: [{ add: '+1k1', to: 'trait', unless: 'strength' }],
    about: '+1k1 to Earth rolls.',
  },
  'Water Hammer Armor': {
    aliases: ['Inheritance Water Hammer Armor'],
    effects: [{ add: 2, to: 'reduction', when: 'armored' }],
  },
  'Twin Sister Blades': { ...STEEL, effects: [{ add: 5, to: 'foe-tn', when: ['cut', 'disarm'] }] },
  'Iron Heart Native': [{ add: '+1k0', to: 'trait', when: 'strength' }],
  'Friend of the Elements (Water)': {
    effects: [{ add: 5, to: 'trait', when: 'strength' }],
    about: 'A free Raise, or +5, on Strength rolls.',
  },
  'Ancestor (Toku)': [{ reroll: 'any', uses: 1 }],
  'Ancestor (Seppun)': { except: 'give its free Void point on the sheet' },
  'Ancestor (Komori Iongi)': { except: 'give its free Void point on the sheet' },
  'Ancestor (Sun Tao)': notBuilt('saving a failed roll at the cost of its Raises'),
  'Ancestor (Otaku)': { effects: [{ add: '+1k0', to: 'hit' }], onlyIf: 'the foe is a man' },
  'Ancestor (Ichiro Fureheshu)': {
    effects: [
      { add: '+max(0, Strength - Reflexes)k(max(0, Strength - Reflexes))', to: 'strike', cost: 1 },
      { add: '+max(0, Strength - Agility)k(max(0, Strength - Agility))', to: 'attack', cost: 1 },
    ],
    about: 'For 1 Void point, a strike or an attack goes by Strength, if that is the higher Trait.',
  },
  'Ancestor (Hiruma)': [{ add: '+1k0', to: 'attack' }],
  'Ancestor (Chiroru)': { except: 'list the Kharmic Tie that it gives' },
  'Ancestor (Agasha Kasuga)': {
    effects: [{ add: '+1k1', to: 'skill-rolls' }],
    onlyIf: 'the duel is a dishonour that their lord has ordered',
  },
});

export const ADVANTAGES: readonly CatalogueEntry[] = [...CORE, ...since(3, OTHERS)];
