import type { Distribution } from '../../dice/distribution.ts';
import type { Pair } from '../../game/seat.ts';
import type { Contest, Outcome } from '../../game/step.ts';

/** One side of a contest, as far as chance goes. */
export interface Rolling {
  readonly totals: Distribution;
  readonly tn: number;
  readonly handicap: number;
}

export interface Likelihood {
  readonly outcome: Outcome;
  readonly chance: number;
}

/** Each outcome of a contest that the rule tells apart, with the bands in rising order. */
export function outcomesOf(
  { countsSuccess, band }: Pick<Contest, 'countsSuccess' | 'band'>,
  { a, b }: Pair<Rolling>,
): Likelihood[] {
  const found: Likelihood[] = [];
  const bands = bandsOf(band, a, b);
  for (const [successA, lowA, highA] of rangesOf(a, countsSuccess)) {
    for (const [successB, lowB, highB] of rangesOf(b, countsSuccess)) {
      const success = { a: successA, b: successB };
      const both = a.totals.between(lowA, highA) * b.totals.between(lowB, highB);
      const ahead = (lead: number): number => chanceAhead(a.totals, lowA, highA, b.totals, lowB, highB, lead);
      let reached = both;
      for (const [index, { band }] of bands.entries()) {
        const next = bands[index + 1];
        const beyond = next ? ahead(next.from) : 0;
        if (reached > beyond) found.push({ outcome: { success, band }, chance: reached - beyond });
        reached = beyond;
      }
    }
  }
  return found;
}

/** The chance that both totals are in their ranges, with A's ahead by `lead` or more. */
function chanceAhead(
  a: Distribution,
  lowA: number,
  highA: number,
  b: Distribution,
  lowB: number,
  highB: number,
  lead: number,
): number {
  const { tail } = a;
  const { chances } = b;
  const above = a.atLeast(highA);
  const end = Math.min(highB, chances.length, Math.min(highA, tail.length) - lead);
  const start = Math.min(end, Math.max(lowB, lowA - lead));
  let chance = b.between(lowB, start) * a.between(lowA, highA);
  for (let total = Math.max(start, lowB); total < end; total++)
    chance += (chances[total] as number) * ((tail[total + lead] as number) - above);
  return chance;
}

function rangesOf(
  { tn }: Rolling,
  countsSuccess: boolean = false,
): [success: boolean, low: number, high: number][] {
  const all = Number.POSITIVE_INFINITY;
  return countsSuccess
    ? [
        [true, tn, all],
        [false, 0, tn],
      ]
    : [[true, 0, all]];
}

/** Each band, and the least lead of A's dice over B's that is in it. */
function bandsOf(bandOf: Contest['band'], a: Rolling, b: Rolling): { band: number; from: number }[] {
  if (!bandOf) return [{ band: 0, from: 0 }];
  const bands: { band: number; from: number }[] = [];
  for (let from = -b.totals.chances.length; from < a.totals.chances.length; from++) {
    const band = bandOf(from - a.handicap + b.handicap);
    if (band !== bands.at(-1)?.band) bands.push({ band, from });
  }
  return bands;
}
