import { QUIET_LIMIT } from '../game/ending.ts';
import { DRAW, Odds, victory } from './odds.ts';

/** Strikes with no choice left in them: what comes of a blow landing, and the chance that none does. */
export interface Pending {
  readonly decided: Odds;
  readonly quiet: number;
}

export function settled({ decided, quiet }: Pending, ifQuiet: Odds): Odds {
  return new Odds().add(1, decided).add(quiet, ifQuiet);
}

const WON = victory('a', 0);

/** Strikes with no choice in them are linear in what follows them, so two probes fix them. */
export function pending(strikes: (ifQuiet: Odds) => Odds): Pending {
  const decided = strikes(DRAW);
  return { decided, quiet: strikes(WON).win - decided.win };
}

/** The odds of exchange after exchange, until a blow lands or the limit makes it a draw. */
export function repeated(exchange: (ifQuiet: Odds) => Odds, quiet: number): Odds {
  let odds = DRAW;
  for (let left = QUIET_LIMIT - quiet; left > 0; left--) odds = exchange(odds);
  return odds;
}
