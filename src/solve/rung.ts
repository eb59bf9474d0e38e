import type { Pair, Seat } from '../game/seat.ts';
import { isBetter, type Odds } from './odds.ts';

/** One turn of Focus or Strike. */
export interface Rung {
  readonly tn: number;
  readonly seat: Seat;
  /** If Strike is called here, each duelist's chance to hit on the dice alone. */
  readonly hits: Pair<number>;
  readonly strike: Odds;
  readonly focus: Odds | null;
}

export function strikesAt({ seat, strike, focus }: Rung): boolean {
  return !focus || !isBetter(seat, focus, strike);
}

export function bestOf(rung: Rung): Odds {
  return rung.focus && !strikesAt(rung) ? rung.focus : rung.strike;
}
