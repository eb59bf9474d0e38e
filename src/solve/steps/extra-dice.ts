import { range } from '../../common/lists.ts';
import { memo, weakMemo } from '../../common/memo.ts';
import { certainly, type Distribution, distributionOf } from '../../dice/distribution.ts';
import { EXTRA_DIE, type Seat } from '../../game/index.ts';
import { sideOf, TIE, type Vector, zeros } from '../vector.ts';
import type { ByPoints, Walk } from '../walk.ts';
import { bandOf, chancesOf, middleOf, type Thresholds } from './rerolls.ts';

/** A total with so many extra dice added to it. */
export const withDice: (totals: Distribution, dice: number) => Distribution = memo(
  (totals: Distribution, dice: number) =>
    dice ? withDice(totals, dice - 1).plus(distributionOf(EXTRA_DIE)) : totals,
);

export function extraDice(dice: number): Distribution {
  return withDice(certainly(0), dice);
}

/** A roll on which points buy dice, one at a time and only where that pays. */
export class ExtraDiceSolver {
  private readonly lanes: ByPoints;
  private readonly side: number;

  /** No dice are bought for a total of `enough` or more. */
  constructor(
    private readonly walk: Walk,
    seat: Seat,
    private readonly thresholds: Thresholds,
    private readonly enough: number,
    rows: () => readonly Vector[],
  ) {
    this.lanes = walk.byPoints(seat, rows);
    this.side = sideOf(seat);
  }

  rows(): Vector[] {
    const { thresholds, walk } = this;
    const rows = thresholds.map(() => zeros(walk.length));
    for (let figure = 0; figure < walk.table.width; figure++) {
      const first = this.solve(figure);
      for (let entry = 0, at = first; entry < walk.entries; entry++)
        for (const row of rows) row[figure * walk.entries + entry] = best[at++] as number;
    }
    return rows;
  }

  expected(totals: Distribution): Vector {
    const { thresholds, walk } = this;
    if (walk.resolution.isExact && this.hasNothingToSaveFor()) return this.buyingAll(totals);
    const sum = zeros(walk.length);
    const chances = chancesOf(thresholds, totals);
    for (let figure = 0; figure < walk.table.width; figure++)
      weigh(sum, figure * walk.entries, walk.entries, chances, this.solve(figure));
    return sum;
  }

  /**
   * Works out one figure for each lane and band, up from no points, and says where the walk's own entries start. The
   * score comes first, and the other figures follow its choices.
   */
  private solve(figure: number): number {
    const { walk, thresholds, side, enough } = this;
    const { rows: all, fewer } = this.lanes;
    const bands = thresholds.length;
    const open = enough > (thresholds[bands - 1] as number) ? bands - 1 : bandOf(thresholds, enough);
    const moves = thresholds[bands - 1] === bands - 1 ? undefined : movesOf(thresholds);
    if (best.length < (fewer.length + 1) * bands)
      [best, buys] = [new Float64Array(4 * fewer.length * bands), new Uint8Array(4 * fewer.length * bands)];
    const values = best;
    const choices = buys;
    const bought = fewer.length * bands;
    for (let lane = 0, own = 0; lane < fewer.length; lane++, own += bands) {
      const rows = all[all.length > 1 ? lane : 0] as readonly Vector[];
      const at = figure * walk.entries + (all.length > 1 ? 0 : lane);
      const poorer = (fewer[lane] as number) * bands;
      for (let band = 0; band < bands; band++) values[own + band] = (rows[band] as Vector)[at] as number;
      if (poorer < 0) continue;
      if (!moves) addDie(values, poorer, bought, bands);
      for (let band = 0; band < open; band++) {
        let worth = moves ? 0 : (values[bought + band] as number);
        if (moves)
          for (let to = band; to < bands; to++)
            worth += (moves[band * bands + to] as number) * (values[poorer + to] as number);
        if (!figure) choices[own + band] = side * (worth - (values[own + band] as number)) > TIE ? 1 : 0;
        if (choices[own + band]) values[own + band] = worth;
      }
    }
    walk.spend(bands * (moves ? 1 + bands / 4 : 3), fewer.length);
    return (fewer.length - walk.entries) * bands;
  }

