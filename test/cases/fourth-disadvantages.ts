import { CHEATS_DEATH, FIGHT, FOE_HITS, HURT, KNOCKS_DOWN, STRIKE_HITS } from './usual.ts';

const NO_VOID = [
  ['a strike?', 'plain raise-1 raise-2'],
  ['a guard?', 'no-guard', { open: false }],
  ['a shield?', 'plain', { ...FOE_HITS, open: false }],
];

export const DISADVANTAGES = {
  Unlucky: [
    [
      'b wounds',
      0,
      {
        'a strike': ['hit', 'miss'],
        'a boost': { kind: 'inflict', effect: 'Unlucky', roll: 'strike', made: true },
        undecided: 'draw',
      },
    ],
  ],
  'Low Pain Threshold': [
    ['a strike', '5k4+2 at TN 35', HURT],
    ['a strike', '5k4+2 at TN 20'],
  ],
  'Dark Fate': CHEATS_DEATH,
  Small: [['a damage', '4k2', STRIKE_HITS]],
  'Bad Health': [['levels', 'Healthy 10, Nicked 14']],
  'Permanent Wound': [['levels', 'Healthy 0, Nicked 6']],
  'Doubt (Iaijutsu)': [
    ['a strike', '5k4+2 at TN 25'],
    ['a attack', '5k3 at TN 20', FIGHT],
  ],
  'Doubt (Kenjutsu)': [
    ['a attack', '5k3 at TN 25', FIGHT],
    ['a attack?', 'plain void raise-1 void-raise-1 yield', FIGHT],
  ],
  'Consumed (Perfection)': [
    ['a Assessment', '3k2 at TN 30'],
    ['a attack', '5k3 at TN 25', FIGHT],
  ],
  Momoku: [
    ...NO_VOID,
    ['a focus?', 'plain plain+utaku-battle-maiden-5', { a: { school: 'Utaku Battle Maiden 5' } }],
    ['a strike?', 'plain raise-1 raise-2', { a: { advantages: ['Paragon (Duty)'] } }],
  ],
  'Consumed (Determination)': [NO_VOID[0], ['a guard?', 'no-guard guard']],
  'Failure of Bushido (Duty)': [NO_VOID[2]],
  'Sworn Enemy (Kharmic)': [
    ...NO_VOID,
    ['a focus?', 'plain', { a: { school: 'Utaku Battle Maiden 5' }, open: false }],
  ],
  'Failure of Bushido (Courage)': [['a strike', '5k4+2 at TN 25']],
  'Lost Love': [
    ['a strike', '5k4+2 at TN 25', { 'b Focus': 20 }],
    ['a attack', '6k4+2 at TN 20', { 'a focus': 'plain+lost-love' }],
  ],
  Phobia: [
    ['a attack', '5k3 at TN 25', FIGHT],
    ['a attack', '5k3 at TN 30', { ...FIGHT, a: { disadvantages: ['Phobia 2 (fire)'] } }],
  ],
  Lame: [
    ['a attack', '5k3 at TN 30', FIGHT],
    ['a strike', '5k4+2 at TN 20'],
  ],
  'Missing Limb': [['a strike', '5k4+2 at TN 30']],
  Blind: [
    ['a strike', '4k3+2 at TN 20'],
    ['b strike', '5k4+2 at TN 8'],
  ],
  'Weakness (Stamina)': [['levels', 'Healthy 10, Nicked 14']],
  'Weakness (Willpower)': [['levels', 'Healthy 10, Nicked 14', { a: { willpower: 3 } }]],
  'Weakness (Strength)': [['a damage', '4k2', STRIKE_HITS]],
  'Weakness (Perception)': [
    ['a Assessment', '4k3 at TN 25', { a: { advantages: ['Ancestor (Agasha Kitsuki)'] } }],
  ],
  'Weakness (Agility)': [['a attack', '4k2 at TN 20', FIGHT]],
  'Weakness (Intelligence)': [['b strike', '5k4+2 at TN 24', { a: { advantages: ['Ancestor (Shiba)'] } }]],
  'Weakness (Reflexes)': [
    ['a strike', '4k3+2 at TN 20'],
    ['b strike', '5k4+2 at TN 15'],
  ],
  'Weakness (Awareness)': [['a Assessment', '2k1 at TN 25', { 'a Assessment': 9 }]],
  "Bishamon's Curse": [['a damage', '4k2', STRIKE_HITS]],
  Haunted: [
    [
      'a strike',
      '4k3+2 at TN 20',
      { 'a concession': [{ kind: 'inflict', effect: 'Haunted', roll: 'strike' }, 'continue'] },
    ],
  ],
  "Hotei's Curse": [
    ['a void-points', 0, { a: { advantages: ['Paragon (Duty)'] }, 'a strike?': 'plain+paragon-duty' }],
    ['a void-points', 1, { 'a strike?': 'void' }],
  ],
  'Cursed by the Realm (Tengoku)': [['a attack', '5k3 at TN 30', FIGHT]],
  'Consumed (Strength)': [
    ['a attack', '5k3 at TN 35', { ...FIGHT, a: { void: 4 }, 'a attack?': 'feint' }],
    ['a attack', '5k3 at TN 40', { ...FIGHT, a: { void: 4 }, 'a attack?': 'disarm' }],
    ['a attack', '5k3 at TN 30', KNOCKS_DOWN],
  ],
  'Nikesake Stigma': [['a attack', '4k3 at TN 20', FIGHT]],
};
