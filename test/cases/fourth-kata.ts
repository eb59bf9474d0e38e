import {
  ARMORED,
  ATTACK_HITS,
  DEFENSE,
  FIGHT,
  FOE_HITS,
  FULL,
  FULL_DEFENSE,
  HURT,
  STRIKE_HITS,
} from './usual.ts';

export const KATA = {
  'Striking as Void': [
    ['b strike', '5k4+2 at TN 22'],
    ['b attack', '5k3 at TN 20', FIGHT],
  ],
  'Striking as Fire': [
    ['a attack', '7k4+3 at TN 20', FULL],
    ['a attack', '5k3 at TN 20', FIGHT],
  ],
  'Breath of Wind Style': [['order', 'b a a', { ...FIGHT, 'b initiative': 21 }]],
  'Veiled Menace Style': [['b strike', '5k4+2 at TN 24']],
  'Indomitable Warrior Style': [['a strike', '5k4+2 at TN 27', HURT]],
  'Disappearing World Style': [['a damage', '6k2', STRIKE_HITS]],
  'Reckless Abandon Style': [['b attack', '5k3 at TN 13', FULL]],
  'Balance the Elements Style': [
    ['a initiative', '7k5', { a: { void: 5 } }],
    ['a initiative', '5k3'],
  ],
  'Strength of Purity Style': [['a damage', '6k2', STRIKE_HITS]],
  'The Empire Rests on its Edge': [
    ['a Focus', '4k3+6', { a: { 'high-skill': 4 } }],
    ['a attack', '5k3+4 at TN 20', { ...FIGHT, a: { 'high-skill': 4 } }],
  ],
  'Standing on the Heavens': [
    ['b strike 2', '5k4+2 at TN 20', { ...FOE_HITS, 'a force-reroll': 'force-reroll' }],
    ['a wounds', 0, { 'b strike': ['hit', 'miss'], 'a force-reroll': 'force-reroll' }],
    ['a void-points', 1, { ...FOE_HITS, 'a force-reroll': 'force-reroll' }],
  ],
  'Strength of the Crane': [
    ['b strike', '5k4+2 at TN 23'],
    ['b strike', '5k4+2 at TN 21', { a: { honor: 2 } }],
  ],
  'Waves upon the Breakers': [
    ['a damage', '7k2', { ...STRIKE_HITS, a: { kenjutsu: 3 } }],
    ['a damage', '5k2', STRIKE_HITS],
  ],
  'North Wind Style': [
    ['a strike', '5k4+4 at TN 25', { 'a strike?': 'raise-1' }],
    ['a strike', '5k4+2 at TN 30', { 'a strike?': 'feint' }],
  ],
  'South Wind Style': [
    ['a strike', '5k4+4 at TN 30', { 'a strike?': 'knockdown' }],
    ['a strike', '5k4+2 at TN 25', { 'a strike?': 'raise-1' }],
  ],
  'The Power of the Mountain': [
    ['a damage', '5k2+3', { ...STRIKE_HITS, 'a guard': 'no-guard+the-power-of-the-mountain' }],
    ['b strike', '5k4+2 at TN 17', { 'a guard': 'no-guard+the-power-of-the-mountain' }],
    ['b strike', '5k4+2 at TN 20'],
  ],
  'The Strength of the Mountain': [
    ['a initiative', '5k3-3'],
    ['b strike', '5k4+2 at TN 23'],
  ],
  'Power of the Tsunami': [['b wounds', 9, { ...STRIKE_HITS, ...ARMORED }]],
  'Victory of the River': [
    ['b attack', '5k3 at TN 10', { ...FIGHT, 'a attack': ['hit', 'miss'] }],
    ['a attack 3', '5k3 at TN 10', { ...FIGHT, 'a attack': ['hit', 'miss'] }],
    ['a attack 4', '5k3 at TN 20', { ...FIGHT, 'a attack': ['hit', 'miss'] }],
    ['a attack 3', '5k3 at TN 10', { ...ATTACK_HITS, 'a damage': 2 }],
  ],
  'Strength of the Crab': [
    ['a wounds', 5, { ...FIGHT, a: { armor: 'light' }, 'b attack': ['hit', 'miss'] }],
    ['a wounds', 10, { ...FIGHT, 'b attack': ['hit', 'miss'] }],
    ['a wounds', 7, { ...FOE_HITS, a: { armor: 'light' } }],
  ],
  'Striking as Air': [
    ['b attack', '5k3 at TN 24', DEFENSE],
    ['b attack', '5k3 at TN 30', FULL_DEFENSE],
  ],
  'Striking as Earth': [
    ['a wounds', 7, { ...FULL_DEFENSE, 'b attack': ['hit', 'miss'] }],
    ['a wounds', 10, { ...DEFENSE, 'b attack': ['hit', 'miss'] }],
  ],
  'Iron in the Mountains Style': [['b attack', '5k3 at TN 23', DEFENSE]],
  'Lee of the Stone': [
    ['b attack', '5k3 at TN 25', DEFENSE],
    ['b attack', '5k3 at TN 33', FULL_DEFENSE],
  ],
  'Strength of the Scorpion': [
    ['a damage', '5k2+5', { ...FIGHT, 'a attack?': 'feint', 'a attack': 34 }],
    ['a damage', '5k2', ATTACK_HITS],
  ],
};
