import type { Seat } from '../game/seat.ts';
import { isBetter, type Odds } from './odds.ts';

/** One option, weighed. Options come thriftiest first, so that the first of equals is the one to take. */
export interface Weighed {
  readonly id: string;
  readonly odds: Odds;
  /** Where both declare in secret, how often best play takes it. */
  readonly mix?: number;
  /** Breaks a tie between equal odds. */
  readonly merit?: number;
  /** The numbers behind the reason, kept apart so that they can be averaged over guessed sheets. */
  readonly figures: readonly number[];
  why(figures: readonly number[]): string;
}

export function weighedPlainly(id: string, odds: Odds, reason: string): Weighed {
  return { id, odds, figures: [], why: () => reason };
}

export function bestOption(seat: Seat, options: readonly Weighed[]): string {
  return options.reduce((best, next) => (isBetter(seat, next.odds, best.odds) ? next : best)).id;
}
