import type { Distribution, Range } from '../../dice/distribution.ts';
import type { Contest, Outcome, Pair } from '../../game/index.ts';

/** One side of a contest, as far as chance goes. */
export interface Rolling {
  readonly totals: Distribution;
  readonly tn: number;
  readonly handicap: number;
}

/** An outcome of a contest. Its chance is summed only when asked for, since far bands seldom are. */
export class Likelihood {
  private known = -1;

  /** `above` has the same successes, in the next band up. */
  constructor(
    readonly outcome: Outcome,
    private readonly lead: number,
    private readonly above: Likelihood | undefined,
    private readonly chanceFrom: (lead: number) => number,
  ) {}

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
      const chanceFrom = (lead: number): number => a.totals.leads(b.totals, lead, rangeA, rangeB);
      let above: Likelihood | undefined;
      for (const { band, from } of bands) {
        above = new Likelihood({ success, band }, from, above, chanceFrom);
        found.push(above);
      }
    }
  }
  return found;
}

function rangesOf({ tn, totals }: Rolling, countsSuccess: boolean = false): (Range & { success: boolean })[] {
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
