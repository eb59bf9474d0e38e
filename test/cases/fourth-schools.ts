import {
  ARMORED,
  ATTACK_HITS,
  DEFENSE,
  DISARMED,
  DISARMS,
  FIGHT,
  FOE_HITS,
  FULL,
  FULL_DEFENSE,
  HURT,
  IN_ATTACK_STANCE_ONLY,
  KNOCKS_DOWN,
  ON_KENJUTSU,
  SLOWER,
  STRIKE_HITS,
  TO_HIT,
  TWO_ATTACKS,
} from './usual.ts';

const THEOLOGY = { a: { theology: 3 } };
const KENJUTSU_5 = { a: { kenjutsu: 5 } };
const BAYUSHI_3 = { b: { school: 'Bayushi Bushi 3' } };
const VOID_ON_KENJUTSU = { ...FIGHT, 'a attack?': 'void' };

export const SCHOOLS = {
  'Hida Bushi 1': [['a strike', '5k4+2 at TN 20', { a: { armor: 'heavy' } }]],
  'Hida Bushi 2': [['a wounds', 7, FOE_HITS]],
  'Hida Bushi 3': TWO_ATTACKS,
  'Hida Bushi 5': [
    ['a attack', '5k3 at TN 20', { ...FIGHT, ...HURT, 'a stance': 'attack+hida-bushi-5' }],
    ['a attack 2', '5k3 at TN 30', { ...FIGHT, ...HURT, 'a stance': 'attack+hida-bushi-5' }],
    [
      'a attack',
      '6k4+2 at TN 20',
      { ...FOE_HITS, 'b damage': 46, 'a guard': ['no-guard', 'no-guard+hida-bushi-5'] },
    ],
  ],
  'Hiruma Bushi 1': [
    ['a attack', '6k3 rerolling 1s at TN 20', FIGHT],
    ['a attack', '7k4 rerolling 1s at TN 20', FULL],
  ],
  'Hiruma Bushi 2': [1, 2, 2].map((stacks, round) => [
    `b attack ${round + 1}`,
    `5k3 at TN ${20 + 5 * stacks}`,
    { ...ATTACK_HITS, 'a damage': 2 },
  ]),
  'Hiruma Bushi 3': [
    ['b strike', '5k4+2 at TN 26'],
    ['b attack 2', '5k3 at TN 20', { ...FIGHT, b: { school: 'Hida Bushi 3' } }],
  ],
  'Hiruma Bushi 4': TWO_ATTACKS,
  'Toritaka Bushi 3': TWO_ATTACKS,
  'Toritaka Bushi 5': [['b wounds', 10, { ...STRIKE_HITS, b: { armor: 'heavy' } }]],
  'Hiruma Scout 1': [['a initiative', '5k3+4']],
  'Hiruma Scout 4': TWO_ATTACKS,
  'Hida Pragmatist 3': TWO_ATTACKS,
  'Hida Pragmatist 5': [
    ['a attack', '5k3 at TN 20', { ...FIGHT, ...HURT, 'a attack?': 'plain+hida-pragmatist-5' }],
    ['a damage', '8k3', { ...ATTACK_HITS, 'a attack?': 'plain+hida-pragmatist-5' }],
  ],
  'Kuni Witch-Hunter 1': [['a strike', '6k5+2 at TN 20']],
  'Kuni Witch-Hunter 3': TWO_ATTACKS,
  'Kuni Witch-Hunter 5': [
    ['a strike', '9k5+2 at TN 20'],
    ['a damage', '9k3', STRIKE_HITS],
  ],
  'Kaiu Engineer 4': TWO_ATTACKS,

  'Kakita Bushi 1': [
    ['a initiative', '5k3+2'],
    ['a Focus', '5k4+3'],
    ['a strike', '6k5+3 at TN 20'],
    ['a attack', '7k5+3 at TN 20'],
    ['a attack 2', '5k3 at TN 20'],
    ['a attack', '5k3 at TN 20', FIGHT],
  ],
  'Kakita Bushi 2': [
    ['a strike', '7k4+2 at TN 20'],
    ['a attack', '5k3 at TN 20', { ...FIGHT, ...SLOWER }],
  ],
  'Kakita Bushi 3': [['a strike', '5k4+2 at TN 15', { 'a Focus': 31 }]],
  'Kakita Bushi 4': TWO_ATTACKS,
  'Kakita Bushi 5': [
    ['a attack', '6k4+2 at TN 20', { ...FIGHT, 'a stance': 'center' }],
    ['a Assessment', '4k3+2 at TN 25'],
  ],
  'Daidoji Iron Warrior 1': [
    ['levels', 'Healthy 17, Nicked 25'],
    ['levels', 'Healthy 16, Nicked 23', { a: { honor: 2 } }],
    ['a attack', '6k3 rerolling 1s at TN 20', FIGHT],
  ],
  'Daidoji Iron Warrior 3': IN_ATTACK_STANCE_ONLY,
  'Daidoji Iron Warrior 4': [
    ['a attack 2', '7k4 rerolling 1s at TN 20', { ...FIGHT, 'a guard': 'no-guard+daidoji-iron-warrior-4' }],
    ['a damage 2', '7k3', { ...ATTACK_HITS, 'a guard': 'no-guard+daidoji-iron-warrior-4' }],
    ['a guard?', 'no-guard guard', { ...FIGHT, 'b stance': 'defense' }],
  ],
  'Doji Magistrate 1': [['b strike', '5k4+2 at TN 22']],
  'Doji Magistrate 2': [
    ['a Strength roll', '4k4', { ...DISARMS, b: { strength: 4 } }],
    ['a Strength roll', '2k2', { ...KNOCKS_DOWN, b: { strength: 4 } }],
  ],
  'Doji Magistrate 3': [
    ['b Earth roll', '3k3 at TN 20', DISARMS],
    ['b Earth roll 2', '3k3 at TN 15', { ...DISARMS, 'a attack': ['hit', 'miss'] }],
    ['b attack', '5k3 at TN 20', { ...DISARMS, 'b Strength roll': 14 }],
  ],
  'Doji Magistrate 4': TWO_ATTACKS,
  'Daidoji Scout 3': [
    ['b wounds', 10, { ...STRIKE_HITS, b: { armor: 'heavy' }, a: { holds: [] } }],
    ['a damage', '5k2', { ...STRIKE_HITS, ...ARMORED, a: { holds: [] } }],
    ['a damage', '6k2', STRIKE_HITS],
  ],
  'Daidoji Scout 4': TWO_ATTACKS,
  'Daidoji Scout 5': [
    ['a damage', '6k3', { ...STRIKE_HITS, 'a strike?': 'plain+daidoji-scout-5' }],
    ['a strike', '5k4+2 at TN 30', { 'a strike?': 'disarm+daidoji-scout-5' }],
  ],
  'Asahina Shugenja 1': [
    [
      'b damage',
      '5k1',
      { ...FOE_HITS, 'b damage': 9, 'a guard': ['no-guard+asahina-shugenja-1', 'no-guard'] },
    ],
    ['b damage', '5k2', { 'b attack': 'hit', 'a guard': ['no-guard+asahina-shugenja-1', 'no-guard'] }],
  ],
  'Mirumoto Bushi 2': [
    ['a Assessment', '3k2+2 at TN 25'],
    ['a Focus', '4k3+4'],
    ['a strike', '5k4+4 at TN 20'],
  ],
  'Mirumoto Bushi 3': TWO_ATTACKS,
  'Mirumoto Bushi 4': [
    ['a attack', '5k3 rerolling 1s at TN 20', FIGHT],
    ['a attack 2', '8k3 rerolling 1s at TN 20', FIGHT],
  ],
  'Kitsuki Investigator 1': [['b strike', '5k4+2 at TN 24']],
  'Kitsuki Investigator 2': [
    ['b strike', '5k4+2 at TN 40', { 'b strike?': 'feint' }],
    ['b strike', '5k4+2 at TN 30', { 'b strike?': 'knockdown' }],
    ['b attack', '5k3 at TN 45', DISARMED],
    ['a attack? 2', 'recover yield', DISARMED],
  ],
  'Mirumoto Taoist Swordsman 1': [
    ['a damage', '6k2', STRIKE_HITS],
    ['a wounds', 7, FOE_HITS],
    ['a wounds', 9, { ...FOE_HITS, a: { armor: 'ashigaru' } }],
  ],
  'Mirumoto Taoist Swordsman 2': [['a attack', '5k3 at TN 25', KNOCKS_DOWN]],
  'Mirumoto Taoist Swordsman 3': [
    ['a damage', '7k4', { ...STRIKE_HITS, 'a boost': 'void+mirumoto-taoist-swordsman-3' }],
  ],
  'Mirumoto Taoist Swordsman 4': TWO_ATTACKS,
  'Mirumoto Taoist Swordsman 5': [
    ['a damage', '9k6', { ...STRIKE_HITS, a: { void: 4 }, 'a boost': 'void+mirumoto-taoist-swordsman-5-3' }],
  ],
  'Hitomi Kikage Zumi 1': [['b strike', '5k4+2 at TN 23']],
  'Akodo Bushi 1': [
    ['a strike', '6k4+2 at TN 15'],
    ['a strike', '6k4+2 at TN 20', { b: { armor: 'heavy' } }],
    ['a attack', '6k4+2 at TN 15'],
    ['a attack 2', '6k3 at TN 15', { 'b attack?': 'raise-1' }],
    ['a damage', '8k2', { ...STRIKE_HITS, 'a strike?': 'raise-3' }],
  ],
  'Akodo Bushi 2': [
    ['a attack', '5k3+6 at TN 20', FIGHT],
    ['a strike', '5k4+2 at TN 20'],
  ],
  'Akodo Bushi 3': TWO_ATTACKS,
  'Akodo Bushi 5': [
    ['a damage', '5k2', { 'a strike?': 'raise-2', 'a strike': 20 }],
    ['b wounds', 0, { 'a strike?': 'raise-2', 'a strike': 19, undecided: 'draw' }],
  ],
  'Akodo Bushi 4': [1, 2].map((nth) => [
    `a attack ${nth}`,
    `5k3 at TN ${nth < 2 ? 20 : 22}`,
    { ...FIGHT, 'a stance': 'attack+akodo-bushi-4', 'b stance': 'defense' },
  ]),
  'Matsu Berserker 1': [['a damage', '5k2+6', STRIKE_HITS]],
  'Matsu Berserker 3': TWO_ATTACKS,
  'Matsu Berserker 4': [
    ['a strike', '5k4+2 at TN 24', HURT],
    ['a attack', '7k4 rerolling 1s at TN 20', { ...HURT, ...FULL }],
  ],
  'Matsu Berserker 5': [
    ['a Matsu Berserker 5', '2k2', { ...STRIKE_HITS, 'a reroll': 'reroll+matsu-berserker-5' }],
  ],
  "Ikoma Lion's Shadow 1": [['a Focus', '5k3+2'], ...TO_HIT],
  "Ikoma Lion's Shadow 2": ON_KENJUTSU,
  "Ikoma Lion's Shadow 3": [
    ['a strike', '7k5+2 at TN 20', { 'a strike?': 'plain+ikoma-lion-s-shadow-3' }],
    ['a damage', '7k3', { ...STRIKE_HITS, 'a strike?': 'plain+ikoma-lion-s-shadow-3' }],
  ],
  "Ikoma Lion's Shadow 4": TWO_ATTACKS,
  'Matsu Beastmaster 3': TWO_ATTACKS,
  'Yoritomo Bushi 1': [
    ['a strike', '6k4+2 at TN 20'],
    ['a attack', '6k3 at TN 20', FIGHT],
  ],
  'Yoritomo Bushi 2': [
    ['a attack 2', '5k3 at TN 15', STRIKE_HITS],
    ['a attack 3', '5k3 at TN 20', STRIKE_HITS],
    ['a attack 4', '5k3 at TN 10', { ...ATTACK_HITS, 'a damage': 2 }],
  ],
  'Yoritomo Bushi 3': TWO_ATTACKS,
  'Yoritomo Bushi 4': [
    ['b attack', '5k3 at TN 30', FIGHT],
    ['b strike', '5k4+2 at TN 20'],
  ],
  'Yoritomo Bushi 5': [['a damage', '5k4', { ...STRIKE_HITS, 'a boost': 'plain+yoritomo-bushi-5' }]],
  'Tsuruchi Archer 1': [['a initiative', '5k3+3']],
  'Mantis Brawler 3': [
    ['a attack', '6k4+2 at TN 20', { ...FOE_HITS, ...BAYUSHI_3 }],
    ['order', 'b b a', { ...FOE_HITS, ...SLOWER, 'b Focus': 35, b: { school: 'Kenshinzen 3' } }],
  ],
  'Mantis Brawler 5': [
    ['a strike', '9k5+2 at TN 20', { 'a strike?': 'plain+mantis-brawler-5' }],
    ['a damage', '9k3', { ...STRIKE_HITS, 'a strike?': 'plain+mantis-brawler-5' }],
  ],
  'Tsuruchi Bounty Hunter 3': [
    ['a attack', '5k3 at TN 25', KNOCKS_DOWN],
    ['a attack', '5k3 at TN 30', DISARMS],
    ['b Earth roll', '3k3 at TN 20', KNOCKS_DOWN],
  ],
  'Tsuruchi Bounty Hunter 4': TWO_ATTACKS,
  'Tsuruchi Bounty Hunter 5': [
    ['b Earth roll', '3k3 at TN 20', ATTACK_HITS],
    [
      'b Full Defense',
      '3k3',
      { ...ATTACK_HITS, 'a damage': 2, b: { defense: 3 }, 'b attack?': 'full-defense' },
    ],
  ],
  'Yoritomo Courtier 4': [
    ['b focus?', 'plain', { open: false }],
    ['b guard?', 'no-guard', { open: false }],
    ['b focus?', 'plain void', { 'b contested roll': 20 }],
  ].map(([at, found, changes]) => [
    at,
    found,
    { a: { intimidation: 3 }, 'a test': 'test', 'a contested roll': 15, ...changes },
  ]),
  'Shiba Bushi 1': [
    ['a Focus', '6k5+2', { 'a focus': 'void+shiba-bushi-1' }],
    ['a focus?', 'plain void', { a: { 'void-points': 1 } }],
  ],
  'Shiba Bushi 3': [
    [
      'a void-points',
      4,
      {
        'b assessment': 'void',
        'b focus': 'void',
        'b guard': 'guard',
        b: { 'void-points': 3 },
        undecided: 'draw',
      },
    ],
  ],
  'Shiba Bushi 4': TWO_ATTACKS,
  'Shiba Bushi 5': [
    ['a Focus', '6k5+2', { 'a focus': 'void' }],
    ['b strike', '5k4+2 at TN 40', { 'a guard': 'guard' }],
    ['a strike', '7k6+2 at TN 20', { 'a guard': 'guard', 'a strike?': 'void' }],
  ],
  'Bayushi Bushi 1': [
    ['a initiative', '6k4'],
    ['b strike', '5k4+2 at TN 25'],
    ['b strike', '5k4+2 at TN 20', SLOWER],
  ],
  'Bayushi Bushi 3': [
    ['b strike', '5k4+2 at TN 25', STRIKE_HITS],
    ['b Earth roll', '3k3 at TN 25', STRIKE_HITS],
    ['b attack', '6k4+2 at TN 25', STRIKE_HITS],
    ['b attack?', 'plain void raise-1 void-raise-1 raise-2 void-raise-2 yield', STRIKE_HITS],
    ['b attack', '6k4+2 at TN 20', { ...STRIKE_HITS, 'b Earth roll': 'hit' }],
    ['b attack 2', '5k3 at TN 20', STRIKE_HITS],
  ],
  'Bayushi Bushi 4': TWO_ATTACKS,
  'Bayushi Bushi 2': [['a strike', '5k4+2 at TN 25', { 'a strike?': 'feint' }]],
  'Bayushi Bushi 5': [
    ['b Earth roll', '3k3 at TN 10'],
    ['a attack 2', '5k3 at TN 5'],
    ['a attack 3', '5k3 at TN 20'],
    ['a attack 2', '5k3 at TN 20', { 'b Earth roll': 10 }],
    ['order', 'a a a'],
  ].map(([at, found, changes]) => [
    at,
    found,
    { ...ATTACK_HITS, 'a attack?': ['plain+bayushi-bushi-5', 'plain'], ...changes },
  ]),

  'Soshi Magistrate 1': [['a damage', '6k2', STRIKE_HITS]],
  'Soshi Magistrate 4': TWO_ATTACKS,
  'Soshi Magistrate 5': [
    [
      'a attack',
      '8k3 at TN 20',
      { ...FIGHT, a: { intimidation: 3 }, 'a attack?': 'plain+soshi-magistrate-5' },
    ],
    ['a attack', '9k4+2 at TN 20', { a: { intimidation: 3 }, 'a attack?': 'plain+soshi-magistrate-5' }],
    ['a strike?', 'plain void raise-1 void-raise-1 raise-2 void-raise-2', { a: { intimidation: 3 } }],
  ],
  'Moto Bushi 2': [['a strike', '5k4+4 at TN 20', { b: { wounds: 25 }, 'b Focus': 30 }]],
  'Moto Bushi 3': TWO_ATTACKS,
  'Moto Bushi 5': [
    ['a damage', '5k3', { ...ATTACK_HITS, ...FULL }],
    ['a damage', '5k2', ATTACK_HITS],
  ],
  'Utaku Battle Maiden 1': [['a strike', '5k4+8 at TN 20']],
  'Utaku Battle Maiden 2': [['b strike', '5k4+2 at TN 25']],
  'Utaku Battle Maiden 5': [
    ['a Focus', '4k3+8', { 'a focus': 'plain+utaku-battle-maiden-5' }],
    ['a strike', '5k4+2 at TN 20', { 'a focus': 'plain+utaku-battle-maiden-5' }],
    ['a damage', '5k2+6', { ...STRIKE_HITS, 'a strike?': 'plain+utaku-battle-maiden-5' }],
  ],
  'Shinjo Bushi 1': [
    ['a attack', '6k4+4 at TN 20', { ...VOID_ON_KENJUTSU, a: { horsemanship: 4 } }],
    ['a strike', '6k5+2 at TN 20', { 'a strike?': 'void', a: { horsemanship: 4 } }],
  ],
  'Shinjo Bushi 3': TWO_ATTACKS,
  'Moto Vindicator 1': [
    ['b strike', '5k4+2 at TN 25'],
    ['a strike', '5k4+2 at TN 25', { ...HURT, 'a guard': 'no-guard+moto-vindicator-1' }],
    ['b strike', '5k4+2 at TN 20', { ...HURT, 'a guard': 'no-guard+moto-vindicator-1' }],
  ],
  'Moto Vindicator 3': TWO_ATTACKS,
  'Moto Vindicator 4': [
    ['a attack', '5k3 at TN 20', FIGHT],
    ['a attack 2', '7k3 at TN 20', FIGHT],
    ['a damage', '7k2', { ...ATTACK_HITS, ...SLOWER }],
  ],
  'Utaku Mounted Infantry 1': [
    ...ON_KENJUTSU,
    ['b attack', '5k3 at TN 24', { ...DEFENSE, ...KENJUTSU_5 }],
    ['b attack', '5k3 at TN 32', { ...FULL_DEFENSE, ...KENJUTSU_5 }],
  ],
  'Utaku Mounted Infantry 2': [['a initiative', '6k3']],
  'Utaku Mounted Infantry 3': TWO_ATTACKS,
  'Utaku Mounted Infantry 4': [
    [
      'a attack',
      '9k3 at TN 20',
      { ...FIGHT, a: { honor: 4 }, 'a attack?': 'plain+utaku-mounted-infantry-4' },
    ],
  ],
  'Utaku Mounted Infantry 5': [
    ['b attack', '5k3 at TN 21', FIGHT],
    ['a damage', '9k4', { ...ATTACK_HITS, ...FULL, 'a boost': 'plain+utaku-mounted-infantry-5' }],
    ['a boost?', 'plain void', ATTACK_HITS],
  ],
  'Daigotsu Bushi 1': [
    ['a strike', '5k4+2 at TN 27', HURT],
    ['a strike', '5k4+2 at TN 30', { ...HURT, 'a strike?': 'plain+daigotsu-bushi-1' }],
    ['a damage', '5k2+3', { ...STRIKE_HITS, 'a strike?': 'plain+daigotsu-bushi-1' }],
  ],
  'Daigotsu Bushi 3': TWO_ATTACKS,
  'Daigotsu Bushi 5': [
    ...[1, 3, 4].map((nth) => [
      `a attack ${nth}`,
      `5k3 rerolling 1s at TN ${nth < 4 ? 20 : 25}`,
      { ...FIGHT, ...ARMORED, 'a attack': ['hit', 'miss'], 'a attack?': ['plain+daigotsu-bushi-5', 'plain'] },
    ]),
    [
      'b wounds',
      10,
      { ...ATTACK_HITS, ...ARMORED, 'a attack?': 'plain+daigotsu-bushi-5', 'b attack?': 'yield' },
    ],
  ],
  'Dark Moto Cavalry 1': [
    ...TO_HIT,
    ['a strike', '9k4+2 at TN 40', { a: { taint: 4 }, 'a strike?': 'raise-4' }],
  ],
  'Dark Moto Cavalry 3': TWO_ATTACKS,
  'Dark Moto Cavalry 5': [
    ['a strike', '5k4+2 at TN 20', HURT],
    ['a attack', '6k4+2 at TN 20', { ...FOE_HITS, 'b damage': 46 }],
  ],
  'Order of the Spider Monks 1': [['b strike', '5k4+2 at TN 22']],
  'Order of the Spider Monks 2': [['a wounds', 6, FOE_HITS]],
  'Seppun Guardsman 2': [
    ['a strike', '6k5+8 at TN 20', { 'a strike?': 'void+seppun-guardsman-2' }],
    ['a damage', '5k2+6', { ...STRIKE_HITS, 'a strike?': 'plain+seppun-guardsman-2' }],
    ['a attack', '6k4+2 rerolling 1s at TN 20', { 'a strike?': 'plain+seppun-guardsman-2' }],
  ],
  'Seppun Guardsman 4': TWO_ATTACKS,
  'Morito Bushi 2': [
    ['a strike', '6k4+2 at TN 20'],
    ['a attack', '6k3 at TN 20', FIGHT],
  ],
  'Morito Bushi 5': [
    ['a strike', '7k6+2 at TN 20'],
    ['a damage', '7k4', STRIKE_HITS],
    ['a damage', '5k2', { ...STRIKE_HITS, ...SLOWER }],
  ],
  'Heichi Bushi 4': [
    ['a attack 2', '5k3 at TN 25', { ...FIGHT, ...HURT, 'a stance': 'attack+heichi-bushi-4' }],
  ],
  'Toku Bushi 1': [
    ['a strike', '5k4+2 at TN 20'],
    ['a strike', '6k4+2 at TN 25', { 'a strike?': 'raise-1' }],
    ['a strike', '5k4+2 at TN 24', HURT],
  ],
  'Toku Bushi 2': [
    ['a strike', '6k5+2 at TN 20'],
    ['a damage', '5k2', { ...STRIKE_HITS, b: { rank: 2 } }],
  ],
  'Toku Bushi 3': TWO_ATTACKS,
  'Toku Bushi 5': [['a strike 2', '7k5+2 at TN 20', { 'a reroll strike': 'reroll+toku-bushi-5' }]],
  'Ichiro Bushi 2': [
    ['a damage 2', '5k2', { ...STRIKE_HITS, 'a reroll': 'reroll+ichiro-bushi-2' }],
    ['a uses', 2],
  ],
  'Ichiro Bushi 3': [['a strike', '5k4+2 at TN 20', ARMORED]],
  'Ichiro Bushi 4': TWO_ATTACKS,
  'Usagi Bushi 1': [
    ['b attack', '5k3 at TN 23', FIGHT],
    ['b attack', '5k3 at TN 10', FULL],
    ['b strike', '5k4+2 at TN 20'],
  ],
  'Usagi Bushi 3': TWO_ATTACKS,
  'Usagi Bushi 5': [
    ['a strike', '5k4+2 at TN 25', { 'a strike?': 'feint' }],
    ['a damage', '5k2+20', { 'a strike?': 'feint', 'a strike': 66 }],
  ],
  'Suzume Bushi 2': [
    ['b strike', '5k4+2 at TN 25'],
    ['b strike', '5k4+2 at TN 20', { b: { honor: 6 } }],
  ],
  'Suzume Bushi 4': IN_ATTACK_STANCE_ONLY,
  'Suzume Bushi 5': [
    ['a strike', '5k4+2 at TN 20'],
    ['a attack', '6k4+12 rerolling 1s at TN 20', { ...FIGHT, 'a stance': 'center' }],
    ['a damage', '5k2+10', { ...ATTACK_HITS, 'a stance': 'center' }],
    ['a attack 2', '5k3 rerolling 1s at TN 20', { ...FIGHT, 'a stance': 'center' }],
  ],
  'Tsi Smith 2': [['a strike', '7k5+2 at TN 20', { 'a strike?': 'void' }]],
  'Tsi Smith 4': [
    ['order', 'a a b', { ...FIGHT, 'a attack?': ['plain+tsi-smith-4', 'plain'] }],
    ['order', 'a b a', FIGHT],
  ],
  'Disciples of Sun Tao 1': [
    ['a Assessment', '3k2+6 at TN 25'],
    ['a Focus', '4k3+8'],
    ['a strike', '5k4+8 at TN 20'],
  ],
  'Forest Killers 1': [
    ['levels', 'Healthy 18, Nicked 27'],
    ['a damage', '5k2+3', STRIKE_HITS],
  ],
  "Tawagoto's Army 1": [
    ['a Focus', '5k4+8', { 'a focus': 'void' }],
    ['a Focus', '4k3+2'],
  ],
  'Kenku Swordsman 1': [
    ['b strike', '5k4+2 at TN 24'],
    ['b strike', '5k4+2 at TN 20', SLOWER],
  ],
  'Kenku Swordsman 3': TWO_ATTACKS,
  'Generic Ronin 3': TWO_ATTACKS,
  'Generic Ronin 5': [3, 4].map((nth) => [
    `a attack ${nth}`,
    `5k3 at TN ${nth < 4 ? 20 : 30}`,
    { ...FIGHT, ...HURT, 'a stance': 'attack+generic-ronin-5' },
  ]),
  'Yotsu Bushi 1': [['b strike', '5k4+2 at TN 24']],
  'Yotsu Bushi 3': TWO_ATTACKS,
  'Yotsu Bushi 5': [
    ['a attack', '5k3 at TN 25', { ...FIGHT, 'a attack?': 'feint' }],
    ['a attack 2', '5k3 at TN 30', { ...FIGHT, 'a attack?': 'feint' }],
  ],
  'Sainika Fighter 1': [['b strike', '5k4+2 at TN 22']],
  'Kshatriya Warrior 1': ON_KENJUTSU,
  'Kshatriya Warrior 3': TWO_ATTACKS,
  'Kshatriya Warrior 4': [
    ['a damage', '8k2', { ...ATTACK_HITS, ...THEOLOGY, 'a boost': 'plain+kshatriya-warrior-4' }],
  ],
  'Fudoist Order 1': [
    ['a strike', '5k4+8 at TN 20'],
    ['a strike', '5k4+6 at TN 20', { b: { honor: 8 } }],
  ],
  'Temple of Persistence 1': [
    ['a strike', '5k4+2 at TN 20', { ...HURT, 'a strike?': 'plain+temple-of-persistence-1' }],
    ['a strike', '8k4+2 at TN 20', { 'a strike?': 'plain+temple-of-persistence-1-to-hit' }],
  ],
  'Kenshinzen 1': [
    ['b strike', '5k4+2 at TN 30'],
    ['b attack', '6k4+2 at TN 20'],
    ['b attack', '6k4+2 at TN 30', SLOWER],
  ],
  'Kenshinzen 2': [
    ['a Assessment', '3k2 exploding on 9 at TN 25'],
    ['a Focus', '4k3+2 exploding on 9'],
  ],
  'Kenshinzen 3': [
    ['order', 'a a b', STRIKE_HITS],
    ['order', 'a a a', { ...ATTACK_HITS, 'a damage': 2, 'a attack?': 'plain+kenshinzen-3' }],
  ],
  'Swordmaster 2': [
    ['a Focus', '5k4+2'],
    ['b Focus', '5k4+2', { 'b Assessment': 30 }],
  ],
  'Defender of the Wall 2': [['a wounds', 2, FOE_HITS]],
  'Defender of the Wall 3': [
    ['a attack', '6k4+2 at TN 20', { ...FOE_HITS, b: { school: 'Bayushi Bushi 3' } }],
  ],
  "Lion's Pride 1": [['b attack', '5k3 at TN 20', FULL]],
  "Lion's Pride 2": [
    ['b strike', '5k4+2 not exploding at TN 20'],
    ['b strike', '5k4+2 at TN 20', { b: { honor: 6 } }],
  ],
  'Obsidian Warrior 1': [['a strike', '5k4+2 at TN 50', { 'a strike?': 'raise-6' }]],
  'Obsidian Warrior 2': [
    ['b strike', '5k4-1 at TN 20'],
    ['b damage', '5k2-3', FOE_HITS],
  ],
  'Obsidian Warrior 3': [['a damage', '8k2', STRIKE_HITS]],
  'White Guard 1': [
    ['b attack 2', '5k3 at TN 23', { ...THEOLOGY, 'a guard': ['no-guard+white-guard-1', 'no-guard'] }],
  ],
  'White Guard 2': [['a strike', '5k4+2 at TN 24', { a: { theology: 3, wounds: 30 } }]],
  'White Guard 3': [['a strike', '5k4+17 at TN 20', { ...THEOLOGY, 'a strike?': 'plain+white-guard-3' }]],
  'Akodo Tactical Master 3': [['a Focus', '6k5+2', { 'a focus': 'void' }]],
  "Tsudao's Legion 1": [
    ['a Focus', '9k3+2', { 'a focus': 'plain+tsudao-s-legion-1' }],
    ['a attack', '9k3 at TN 20', { ...FIGHT, 'a attack?': 'plain+tsudao-s-legion-1' }],
  ],
  "Tsudao's Legion 3": [
    ...TWO_ATTACKS,
    ['order', 'a b a', { ...FIGHT, b: { honor: 6 } }],
    [
      'order',
      'a b a',
      {
        ...FIGHT,
        a: { school: "Hida Pragmatist 5, Tsudao's Legion 3" },
        'a attack?': 'plain+hida-pragmatist-5',
      },
    ],
    ['order', 'a a a', { ...FIGHT, a: { school: "Hida Bushi 3, Tsudao's Legion 3" } }],
  ],
  'Maho-Bujin 1': [
    ['a damage', '6k2', STRIKE_HITS],
    ['a attack', '5k3 at TN 30', { ...FIGHT, 'a attack?': 'extra-attack' }],
  ],
  'Maho-Bujin 2': [
    ...TWO_ATTACKS,
    [
      'a attack 3',
      '7k3 at TN 20',
      {
        ...FIGHT,
        'b initiative': 22,
        a: { taint: 3, effects: [{ name: 'Faster', add: '+2k0', to: 'hit', when: 'faster' }] },
      },
    ],
  ],
  'Daidoji Harriers 2': [['b strike', '5k4+2 at TN 24']],
  'Legion of Two Thousand 2': [
    ['a attack', '7k4 at TN 20', VOID_ON_KENJUTSU],
    ['a strike', '6k5+2 at TN 20', { 'a strike?': 'void' }],
  ],
  'Legion of Two Thousand 3': TWO_ATTACKS,
  'Disciples of Sun Tao (advanced) 1': ON_KENJUTSU,
  'Disciples of Sun Tao (advanced) 3': TWO_ATTACKS,
  'Minor Clan Defender 3': TWO_ATTACKS,
};
