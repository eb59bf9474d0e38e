import type { Seat } from '../../../game/seat.ts';
import { Odds } from '../../../solve/odds.ts';
import type { Harm } from './plight.ts';

/** One of two strikes that are made at once. */
export interface Blade {
  readonly point: boolean;
  readonly harm: Harm;
  readonly lands: number;
  /** The odds if it alone lands. */
  readonly alone: Odds;
}

export function clashOdds(a: Blade, b: Blade, together: Odds, neither: Odds): Odds {
  return new Odds()
    .add(a.lands * b.lands, together)
    .add(a.lands * (1 - b.lands), a.alone)
    .add((1 - a.lands) * b.lands, b.alone)
    .add((1 - a.lands) * (1 - b.lands), neither);
}

/** Two hits, each of which would have ended the duel alone. Either may still kill. */
export function bothHit(a: Blade, b: Blade, winner: Seat | null): Odds {
  const odds = new Odds();
  if (winner) odds[winner === 'a' ? 'win' : 'loss'] = 1;
  odds.diesA = b.alone.diesA;
  odds.diesB = a.alone.diesB;
  return odds;
}
