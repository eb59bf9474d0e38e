import { other, type Seat } from '../game/seat.ts';
import type { Odds } from '../solve/odds.ts';

/** The odds as one duelist sees them. */
export interface Chances {
  /** The chance to win, plus half the chance to draw. */
  readonly score: number;
  readonly win: number;
  readonly draw: number;
  readonly loss: number;
  readonly dies: number;
  readonly kills: number;
}

/** Sums of many chances stray from 0 and 1 by a few parts in 1e15, which is only noise. */
function tidy(chance: number): number {
  return chance < 1e-13 ? 0 : chance > 1 - 1e-13 ? 1 : chance;
}

export function chancesFor(seat: Seat, odds: Odds): Chances {
  const wins = { a: odds.win, b: odds.loss };
  const dies = { a: odds.diesA, b: odds.diesB };
  return {
    score: tidy(odds.score(seat)),
    win: tidy(wins[seat]),
    draw: tidy(1 - odds.win - odds.loss),
    loss: tidy(wins[other(seat)]),
    dies: tidy(dies[seat]),
    kills: tidy(dies[other(seat)]),
  };
}
