import { type Pair, pair, type Seat } from '../game/seat.ts';

/** Scores this close are equal. */
export const TIE = 1e-12;

/** The chances of each ending, as A sees them. Whatever is neither a win nor a loss is a draw. */
export class Odds {
  win = 0;
  loss = 0;
  diesA = 0;
  diesB = 0;

  /** For building a sum. The shared results of a solver are never added to. */
  add(chance: number, odds: Odds): this {
    this.win += chance * odds.win;
    this.loss += chance * odds.loss;
    this.diesA += chance * odds.diesA;
    this.diesB += chance * odds.diesB;
    return this;
  }

  /** The chance to win, plus half the chance to draw. */
  score(seat: Seat): number {
    return (1 + (seat === 'a' ? this.win - this.loss : this.loss - this.win)) / 2;
  }
}

export const DRAW: Odds = new Odds();

export function victory(winner: Seat, loserDies: number): Odds {
  const odds = new Odds();
  odds[winner === 'a' ? 'win' : 'loss'] = 1;
  odds[winner === 'a' ? 'diesB' : 'diesA'] = loserDies;
  return odds;
}

/** A victory over one who dies. */
export const KILLS: Pair<Odds> = pair((seat) => victory(seat, 1));

/** `yes` with this chance, and otherwise `no`. */
export function either(chance: number, yes: Odds, no: Odds): Odds {
  return new Odds().add(chance, yes).add(1 - chance, no);
}

/** One roll's two outcomes. Options are compared in this form, so that only the best is ever summed. */
export interface Gamble {
  readonly chance: number;
  readonly yes: Odds;
  readonly no: Odds;
}

export function worthOf(seat: Seat, { chance, yes, no }: Gamble): number {
  return chance * yes.score(seat) + (1 - chance) * no.score(seat);
}

export function oddsOf({ chance, yes, no }: Gamble): Odds {
  return either(chance, yes, no);
}

export function bestGamble(seat: Seat, gambles: readonly Gamble[]): Odds {
  return oddsOf(
    gambles.reduce((best, next) => (worthOf(seat, next) > worthOf(seat, best) + TIE ? next : best)),
  );
}

/** The best for a seat. Of equals, the first is taken, so list the thriftier first. */
export function bestFor(seat: Seat, candidates: readonly Odds[]): Odds {
  return candidates.reduce((best, next) => (isBetter(seat, next, best) ? next : best));
}

export function isBetter(seat: Seat, odds: Odds, than: Odds): boolean {
  return odds.score(seat) > than.score(seat) + TIE;
}

/** The chance that A takes a tie that goes to this seat, or else to a die. */
export function chanceOfA(leader: Seat | null): number {
  return leader ? Number(leader === 'a') : 0.5;
}
