import type { Pair, Seat } from '../../kernel/seat.ts';

/** A round of the ordinary fight. */
export interface Round {
  readonly number: number;
  readonly faster: Seat;
  readonly fullAttack: Pair<boolean>;
}
