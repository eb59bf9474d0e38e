import { ARMORED, FIGHT, FOE_HITS, STRIKE_HITS, TWO_ATTACKS } from './usual.ts';

// Without effects: initiative 1k1+3, strike 4k3 at TN 5, attack 5k3 at TN 15, and damage 5k2.

export const SOURCED = {
  'Hida Bushi 1': [
    ['a strike', '4k3+3 at TN 5'],
    ['a attack', '5k3+3 at TN 15', FIGHT],
    ['a damage', '5k2+3', STRIKE_HITS],
  ],
  'Hida Bushi 2': [
    ['a Earth roll', '3k3 at TN 20', { ...FOE_HITS, 'a shrug-off': 'shrug-off' }],
    ['a wounds', 0, { ...FOE_HITS, 'a shrug-off': 'shrug-off', 'a Earth roll': 20, terms: 'first-blood' }],
    ['a wounds', 10, { ...FOE_HITS, 'a shrug-off': 'shrug-off', 'a Earth roll': 19, terms: 'first-blood' }],
  ],
  'Hida Bushi 3': TWO_ATTACKS,
  'Mirumoto Bushi 2': TWO_ATTACKS,
  'Mirumoto Bushi 5': [['order', 'a a a', FIGHT]],
  Luck: [['a strike 2', '4k3 at TN 5', { 'a reroll strike': 'reroll+luck' }]],
  'Bad Health': [
    ['levels', '4 (no penalty), 8'],
    ['levels', '6 (no penalty), 12', { a: { stamina: 4, willpower: 3 } }],
  ],
  Lame: [['a strike', '2k2 at TN 5']],
  'Low Pain Threshold': [
    ['a attack', '3k3 at TN 15', { ...FIGHT, a: { wounds: 7 } }],
    ['a strike', '4k3 at TN 5'],
  ],
  Small: [['a damage', '5k2 dropping the highest', { ...STRIKE_HITS, 'a damage': 9 }]],
};

export const REMEMBERED = {
  'Kakita Bushi 1 (from memory)': [
    ['a initiative', '1k1+7 not exploding', { ...FIGHT, a: { iaijutsu: 4 } }],
    ['a attack', '7k3 at TN 15', { ...FIGHT, a: { iaijutsu: 4 } }],
    ['a attack', '5k3 at TN 15', FIGHT],
  ],
  'Kakita Bushi 3 (from memory)': [
    ['a strike', '6k5 at TN 5', { 'a strike?': 'void+kakita-bushi-3-from-memory' }],
    ['a strike', '8k7 at TN 5', { a: { void: 4 }, 'a strike?': 'void+kakita-bushi-3-from-memory-3' }],
  ],
  'Kakita Bushi 4 (from memory)': TWO_ATTACKS,
  'Akodo Bushi 1 (from memory)': [
    ['a strike', '4k3 at TN 5', { 'a strike?': 'raise-1' }],
    ['a attack', '5k3 at TN 10', FIGHT],
    ['a attack', '5k3 at TN 15', { ...FIGHT, ...ARMORED }],
    ['a attack', '5k3 at TN 15', { ...FIGHT, b: { armor: 'heavy' } }],
  ],
  'Akodo Bushi 3 (from memory)': TWO_ATTACKS,
  'Akodo Bushi 5 (from memory)': [['a damage', '5k2', { 'a strike?': 'raise-2', 'a strike': 5 }]],
  'Bayushi Bushi 1 (from memory)': [['a initiative', '2k1+3 not exploding', FIGHT]],
  'Bayushi Bushi 4 (from memory)': TWO_ATTACKS,
  'Shiba Bushi 1 (from memory)': [
    ['a strike', '4k3+2 at TN 5'],
    ['a damage', '5k2', STRIKE_HITS],
    ['a strike', '4k3 at TN 5', { 'a strike?': 'plain+shiba-bushi-1-from-memory-on-damage' }],
    ['a damage', '5k2+2', { ...STRIKE_HITS, 'a strike?': 'plain+shiba-bushi-1-from-memory-on-damage' }],
    [
      'a attack 2',
      '5k3+2 at TN 15',
      { ...FIGHT, 'a attack?': ['plain+shiba-bushi-1-from-memory-on-damage', 'plain'] },
    ],
    ['a strike', '6k5+2 at TN 5', { 'a strike?': 'void+shiba-bushi-1-from-memory-with-more-void' }],
  ],
  'Shiba Bushi 4 (from memory)': TWO_ATTACKS,
  'Shiba Bushi 5 (from memory)': [['a strike', '6k5 at TN 5', { 'a strike?': 'void' }]],
  'Shinjo Bushi 3 (from memory)': TWO_ATTACKS,
  'Large (from memory)': [['a damage', '6k2', STRIKE_HITS]],
  'Great Destiny (from memory)': [['a wounds', 42, { ...FOE_HITS, 'b damage': 80, 'b mercy': 'spare' }]],
};
