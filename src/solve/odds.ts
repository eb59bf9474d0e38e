import type { Seat } from '../game/index.ts';
import { TIE, type Vector } from './vector.ts';

export { TIE };

/** The chances of each ending, as A sees them. Whatever is neither a win nor a loss is a draw. */
export class Odds {
  constructor(
    public win: number = 0,
    public loss: number = 0,
    public diesA: number = 0,
    public diesB: number = 0,
  ) {}

  /** For building a sum. */
  add(chance: number, odds: Odds): this {
    this.win += chance * odds.win;
    this.loss += chance * odds.loss;
    this.diesA += chance * odds.diesA;
    this.diesB += chance * odds.diesB;
    return this;
  }

  /** With so much of A's losses turned into wins, each as deadly as the rest. */
  shifted(by: number): Odds {
    const { win, loss, diesA, diesB } = this;
    const moved = Math.max(-win, Math.min(loss, by));
    return new Odds(
      win + moved,
      loss - moved,
      diesA * (1 - moved / (loss || 1)),
      diesB * (1 + moved / (win || 1)),
    );
  }

  /** The chance to win, plus half the chance to draw. */
  score(seat: Seat): number {
    return (1 + (seat === 'a' ? this.win - this.loss : this.loss - this.win)) / 2;
  }
}

export const DRAW: Odds = new Odds();

export function endingIn(winner: Seat | null, dead: readonly Seat[]): Odds {
  return new Odds(...[winner === 'a', winner === 'b', dead.includes('a'), dead.includes('b')].map(Number));
}

/** From a vector of one entry. An estimate can stray a little past what is possible. */
export function oddsIn(vector: Vector): Odds {
  const [score = 0, drawn = 0, diesA = 0, diesB = 0] = vector.map((each) => Math.max(0, Math.min(1, each)));
  const draw = Math.min(drawn, 2 * score, 2 - 2 * score);
  return new Odds(score - draw / 2, 1 - score - draw / 2, diesA, diesB);
}

export function isBetter(seat: Seat, odds: Odds, than: Odds): boolean {
  return odds.score(seat) > than.score(seat) + TIE;
}
