import { QUIET_LIMIT } from '../kernel/ending.ts';
import { DRAW, Odds, victory } from './odds.ts';

/** An exchange's odds, given the odds if no blow lands in it. */
export type Pending = (ifQuiet: Odds) => Odds;

/** The odds of exchange after exchange, until a blow lands or the limit makes it a draw. */
export function repeated(exchange: Pending, quiet: number): Odds {
  let odds = DRAW;
  for (let left = QUIET_LIMIT - quiet; left > 0; left--) odds = exchange(odds);
  return odds;
}

const WON = victory('a', 0);

/** A cheap copy of a part of an exchange that has no choice in it. Two probes fix it, since it is linear. */
export function linear(part: Pending): Pending {
  const decided = part(DRAW);
  const quiet = part(WON).win - decided.win;
  return (ifQuiet) => new Odds().add(1, decided).add(quiet, ifQuiet);
}
