import type { CatalogueEntry } from '../../../game/index.ts';
import { entries, notBuilt, since, together } from '../../common/entries.ts';

const FIRST_ONLY = { except: 'saving it for the second attack of a turn', mattersIn: 'fight' } as const;

const CORE = entries('kata', {
  'Striking as Void': [{ add: '+Void', to: 'armor-tn', when: 'centered' }],
  'Striking as Fire': [{ add: '+Fire', to: 'attack', when: ['full-attack', 'first-attack'] }],
  'Breath of Wind Style': { aliases: ['Breath of Wind'], effects: [{ add: 2, to: 'initiative-a-round' }] },
  'Veiled Menace Style': {
    aliases: ['Veiled Menace'],
    effects: [{ add: '+Stealth', to: 'armor-tn', when: 'first-attack' }],
    about: "+Stealth to Armor TN, against the foe's first cut of each turn.",
  },
  'Indomitable Warrior Style': {
    aliases: ['Indomitable Warrior'],
    effects: [{ add: '-Earth', to: 'wound-penalty' }],
  },
  'Disappearing World Style': {
    aliases: ['Disappearing World'],
    effects: [{ add: '+max(0, Agility - Strength)k0', to: 'damage', when: 'first-attack' }],
    about: "The damage of a turn's first cut goes by Agility, if that is above Strength.",
  },
  'Reckless Abandon Style': {
    aliases: ['Reckless Abandon'],
    effects: [{ add: '+Fire', to: 'armor-tn', when: 'full-attack' }],
  },
  'Balance the Elements Style': {
    aliases: ['Balance the Elements'],
    effects: [{ add: '+max(0, Void - Reflexes)k(max(0, Void - Reflexes))', to: 'initiative' }],
    about: 'Initiative goes by Void, if that is above Reflexes.',
  },
  'Strength of Purity Style': {
    aliases: ['Strength of Purity'],
    effects: [{ add: '+max(0, Honor Rank - Strength - Katana Dice)k0', to: 'damage', when: 'first-attack' }],
    about:
      "The damage of a turn's first cut rolls Honor Rank dice, if that is more than Strength and the katana give.",
  },
});

const IN_DEFENSE = ['defense', 'full-defense'] as const;

const OTHERS = entries('kata', {
  'The Empire Rests on its Edge': {
    aliases: ['Empire Rests on its Edge'],
    effects: [{ add: '+High Skill', to: ['iaijutsu-rolls', 'attack'] }],
    about:
      'The rank of a chosen High skill, which the sheet gives as high-skill, goes on Iaijutsu and Kenjutsu rolls.',
  },
  'The World Is Empty': notBuilt('a bonus that goes by the Void points left'),
  'Standing on the Heavens': {
    effects: [{ does: 'force-reroll', cost: 1, when: 'first-attack' }],
    except: "using it on the foe's second attack of a turn",
    mattersIn: 'fight',
  },
  'Strength of the Crane': [{ add: '+max(1, Honor Rank - 3)', to: 'armor-tn' }],
  'Waves upon the Breakers': {
    effects: [{ add: '+max(0, 1 - max(0, 3 - Kenjutsu))k0', to: 'damage' }],
    about: '+1k0 to damage, with Kenjutsu 3 or more.',
  },
  'North Wind Style': [{ add: '+Air', to: 'hit', when: 'increased-damage' }],
  'South Wind Style': [{ add: '+Air', to: 'hit', when: 'knockdown' }],
  'The Power of the Mountain': {
    aliases: ['Power of the Mountain'],
    effects: together(
      { before: 'round' },
      { add: '-Earth', to: 'armor-tn' },
      { add: '+Earth', to: 'damage' },
    ),
    about: 'By choice as a round starts, -Earth to Armor TN and +Earth to damage for that round.',
  },
  'The Strength of the Mountain': {
    aliases: ['Strength of the Mountain'],
    effects: [
      { add: '-Earth', to: 'initiative' },
      { add: '+Earth', to: 'armor-tn' },
    ],
  },
  'Power of the Tsunami': {
    effects: [{ add: '-Water', to: 'foe-reduction', when: 'first-attack' }],
    ...FIRST_ONLY,
  },
  'Strength of the Spider': notBuilt('the penalty that a heavy blow leaves'),
  'Victory of the River': [{ add: -10, to: ['armor-tn', 'foe-armor-tn'], after: 'hit', lasts: 3 }],
  'Strength of the Crab': [{ add: 2, to: 'reduction', when: ['armored', 'attack-stance'] }],
  'Striking as Air': [{ add: '+Air', to: 'armor-tn', when: 'defense' }],
  'Striking as Earth': [{ add: '+Earth', to: 'reduction', when: 'full-defense' }],
  'Iron in the Mountains Style': {
    aliases: ['Iron in the Mountains'],
    effects: [{ add: '+max(0, Earth - Air)', to: 'armor-tn', when: 'defense' }],
    about: 'Defense stance goes by Earth, if that is above Air.',
  },
  'Lee of the Stone': {
    effects: IN_DEFENSE.map((when) => ({ add: '+Earth', to: 'armor-tn', when })),
    about: '+Earth to Armor TN in both Defense stances.',
  },
  'Sublime Peacock Style': notBuilt('its Intimidation roll', 'fight'),
  'Strength of the Scorpion': {
    effects: [{ add: 3, to: 'damage', when: ['feint', 'first-attack'] }],
    ...FIRST_ONLY,
  },
  'Hidden Blade Style': { ...notBuilt('a Disarm that does full damage', 'fight'), aliases: ['Hidden Blade'] },
});

export const KATA: readonly CatalogueEntry[] = [...CORE, ...since(3, OTHERS)];
