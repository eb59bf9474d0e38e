import type { Seat } from '../game/index.ts';

/** Scores this close are equal. */
export const TIE = 1e-12;

/** Unlike 0, it is stored as a fraction from the start, so that optimised code is not thrown away at the first sum. */
const NONE = -0;

/** The chances of each ending, as A sees them. Whatever is neither a win nor a loss is a draw. */
export class Odds {
  win = NONE;
  loss = NONE;
  diesA = NONE;
  diesB = NONE;
  /** The part of the draws that comes of the limit on rounds without a hit. It is kept only while a round is solved. */
  stalls = NONE;

  /** For building a sum. The shared results of a solver are never added to. */
  add(chance: number, odds: Odds): this {
    this.win += chance * odds.win;
    this.loss += chance * odds.loss;
    this.diesA += chance * odds.diesA;
    this.diesB += chance * odds.diesB;
    this.stalls += chance * odds.stalls;
    return this;
  }

  clear(): this {
    this.win = this.loss = this.diesA = this.diesB = this.stalls = 0;
    return this;
  }

  /** The chance to win, plus half the chance to draw. */
  score(seat: Seat): number {
    return (1 + (seat === 'a' ? this.win - this.loss : this.loss - this.win)) / 2;
  }
}

export const DRAW: Odds = new Odds();

export function endingIn(winner: Seat | null, dead: readonly Seat[]): Odds {
  const odds = new Odds();
  odds.win = Number(winner === 'a');
  odds.loss = Number(winner === 'b');
  odds.diesA = Number(dead.includes('a'));
  odds.diesB = Number(dead.includes('b'));
  return odds;
}

export function isBetter(seat: Seat, odds: Odds, than: Odds): boolean {
  return odds.score(seat) > than.score(seat) + TIE;
}

/** Anything that has odds. They are added to a sum, weighted by a chance, so that most steps need make no new ones. */
export interface Valued {
  addTo(sum: Odds, chance: number): void;
}

export function oddsOf(valued: Valued): Odds {
  const odds = new Odds();
  valued.addTo(odds, 1);
  return odds;
}
