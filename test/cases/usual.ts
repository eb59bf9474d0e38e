// A case is: where the duel stops, what must be found there, and what differs from the usual script and sheets.
// Aoi has the entry. Both have Earth 3 (Stamina 3, Willpower 4), Water 2 (Strength 2, Perception 4), Fire 3 (Agility 3,
// Intelligence 5), Air 2 (Reflexes 3, Awareness 2), Void 2, Iaijutsu 1 and Kenjutsu 2. Aoi has Rank 2, Honor 6.5, Taint 1,
// Stealth 4 and Athletics 3, and Ren Rank 3 and Honor 3.5. Aoi is the faster and cuts first, and every cut misses.
//
// In the fourth edition, without effects: initiative 5k3, Assessment 3k2 at TN 25, Focus 4k3+2, strike 5k4+2 and attack
// 5k3, both at TN 20, and damage 5k2. The first attack after the strikes has Center Stance's bonus, and is 6k4+2.

export const STRIKE_HITS = { 'a strike': 'hit' };
export const FOE_HITS = { 'b strike': 'hit' };
export const FIGHT = { from: 'fight' };
export const ATTACK_HITS = { ...FIGHT, 'a attack': 'hit' };
export const FULL = { ...FIGHT, 'a stance': 'full-attack' };
export const DEFENSE = { ...FIGHT, 'a stance': 'defense' };
/** A total of 20, for +10 Armor TN. */
export const FULL_DEFENSE = { ...FIGHT, 'a stance': 'full-defense', 'a Full Defense': 20 };
export const SLOWER = { 'b initiative': 40 };
/** Hurt in the fourth edition, at +10. */
export const HURT = { a: { wounds: 30 } };
export const ARMORED = { b: { armor: 'light' } };
/** The duel ends with the strikes. */
export const ONE_EXCHANGE = { undecided: 'draw' };
/** Aoi's first attack is a Knockdown or a Disarm, which hits for 2 wounds and wins its Strength roll. */
export const KNOCKS_DOWN = {
  ...ATTACK_HITS,
  'a attack?': ['knockdown', 'plain'],
  'a damage': 2,
  'a Strength roll': 12,
  'b Strength roll': 10,
};
export const DISARMS = { ...KNOCKS_DOWN, a: { void: 3 }, 'a attack?': ['disarm', 'plain'] };
/** Ren's first attack is a Disarm, which hits and wins its Strength roll by 2. */
export const DISARMED = {
  ...FIGHT,
  b: { void: 3 },
  'b attack?': ['disarm', 'plain'],
  'b attack': 'hit',
  'b damage': 2,
  'a Strength roll': 10,
  'b Strength roll': 12,
};

export const TWO_ATTACKS = [['order', 'a a b', FIGHT]];
export const IN_ATTACK_STANCE_ONLY = [...TWO_ATTACKS, ['order', 'a b a', FULL]];
export const CHEATS_DEATH = [['a wounds', 57, { ...FOE_HITS, 'b damage': 80, 'b mercy': 'spare' }]];
/** +1k0 on the strike and on attacks. */
export const TO_HIT = [
  ['a strike', '6k4+2 at TN 20'],
  ['a attack', '6k3 at TN 20', FIGHT],
];
/** +1k0 on attacks alone. */
export const ON_KENJUTSU = [
  ['a strike', '5k4+2 at TN 20'],
  ['a attack', '6k3 at TN 20', FIGHT],
];
