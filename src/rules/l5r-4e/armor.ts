import type { Adjustment, RollContext, Seat, Target } from '../../game/index.ts';
import { adjustments, effectsOn, numberOf, sumOf } from '../../game/index.ts';
import { armorOf, protection } from '../common/rolls.ts';
import { baseReduction, type Context, ring, type Samurai } from '../l5r/sheet.ts';
import { FULL_DEFENSE, has, PRONE, STANCES, stanceOf, sufferedBy } from './stances.ts';
import { GUARDED } from './void-spent.ts';

/** What a Void point adds to Armor TN, or takes off wounds. */
const VOID_SHIELD = 10;

export function voidShield(duel: Context, seat: Seat, on: 'void-armor' | 'void-wounds'): number {
  return numberOf(duel, seat, on, VOID_SHIELD);
}

export function bareTn({ reflexes }: Samurai): number {
  return 5 + 5 * reflexes;
}

/** The TN to hit this duelist with the cut at hand. */
export function armorTn(
  duel: Context,
  seat: Seat,
  at: RollContext,
  isGuarded: boolean = has(duel, seat, GUARDED),
): Target {
  const base = bareTn(duel.sheets[seat]);
  const stun = sufferedBy(duel, seat, 'stun');
  if (stun) return { base, adds: [[`Stunned by ${stun}`, 5 - base], ...armorOf(duel, seat, at)] };
  const adds = protection(duel, seat, at);
  if (isGuarded)
    adds.splice(
      1,
      0,
      ['Void point', VOID_SHIELD],
      ...adjustments(effectsOn(duel, seat, 'void-armor'), VOID_SHIELD),
    );
  adds.push(...byStance(duel, seat, at));
  if (has(duel, seat, PRONE)) adds.push(['Prone', -10]);
  const weakness = duel.effects[seat].find(({ stat }) => stat === 'reflexes');
  const change = typeof weakness?.add === 'object' ? 5 * weakness.add.flat : 0;
  return weakness && change
    ? { base: base - change, adds: [[weakness.name, change], ...adds] }
    : { base, adds };
}

function byStance(duel: Context, seat: Seat, at: RollContext): Adjustment[] {
  const [stance, sheet] = [stanceOf(duel, seat, at), duel.sheets[seat]];
  if (stance === 'full-attack') return [[STANCES[stance], -10]];
  if (stance === 'attack' || stance === 'center') return [];
  const bonus =
    stance === 'defense'
      ? ring(sheet, 'air') + (sheet.defense ?? 0)
      : duel.level(seat, FULL_DEFENSE.key).from;
  return [[STANCES[stance], bonus], ...adjustments(effectsOn(duel, seat, 'stance', at), bonus)];
}

/** What a duelist's own armour adds to the TN of Agility and Reflexes skill rolls. */
export function armorPenalty(duel: Context, seat: Seat, at: RollContext): Adjustment[] {
  const { armor, strength } = duel.sheets[seat];
  if (armor === 'riding') return [['own riding armour', 5]];
  const penalty = armor === 'heavy' ? 5 : armor === 'tetsu-do' ? (strength < 5 ? 10 : 5) : 0;
  return penalty
    ? [['own heavy armour', penalty], ...adjustments(effectsOn(duel, seat, 'armor-penalty', at), penalty)]
    : [];
}

/** `times` is how often armour's part of it counts. Reduction with no armour to come from is a creature's own hide. */
export function reductionOf(duel: Context, seat: Seat, at: RollContext, times: number): Adjustment[] {
  const sheet = duel.sheets[seat];
  const own = baseReduction(sheet);
  const worn = sheet.armor ? times * own : 0;
  const parts: Adjustment[] = [
    [sheet.armor ? 'armour' : 'own', own],
    ['against a bokken', worn && worn - own],
    ...adjustments(effectsOn(duel, seat, 'armor-reduction', at), worn),
  ];
  return parts.concat(adjustments(effectsOn(duel, seat, 'reduction', at), sumOf(parts)));
}
