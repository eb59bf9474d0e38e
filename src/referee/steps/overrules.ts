import { signed } from '../../common/words.ts';
import { formatBonus, formatPool, parseBonus, parsePool } from '../../dice/pool.ts';
import { formatSymbolPool, parseSymbolPool, parseSymbolSum } from '../../dice/symbols.ts';
import { isBonus, overruled } from '../../game/overrules.ts';
import { type Attempt, diceOf, type Roll, type Target, tnOf } from '../../game/roll.ts';
import type { Seat } from '../../game/seat.ts';
import type { Game } from '../../game/sheet.ts';
import type { Referee } from '../referee.ts';

/** A ruling on dice, in its tidiest form. It refuses one that is not in these rules' dice. */
export function tidyDiceRuling({ hasSymbolDice }: Game, written: string): string {
  const adds = /^\s*[+\-−–]/.test(written);
  if (!hasSymbolDice) return adds ? formatBonus(parseBonus(written)) : formatPool(parsePool(written));
  if (!adds) return formatSymbolPool(parseSymbolPool(written));
  const { ring, skill } = parseSymbolSum(written);
  return `${ring || !skill ? `${signed(ring)}r` : ''}${skill ? `${signed(skill)}s` : ''}`;
}

/** Rules on a coming roll's dice. A bonus joins any earlier ruling, and a whole pool replaces it. */
export function overrulePool({ rules, state }: Referee, seat: Seat, roll: string, ruled: string): void {
  const { pools } = state.overrules[seat];
  const earlier = isBonus(ruled) ? pools[roll] : undefined;
  pools[roll] = earlier ? tidyDiceRuling(rules.game, earlier + ruled) : ruled;
}

/** An attempt's roll, after any ruling of the game master's. */
export function ruledRoll({ state }: Referee, attempt: Attempt): Roll {
  return overruled(state.overrules, attempt).roll;
}

export function ruledTarget({ state }: Referee, attempt: Attempt): Target | undefined {
  return overruled(state.overrules, attempt).target;
}

/** In the form `6k3`. */
export function poolFor(referee: Referee, attempt: Attempt): string {
  return formatPool(diceOf(ruledRoll(referee, attempt), referee.rules.game.tenDice).pool);
}

export function tnFor(referee: Referee, attempt: Attempt): number {
  return tnOf(ruledTarget(referee, attempt), attempt.raises);
}
