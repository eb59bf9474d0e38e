import { formatBonus, formatPool, parseBonus } from '../../dice/pool.ts';
import { type Attempt, diceOf, modifier, type Roll, type Target, tnOf } from '../../game/roll.ts';
import type { Seat } from '../../game/seat.ts';
import type { Referee } from '../referee.ts';

function isBonus(ruled: string): boolean {
  return /^[+-]/.test(ruled);
}

/** Rules on a coming roll's dice. A bonus joins any earlier ruling, and a whole pool replaces it. */
export function overrulePool({ state }: Referee, seat: Seat, roll: string, ruled: string): void {
  const { pools } = state.overrules[seat];
  const earlier = isBonus(ruled) ? pools[roll] : undefined;
  pools[roll] = earlier ? (isBonus(earlier) ? formatBonus : formatPool)(parseBonus(earlier + ruled)) : ruled;
}

/** An attempt's roll, after any ruling of the game master's. */
export function ruledRoll({ state }: Referee, { seat, roll }: Attempt): Roll {
  const ruled = state.overrules[seat].pools[roll.id];
  if (ruled === undefined) return roll;
  const dice = parseBonus(ruled);
  const sources = isBonus(ruled)
    ? [...roll.sources, ...modifier('game master', dice)]
    : [{ label: 'set by the game master', pool: dice }, ...roll.sources.filter(({ declared }) => declared)];
  return { ...roll, sources };
}

export function ruledTarget({ state }: Referee, { seat, roll, target }: Attempt): Target | undefined {
  const base = state.overrules[seat].tns[roll.id];
  return target && base !== undefined ? { base } : target;
}

/** In the form `6k3`. */
export function poolFor(referee: Referee, attempt: Attempt): string {
  return formatPool(diceOf(ruledRoll(referee, attempt), referee.rules.game.tenDice).pool);
}

export function tnFor(referee: Referee, attempt: Attempt): number {
  return tnOf(ruledTarget(referee, attempt), attempt.raises);
}
