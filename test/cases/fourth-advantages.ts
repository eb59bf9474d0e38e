import {
  ARMORED,
  ATTACK_HITS,
  CHEATS_DEATH,
  DISARMED,
  FIGHT,
  FOE_HITS,
  HURT,
  KNOCKS_DOWN,
  ON_KENJUTSU,
  STRIKE_HITS,
  TO_HIT,
} from './usual.ts';

const BLADE = ['a damage', '6k2', STRIKE_HITS];

export const ADVANTAGES = {
  Luck: [
    ['a Focus 2', '4k3+2', { 'a reroll Focus': 'reroll+luck' }],
    ['a uses', 1],
  ],
  Prodigy: [
    ['a Focus', '5k3+2', { a: { school: 'Mirumoto Bushi 1' } }],
    ['a Focus', '4k3+2', { a: { school: 'Shiba Bushi 1' } }],
  ],
  Quick: [25, 27].map((foes) => [
    'a strike',
    foes < 27 ? '7k4+2 at TN 20' : '5k4+2 at TN 20',
    { 'b initiative': foes, a: { effects: [{ name: 'Faster', add: '+2k0', to: 'hit', when: 'faster' }] } },
  ]),
  'Strength of the Earth': [
    ['a strike', '5k4+2 at TN 27', HURT],
    ['a strike', '5k4+2 at TN 20'],
  ],
  'Great Destiny': CHEATS_DEATH,
  'Great Potential (Iaijutsu)': [
    ['a strike', '8k4+2 at TN 40', { a: { iaijutsu: 4 }, 'a strike?': 'raise-4' }],
  ],
  'Great Potential (Kenjutsu)': [
    ['a attack', '7k3 at TN 40', { ...FIGHT, a: { kenjutsu: 4 }, 'a attack?': 'raise-4' }],
  ],
  'Crab Hands': [
    ['a attack', '4k3 at TN 20', { ...FIGHT, a: { kenjutsu: 0 } }],
    ['a attack', '5k3 at TN 20', FIGHT],
  ],
  'Kakita Blade': [
    BLADE,
    ['b wounds', 4, { ...STRIKE_HITS, 'a damage': [10, 4], 'a reroll': 'reroll+kakita-blade' }],
  ],
  'Kaiu Blade': [
    ['a damage', '5k3', STRIKE_HITS],
    ['b wounds', 9, { ...STRIKE_HITS, ...ARMORED }],
  ],
  'Akodo Blade': [['a damage', '6k2+7', { ...STRIKE_HITS, a: { school: 'Matsu Berserker 1' } }]],
  'Shosuro Blade': [BLADE],
  'Heart of Vengeance': [['a Focus', '5k4+2']],
  'Kharmic Tie': [['a strike', '6k5+2 at TN 20', { 'a strike?': 'plain+kharmic-tie' }]],
  'Touch of Yomi (Iaijutsu)': [['a Focus', '5k3+2']],
  'Touch of Yomi (Kenjutsu)': [['a attack', '6k3 at TN 20', FIGHT]],
  'Touch of Jigoku': [['a strike', '5k4+3 at TN 20']],
  "Bishamon's Blessing": [
    ['a damage', '7k2', { ...STRIKE_HITS, a: { void: 3 }, 'a strike?': 'raise-2' }],
    ['a damage', '9k2', { ...STRIKE_HITS, a: { void: 3 }, 'a strike?': 'raise-3' }],
    ['a damage', '8k2', { ...STRIKE_HITS, 'a Focus': 35, 'a strike?': 'raise-3' }],
    ['a Strength roll', '3k2', KNOCKS_DOWN],
  ],
  'Paragon (Duty)': [
    ['a strike', '5k4+2 at TN 20', { a: { wounds: 30, armor: 'heavy' }, 'a strike?': 'plain+paragon-duty' }],
  ],
  'Dark Paragon (Insight)': [
    ['a Assessment 2', '3k2+5 at TN 25', { 'a reroll': 'reroll+dark-paragon-insight' }],
  ],
  'Dark Paragon (Strength)': [
    ['a damage 2', '5k2+5', { ...STRIKE_HITS, 'a reroll': 'reroll+dark-paragon-strength' }],
    ['a void-points', 2, { ...STRIKE_HITS, 'a reroll': 'reroll+dark-paragon-strength' }],
    ['a void-points', 1, { ...STRIKE_HITS, a: { honor: 0.4 }, 'a reroll': 'reroll+dark-paragon-strength' }],
  ],
  'Dark Paragon (Determination)': [
    ['a strike', '5k4+2 at TN 20', { ...HURT, 'a strike?': 'plain+dark-paragon-determination' }],
  ],
  'Dark Paragon (Perfection)': [
    [
      'b wounds',
      10,
      {
        'a strike': 15,
        'a reroll strike': 'reroll+dark-paragon-perfection',
        'a Dark Paragon (Perfection)': 5,
      },
    ],
  ],
  'Dark Paragon (Will)': [
    ['a wounds', 5, { ...FOE_HITS, 'b damage': 25, 'a shield': 'void+dark-paragon-will' }],
  ],
  'Ancestor (Kakita)': [['a Focus 2', '5k4+2', { 'a reroll Focus': 'reroll+ancestor-kakita' }]],
  'Ancestor (Hida)': [
    ['a damage', '6k2', STRIKE_HITS],
    ['b wounds', 9, { ...STRIKE_HITS, b: { armor: 'heavy' } }],
  ],
  'Ancestor (Mirumoto)': [['a attack', '8k4 at TN 20', FIGHT]],
  'Ancestor (Agasha Kitsuki)': [['a Assessment', '5k4 at TN 25']],
  'Ancestor (Akodo)': [
    ['a attack', '6k3 at TN 20', FIGHT],
    ['a strike', '5k4+2 at TN 20'],
  ],
  'Ancestor (Shiba)': [['b strike', '5k4+2 at TN 25']],
  'Ancestor (Bayushi)': [['a Focus', '7k5+2', { a: { 'school-skills': ['iaijutsu'] }, 'a focus': 'void' }]],
  'Ancestor (Hida Atarasi)': [
    ['a strike', '8k4+2 at TN 20', { 'a strike?': 'plain+ancestor-hida-atarasi' }],
    ['a damage', '8k2', { ...ATTACK_HITS, 'a attack?': 'plain+ancestor-hida-atarasi' }],
  ],
  'Balanced Blade': TO_HIT,
  'Swift Blade': [['a initiative', '5k3+5']],
  'True Blade': [['b wounds', 9, { ...STRIKE_HITS, ...ARMORED }]],
  'Inner Gift (Foresight)': [['a initiative', '6k3']],
  'Reincarnated (Iaijutsu)': [['a Focus', '5k3+2']],
  'Reincarnated (Kenjutsu)': ON_KENJUTSU,
  'Paragon (Compassion)': [['a Focus', '6k5+2', { 'a focus': 'void' }]],
  'Chosen by the Oracles (Earth)': [
    ['a Earth roll', '4k4 at TN 25', { ...FOE_HITS, b: { school: 'Bayushi Bushi 3' } }],
    ['a Strength roll', '2k2', KNOCKS_DOWN],
  ],
  'Water Hammer Armor': [['a wounds', 5, { ...FOE_HITS, a: { armor: 'light' } }]],
  'Twin Sister Blades': [
    ['b attack', '5k3 at TN 40', DISARMED],
    ['a attack? 2', 'recover yield', DISARMED],
    ['b attack', '5k3 at TN 20', FIGHT],
  ],
  'Iron Heart Native': [['a Strength roll', '3k2', KNOCKS_DOWN]],
  'Friend of the Elements (Water)': [['a Strength roll', '2k2+5', KNOCKS_DOWN]],
  'Ancestor (Toku)': [
    ['a Focus 2', '4k3+2', { 'a reroll Focus': 'reroll+ancestor-toku' }],
    ['a uses', 1],
  ],
  'Ancestor (Otaku)': TO_HIT,
  'Ancestor (Ichiro Fureheshu)': [
    ['a strike', '7k6+2 at TN 20', { a: { strength: 5 }, 'a strike?': 'plain+ancestor-ichiro-fureheshu' }],
    [
      'a attack',
      '6k4 at TN 20',
      { ...FIGHT, a: { strength: 4 }, 'a attack?': 'plain+ancestor-ichiro-fureheshu' },
    ],
    ['a void-points', 1, { a: { strength: 5 }, 'a strike?': 'plain+ancestor-ichiro-fureheshu' }],
  ],
  'Ancestor (Hiruma)': ON_KENJUTSU,
  'Ancestor (Agasha Kasuga)': [['a Focus', '5k4+2']],
};
