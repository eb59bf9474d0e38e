import { certainly, type Distribution, distributionOf, type Range } from '../../dice/distribution.ts';
import {
  type Attempt,
  type Contest,
  type ContestOutcome,
  diceOf,
  type Game,
  type Pair,
  pair,
  type Seat,
  sumOf,
  tnOf,
} from '../../game/index.ts';

/** One side of a contest, without what may be done about its total. */
export interface SideTotals {
  readonly totals: Distribution;
  readonly tn: number;
  readonly handicap: number;
}

export function sideIn({ tenDice }: Game, attempt: Attempt | undefined): SideTotals {
  if (!attempt) return { totals: certainly(0), tn: 1, handicap: 0 };
  const { roll, target, raises, handicap } = attempt;
  return {
    totals: distributionOf(diceOf(roll, tenDice)),
    tn: tnOf(target, raises),
    handicap: sumOf(handicap),
  };
}

/** The outcomes that a contest's rule tells apart, and which of them each pair of totals comes to. */
export class Outcomes {
  readonly all: ContestOutcome[] = [];
  /** The least lead of A's dice in each band, and the band of each lead from the least up. */
  private readonly leads: number[] = [];
  private readonly bands: Uint16Array;
  private readonly tnA: number;
  private readonly tnB: number;
  private readonly least: number;

  /** A lead beyond the reach of either counts as the furthest that is within it. */
  constructor(
    private readonly step: Pick<Contest, 'countsSuccess' | 'band' | 'winner'>,
    private readonly sides: Pair<SideTotals>,
    reach: Pair<number> = pair((seat) => sides[seat].totals.chances.length),
  ) {
    const { band, countsSuccess } = step;
    const named: number[] = [];
    [this.bands, this.least] = [new Uint16Array(reach.a + reach.b + 1), -reach.b];
    for (let lead = -reach.b; lead <= reach.a; lead++) {
      const name = band?.(lead - sides.a.handicap + sides.b.handicap) ?? 0;
      if (name !== named.at(-1)) {
        named.push(name);
        this.leads.push(lead);
      }
      this.bands[lead + reach.b] = named.length - 1;
    }
    [this.tnA, this.tnB] = countsSuccess ? [sides.a.tn, sides.b.tn] : [0, 0];
    for (const a of countsSuccess ? [true, false] : [true])
      for (const b of countsSuccess ? [true, false] : [true])
        for (const name of named) this.all.push({ success: { a, b }, band: name });
  }

  indexOf(a: number, b: number): number {
    return ((a < this.tnA ? 2 : 0) + (b < this.tnB ? 1 : 0)) * this.leads.length + this.bandOf(a - b);
  }

  /** The least total of this duelist's that comes to the same outcome as this one, against a total of the other's. */
  lowestAlike(seat: Seat, total: number, against: number): number {
    const { leads } = this;
    const tn = seat === 'a' ? this.tnA : this.tnB;
    const band = this.bandOf(seat === 'a' ? total - against : against - total);
    const isLast = band === (seat === 'a' ? 0 : leads.length - 1);
    const byLead = isLast
      ? 0
      : seat === 'a'
        ? against + (leads[band] as number)
        : against - (leads[band + 1] as number) + 1;
    return Math.max(byLead, total < tn ? 0 : tn);
  }

  private bandOf(lead: number): number {
    const at = lead - this.least;
    return at < 0 ? 0 : at < this.bands.length ? (this.bands[at] as number) : this.leads.length - 1;
  }

  /** The chance of each, if these totals stand. */
  chances(a: Distribution = this.sides.a.totals, b: Distribution = this.sides.b.totals): number[] {
    const { leads, tnA, tnB } = this;
    const rangeOf = (tn: number, success: boolean): Range =>
      success ? { low: tn, high: ANY } : { low: 0, high: tn };
    let from = 0;
    return this.all.map(({ success }, index) => {
      const band = index % leads.length;
      const [own, others] = [rangeOf(tnA, success.a), rangeOf(tnB, success.b)];
      const atLeast = band ? from : a.between(own.low, own.high) * b.between(others.low, others.high);
      from = band + 1 < leads.length ? a.leads(b, leads[band + 1] as number, own, others) : 0;
      return Math.max(0, atLeast - from);
    });
  }

  /** Each that can come about, with its chance. */
  likely(): { outcome: ContestOutcome; chance: number }[] {
    return this.chances().flatMap((chance, index) =>
      chance ? [{ outcome: this.all[index] as ContestOutcome, chance }] : [],
    );
  }

  /** The chance that each has the better of it. */
  winning(a?: Distribution, b?: Distribution): Pair<number> {
    const wins = { a: 0, b: 0 };
    for (const [index, chance] of this.chances(a, b).entries()) {
      const winner = this.step.winner?.(this.all[index] as ContestOutcome);
      if (winner) wins[winner] += chance;
    }
    return wins;
  }
}

const ANY = 100_000;
const ANY_TOTAL: Range = { low: 0, high: ANY };

/** The least lead of one roll over another that is passed no more often than this. */
export function reachOf(own: Distribution, foes: Distribution, rarely: number): number {
  let [low, high] = [0, own.chances.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (own.leads(foes, middle + 1, ANY_TOTAL, ANY_TOTAL) > rarely) low = middle + 1;
    else high = middle;
  }
  return low;
}