  /** Whether points are worth nothing afterwards, and each band is either better than the last or just the same. */
  private hasNothingToSaveFor(): boolean {
    const {
      rows: [rows = [], more],
      fewer,
    } = this.lanes;
    const { walk, side, thresholds, enough } = this;
    const { entries } = walk;
    for (let band = 0; !more && band < rows.length; band++) {
      const [row, lower] = [rows[band], rows[band - 1] ?? rows[band]] as [Vector, Vector];
      for (let entry = 0; entry < entries && (!band || row !== lower); entry++) {
        const toPoorer = (fewer[entry] as number) < 0 ? 0 : (fewer[entry] as number) - entry;
        const isBetter =
          side * ((row[entry] as number) - (lower[entry] as number)) > TIE &&
          (thresholds[band] as number) <= enough;
        for (let at = entry; at < row.length; at += entries) {
          const figure = row[at] as number;
          if (Math.abs(figure - (row[at + toPoorer] as number)) > SAME) return false;
          if (!isBetter && Math.abs(figure - (lower[at] as number)) > SAME) return false;
        }
      }
    }
    return !more;
  }

  /** The worth of buying dice for as long as there are points, with none of them paid for. */
  buyingAll(totals: Distribution): Vector {
    const {
      rows: [rows = []],
      fewer,
    } = this.lanes;
    const { thresholds, walk } = this;
    const [sum, held] = [zeros(walk.length), heldBy(fewer)];
    const bought = range(0, held.at(-1) as number).map((dice) => withDice(totals, dice));
    for (let band = 0, low = 0; band < rows.length; band++) {
      const row = rows[band] as Vector;
      if (row === rows[band + 1]) continue;
      const high = thresholds[band + 1] ?? Number.POSITIVE_INFINITY;
      const chances = bought.map((each) => each.between(low, high));
      for (let at = 0; at < sum.length; at++)
        sum[at] =
          (sum[at] as number) + (chances[held[at % walk.entries] as number] as number) * (row[at] as number);
      walk.spend(4);
      low = high;
    }
    return sum;
  }
}

/** Figures that go with equal scores can differ by a few times as much as those may. */
const SAME = 4 * TIE;

/** The points in each lane. */
const heldBy = weakMemo((fewer: readonly number[]): number[] => {
  const held: number[] = [];
  for (const poorer of fewer) held.push(poorer < 0 ? 0 : (held[poorer] as number) + 1);
  return held;
});

let best = new Float64Array(0);
let buys = new Uint8Array(0);

function weigh(sum: Vector, first: number, entries: number, chances: readonly number[], from: number): void {
  const values = best;
  for (let entry = first, at = from; entry < first + entries; entry++) {
    let mean = 0;
    for (let band = 0; band < chances.length; band++)
      mean += (chances[band] as number) * (values[at++] as number);
    sum[entry] = mean;
  }
}

/** The chance that one die takes each band to each band, row by row. */
const movesOf = memo(
  (thresholds: Thresholds): Float64Array =>
    Float64Array.from(
      thresholds.flatMap((low, from) => {
        // Most of the lowest band's totals are in its upper half.
        const high = thresholds[from + 1] ?? low + 1;
        const totals = from
          ? [low, middleOf(thresholds, from), high - 1]
          : [Math.max(0, Math.min(high - 4, Math.round(0.7 * high)))];
        const reaches = (threshold: number = Number.POSITIVE_INFINITY): number =>
          totals.reduce((all, total) => all + extraDice(1).atLeast(threshold - total), 0) / totals.length;
        return thresholds.map((threshold, to) =>
          to < from ? 0 : reaches(threshold) - reaches(thresholds[to + 1]),
        );
      }),
    ),
);

/** With a band for each total, the faces 1 to 9 are a window that slides down, and a 10 is the same die 10 higher. */
function addDie(best: Float64Array, from: number, to: number, bands: number): void {
  const top = bands - 1;
  let window = 9 * (best[from + top] as number);
  best[to + top] = best[from + top] as number;
  for (let band = top - 1; band >= 0; band--) {
    best[to + band] = 0.1 * (window + (best[to + Math.min(top, band + 10)] as number));
    window += (best[from + band] as number) - (best[from + Math.min(top, band + 9)] as number);
  }
}
