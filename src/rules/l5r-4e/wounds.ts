import type { Adjustment, Condition, Effect, RollContext, Seat } from '../../game/index.ts';
import { adjustments, effectsOn, fixedNumber, levelAt, sumOf } from '../../game/index.ts';
import { woundEarth } from '../l5r/formulas.ts';
import type { Context, Samurai } from '../l5r/sheet.ts';

const LEVELS = [
  { id: 'healthy', name: 'Healthy', penalty: 0 },
  { id: 'nicked', name: 'Nicked', penalty: 3 },
  { id: 'grazed', name: 'Grazed', penalty: 5 },
  { id: 'hurt', name: 'Hurt', penalty: 10 },
  { id: 'injured', name: 'Injured', penalty: 15 },
  { id: 'crippled', name: 'Crippled', penalty: 20 },
  { id: 'down', name: 'Down', penalty: null },
  { id: 'out', name: 'Out', penalty: null },
] as const;

/** For one whom an effect keeps on his feet. */
const DOWN_PENALTY = 40;
/** However many effects add to them. */
const MOST = { each: 120, healthy: 300 };

/** Healthy holds five times Earth, and each level after it twice Earth. */
export function conditions(sheet: Samurai, effects: readonly Effect[]): Condition[] {
  const earth = woundEarth(sheet, effects);
  const each = Math.min(MOST.each, Math.max(1, fixedNumber(effects, 'wounds-a-level', 2 * earth)));
  const healthy = Math.min(MOST.healthy, fixedNumber(effects, 'healthy', 3 * earth + each));
  const from = (level: number): number => level && healthy + (level - 1) * each + 1;
  const living = LEVELS.map(({ id, name, penalty }, level): Condition => {
    const standing = { id, from: from(level), fights: penalty !== null, dead: false };
    if (penalty === null) return { label: name, ...standing };
    return penalty ? { label: `${name} (+${penalty} to TNs)`, penalty, ...standing } : standing;
  });
  return [...living, { id: 'dead', from: from(LEVELS.length), label: 'dead', fights: false, dead: true }];
}

/** The running total at which each level ends. */
export function woundLevels(sheet: Samurai, effects: readonly Effect[]): string[] {
  const all = conditions(sheet, effects);
  return LEVELS.map(({ name }, level) => `${name} ${(all[level + 1]?.from ?? 0) - 1}`);
}

export function levelName(sheet: Samurai, effects: readonly Effect[]): string {
  return LEVELS[rankOf(levelAt(conditions(sheet, effects), sheet.wounds))]?.name ?? 'dead';
}

function rankOf({ id }: Condition): number {
  return id === 'dead' ? LEVELS.length : LEVELS.findIndex((level) => level.id === id);
}

/** It adds to TNs, and comes off a total that is compared with another. */
export function woundPenalty(
  duel: Context,
  seat: Seat,
  at: RollContext,
  label: string = 'wounds',
): Adjustment[] {
  let level = rankOf(duel.condition(seat));
  const penaltyAt = (each: number): number => LEVELS[each]?.penalty ?? DOWN_PENALTY;
  const parts: Adjustment[] = [[label, penaltyAt(level)]];
  for (const [name, by] of adjustments(effectsOn(duel, seat, 'penalty-level', at), level)) {
    parts.push([name, penaltyAt(level + by) - penaltyAt(level)]);
    level += by;
  }
  const effects = effectsOn(duel, seat, 'wound-penalty', at);
  return effects.length ? parts.concat(adjustments(effects, sumOf(parts))) : parts;
}
