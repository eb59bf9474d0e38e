import type { Distribution } from '../../dice/distribution.ts';
import type { Pair } from '../../game/seat.ts';
import type { Contest, Outcome } from '../../game/step.ts';

/** One side of a contest, as far as chance goes. */
export interface Rolling {
  readonly totals: Distribution;
  readonly tn: number;
  readonly handicap: number;
}

/** An outcome of a contest. Its chance is summed only when asked for, since far bands seldom are. */
export class Likelihood {
  readonly outcome: Outcome;
  /** The same successes, in the next band up. */
  private readonly above: Likelihood | undefined;
  private readonly chanceFrom: (lead: number) => number;
  private readonly lead: number;
  private known = -1;

  constructor(
    outcome: Outcome,
    lead: number,
    above: Likelihood | undefined,
    chanceFrom: (lead: number) => number,
  ) {
    this.outcome = outcome;
    this.lead = lead;
    this.above = above;
    this.chanceFrom = chanceFrom;
  }

  /** The chance of this band or a higher one. */
  get atLeast(): number {
    if (this.known < 0) this.known = this.chanceFrom(this.lead);
    return this.known;
  }

  get chance(): number {
    return Math.max(0, this.atLeast - (this.above?.atLeast ?? 0));
  }
}

/** Each outcome that the rule tells apart, from A's greatest lead down. */
export function outcomesOf(
  { countsSuccess, band }: Pick<Contest, 'countsSuccess' | 'band'>,
  { a, b }: Pair<Rolling>,
): Likelihood[] {
  const found: Likelihood[] = [];
  const bands = bandsOf(band, a, b).reverse();
  for (const rangeA of rangesOf(a, countsSuccess)) {
    for (const rangeB of rangesOf(b, countsSuccess)) {
      const success = { a: rangeA.success, b: rangeB.success };
      const chanceFrom = (lead: number): number => chanceAhead(a.totals, rangeA, b.totals, rangeB, lead);
      let above: Likelihood | undefined;
      for (const { band, from } of bands) {
        above = new Likelihood({ success, band }, from, above, chanceFrom);
        found.push(above);
      }
    }
  }
  return found;
}

interface Range {
  readonly success: boolean;
  readonly low: number;
  readonly high: number;
}

/** The chance that both totals are in their ranges, with A's ahead by `lead` or more. */
function chanceAhead(a: Distribution, rangeA: Range, b: Distribution, rangeB: Range, lead: number): number {
  const { tail } = a;
  const { chances } = b;
  const above = a.atLeast(rangeA.high);
  const end = Math.min(rangeB.high, chances.length, Math.min(rangeA.high, tail.length) - lead);
  const start = Math.min(end, Math.max(rangeB.low, rangeA.low - lead));
  let chance = b.between(rangeB.low, start) * a.between(rangeA.low, rangeA.high);
  for (let total = Math.max(start, rangeB.low); total < end; total++)
    chance += (chances[total] as number) * ((tail[total + lead] as number) - above);
  return chance;
}

function rangesOf({ tn, totals }: Rolling, countsSuccess: boolean = false): Range[] {
  const high = totals.chances.length;
  if (!countsSuccess) return [{ success: true, low: 0, high }];
  return [
    { success: true, low: tn, high: Math.max(tn, high) },
    { success: false, low: 0, high: tn },
  ];
}

/** Each band, and the least lead of A's dice over B's that is in it. */
function bandsOf(bandOf: Contest['band'], a: Rolling, b: Rolling): { band: number; from: number }[] {
  if (!bandOf) return [{ band: 0, from: -b.totals.chances.length }];
  const bands: { band: number; from: number }[] = [];
  for (let from = -b.totals.chances.length; from < a.totals.chances.length; from++) {
    const band = bandOf(from - a.handicap + b.handicap);
    if (band !== bands.at(-1)?.band) bands.push({ band, from });
  }
  return bands;
}
