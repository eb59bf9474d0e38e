import {
  FIGHT,
  FOE_HITS,
  FULL,
  HURT,
  ON_KENJUTSU,
  ONE_EXCHANGE,
  SLOWER,
  STRIKE_HITS,
  TO_HIT,
  TWO_ATTACKS,
} from './usual.ts';

export const PATHS = {
  'Crab Berserker': [6, 7].map((nth) => [
    `a attack ${nth}`,
    nth < 7 ? '7k4 at TN 20' : '5k3 at TN 30',
    { ...FIGHT, ...HURT, 'a stance': 'attack+crab-berserker' },
  ]),
  'Empress Guard': [
    ['a strike', '5k4+5 at TN 20', { a: { holds: [] } }],
    ['b strike', '5k4+2 at TN 30'],
    ['b strike', '5k4+2 at TN 20', { a: { holds: [] } }],
  ],
  Deathseeker: [
    ['a damage', '5k2+6', { ...STRIKE_HITS, 'a boost': 'plain+deathseeker' }],
    ['b attack', '6k4+2 at TN 15', { ...STRIKE_HITS, 'a boost': 'plain+deathseeker' }],
    ['b attack 2', '5k3 at TN 20', { ...STRIKE_HITS, 'a boost': 'plain+deathseeker' }],
    ['a attack', '8k4 at TN 20', FULL],
  ],
  'Bitter Lies': [['a void-points', 1, { 'a reroll strike': 'reroll+bitter-lies', undecided: 'draw' }]],
  'Obsidian Magistrate': [
    ['a attack', '5k3+3 at TN 20', FIGHT],
    ['a Focus', '4k3+7'],
    ['a strike', '5k4+10 at TN 20', { b: { honor: 9 } }],
  ],
  'Emerald Champion': [
    ['a Focus', '5k4+2'],
    ['a attack', '7k4 at TN 20', { ...FIGHT, a: { 'school-skills': ['kenjutsu'] } }],
  ],
  'Topaz Champion': [
    ['a Focus', '5k4+2', { a: { 'school-skills': ['iaijutsu'] }, 'a focus': 'plain+topaz-champion' }],
    ['a focus?', 'plain void plain+topaz-champion', { a: { 'school-skills': ['iaijutsu'] } }],
    ['a uses', 3, { a: { 'school-skills': ['iaijutsu'] } }],
  ],
  'Emerald Magistrate': [['a wounds', 7, { ...FOE_HITS, a: { honor: 5.5 } }]],
  'Jade Legionnaire': [
    ['a strike', '5k4+5 at TN 20'],
    ['a damage', '5k2', { ...STRIKE_HITS, b: { honor: 9 } }],
  ],
  'Crab Defender': [
    ['a wounds', 1, { ...FOE_HITS, ...ONE_EXCHANGE }],
    ['a wounds', 10, { ...FIGHT, 'b attack': ['hit', 'miss'] }],
  ],
  'Doji Warrior-Poet': [
    ['a Focus', '6k4+2', { 'a focus': 'void' }],
    ['a Focus', '4k3+2'],
    ['a attack', '6k4 at TN 20', { ...FIGHT, 'a attack?': 'void' }],
  ],
  "Hojatsu's Legacy": [
    ['a contested roll', '5k3'],
    ['b focus?', 'plain'],
    ['b focus?', 'plain void', { 'b contested roll': 30 }],
    ['b strike', '6k5+2 at TN 20', { 'b strike?': 'void' }],
    ['a void-points', 1, ONE_EXCHANGE],
  ].map(([at, found, changes]) => [at, found, { 'a test': 'test', 'a contested roll': 20, ...changes }]),
  'Kitsuki Justicar': [
    ['a Assessment', '3k2+3 at TN 25', { a: { investigation: 3, holds: [] } }],
    ['a Focus', '5k3+2'],
    ['a strike', '6k4+2 at TN 20'],
    ['a strike', '5k4+2 at TN 20', { a: { holds: [] } }],
  ],
  "Saigo's Blades": [['a Assessment', '3k2+5 at TN 25']],
  'Calm Heart Duelist': [
    ['a Focus', '5k3+2', { terms: 'first-blood' }],
    ['a Focus', '4k3+2'],
    ...TWO_ATTACKS,
  ],
  "Kenburo's Way": [
    ['a contested roll', '7k4'],
    ['b Assessment', '3k2 not exploding at TN 20'],
    ['b Focus', '4k3+2 not exploding'],
    ['b strike', '5k4+2 at TN 20'],
    ['b Focus', '4k3+2', { 'b contested roll': 30 }],
  ].map(([at, found, changes]) => [
    at,
    found,
    { a: { intimidation: 3 }, 'a test': 'test', 'a contested roll': 20, ...changes },
  ]),
  'The Thousand': [
    ['b strike', '5k4+2 at TN 24'],
    ['b attack', '6k4+2 at TN 24'],
    ['b attack', '6k4+2 at TN 24', SLOWER],
    ['b attack 2', '5k3 at TN 20'],
  ],
  'College of Clarity': [
    ['a Focus', '5k3+2', { 'a focus': 'plain+college-of-clarity' }],
    ['a uses', 1],
  ],
  'Akodo Kensai': [
    ['b attack', '5k3 at TN 26', FIGHT],
    ['b attack 2', '5k3 at TN 20', { ...FIGHT, b: { school: 'Hida Bushi 3' } }],
    ['b attack', '5k3 at TN 10', FULL],
  ],
  'Lion Scout': ON_KENJUTSU,
  "Dragon's Flame": TO_HIT,
  'Imperial Explorers': [['a Focus', '5k3+2'], ...TO_HIT],
  'Mirumoto Sentinel': [['a Focus', '5k3+2'], ...TO_HIT],
  'Rajya ke Varisa': [
    ['a damage', '8k2', { ...STRIKE_HITS, a: { theology: 3 }, 'a strike?': 'plain+rajya-ke-varisa' }],
    ['a void-points', 2, { a: { theology: 3 }, 'a strike?': 'plain+rajya-ke-varisa' }],
    ['a uses', 2, { a: { theology: 3 } }],
  ],
  'Shiba Armorsmith': [
    ['b strike', '5k4+2 at TN 41', { a: { armor: 'light' }, 'a guard': 'guard' }],
    ['b strike', '5k4+2 at TN 30', { 'a guard': 'guard' }],
  ],
  'Scorpion Elite Guard': TWO_ATTACKS,
  'Wolf Legion': [
    ['a strike', '6k5+8 at TN 20', { 'a strike?': 'void' }],
    ['a strike', '5k4+2 at TN 20'],
  ],
  'Koga Ninja': [['a Focus', '5k4+2']],
  'Eyes of Nanashi': [
    ['a strike', '6k5+2 at TN 20', { terms: 'first-blood' }],
    ['a strike', '5k4+2 at TN 20'],
  ],
  'Claws of the Wolf': [
    ['a strike', '7k6+2 at TN 20'],
    ['a attack', '7k5 at TN 20', FIGHT],
    ['a attack 2', '5k3 at TN 20', FIGHT],
  ],
  'Shinjo Magistrate': ON_KENJUTSU,
  'Ox Clan Vigilant': [['a strike', '6k5+2 at TN 20']],
  'Chrysanthemum Conspirator': [
    ['a strike', '5k4+2 at TN 15'],
    ['a Assessment', '3k2 at TN 25'],
  ],
  'Order of the Stone Crab': [['a strike', '6k5+2 at TN 20']],
  'Doji Marines': [['a attack', '8k3 at TN 20', FIGHT]],
  'Moshi Guardian': TO_HIT,
  'Togashi Defender': [
    ['a wounds', 5, FOE_HITS],
    ['a wounds', 9, { ...FOE_HITS, a: { armor: 'ashigaru' } }],
  ],
  'Shadow Blades': TWO_ATTACKS,
  'Hidden Sword': [...TWO_ATTACKS, ['order', 'a b a', { ...FIGHT, b: { honor: 6 } }]],
  'Tsuruchi Swordsman': TWO_ATTACKS,
  "Satoshi's Legacy": [
    ['order', 'a a b', FULL],
    ['order', 'a b a', FIGHT],
  ],
  'Serpent Hunter': TWO_ATTACKS,
};
