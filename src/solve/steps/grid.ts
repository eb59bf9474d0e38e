import { range } from '../../common/lists.ts';
import { memo } from '../../common/memo.ts';
import type { Distribution } from '../../dice/distribution.ts';
import type { Pair, Seat } from '../../game/index.ts';
import { sideOf, TIE, type Vector, zeros } from '../vector.ts';
import { chancesOf, middleOf, type RerollOption, sorted, type Thresholds } from './rerolls.ts';

/** The bands of one side's totals, and the total that stands for each. */
export interface Axis {
  readonly thresholds: Thresholds;
  readonly totals: readonly number[];
}

/** From the least total of the plain roll to the most that rerolls can make of it. */
export const axisOf = memo(
  (plain: Distribution, best: Distribution, tn: number, bands: number, tail: number): Axis => {
    const low = plain.rarelyBelow(tail);
    const high = best.rarelyAbove(tail);
    const step = Math.max(1, Math.ceil((high - low + 1) / bands));
    const thresholds = sorted([tn, ...range(1, (high - low) / step).map((at) => low + at * step)]);
    const lowest = Math.min(low + (step >> 1), (thresholds[1] ?? low + step) - 1);
    return { thresholds, totals: thresholds.map((_, band) => (band ? middleOf(thresholds, band) : lowest)) };
  },
);

/** Grids are large and short-lived, so their arrays are used again. */
const spare: Float64Array[] = [];

/** The worth of a contest for each pair of totals: figure by figure, A's bands, and within each B's. */
export class Grid {
  private readonly cells: Float64Array;
  private readonly size: number;

  /** `outcomes` gives each cell's place among the `values`. */
  constructor(
    private readonly axes: Pair<Axis>,
    private readonly width: number,
    outcomes: Uint16Array,
    values: readonly Vector[],
  ) {
    const size = outcomes.length;
    const found = spare.pop();
    const cells = found && found.length >= size * width ? found : new Float64Array(size * width);
    const figures = new Float64Array(values.length);
    for (let figure = 0, start = 0; figure < width; figure++, start += size) {
      for (let index = 0; index < figures.length; index++) figures[index] = values[index]?.[figure] ?? 0;
      for (let at = 0; at < size; at++) cells[start + at] = figures[outcomes[at] as number] as number;
    }
    [this.cells, this.size] = [cells, size];
  }

  release(): void {
    spare.push(this.cells);
  }

  at(a: number, b: number): Vector {
    const figures = zeros(this.width);
    const cell = a * this.axes.b.thresholds.length + b;
    for (let figure = 0; figure < figures.length; figure++)
      figures[figure] = this.cells[figure * this.size + cell] as number;
    return figures;
  }

  /** Has a duelist roll again wherever that is better. `after` is the grid that he then comes to, and is used up. */
  offer(seat: Seat, { again, dice }: RerollOption, after: Grid): void {
    const { axes, width, size, cells } = this;
    const { thresholds, totals } = axes[seat];
    const [bands, columns, side] = [thresholds.length, axes.b.thresholds.length, sideOf(seat)];
    const [lines, step, lineStep] = [size / bands, seat === 'a' ? columns : 1, seat === 'a' ? 1 : columns];
    const rolled = after.cells;
    const isAdded = again !== 'higher' && again !== 'second';
    const chances = totals.map((total, band) =>
      isAdded || !band ? chancesOf(thresholds, dice, isAdded ? total : 0) : [],
    );
    for (let figure = 0; figure < width; figure++)
      for (let line = 0; line < lines; line++) {
        const start = figure * size + line * lineStep;
        if (isAdded) addDice(rolled, start, step, chances);
        else rollAgain(rolled, start, step, chances[0] as number[], again === 'higher');
      }
    for (let at = 0; at < size; at++) {
      if (side * ((rolled[at] as number) - (cells[at] as number)) <= TIE) continue;
      for (let each = at; each < size * width; each += size) cells[each] = rolled[each] as number;
    }
    after.release();
  }

  /** Takes the other's cells from this band of B's up, in each of A's. The other is used up. */
  takeFrom(other: Grid, from: (a: number) => number): void {
    const { size, width, axes } = this;
    const columns = axes.b.thresholds.length;
    for (let row = 0; row < size; row += columns)
      for (let start = row, first = from(row / columns); start < size * width; start += size)
        this.cells.set(other.cells.subarray(start + first, start + columns), start + first);
    other.release();
  }

  /** For each of one duelist's bands, the mean over the other's totals. */
  rows(seat: Seat, foes: Distribution): Vector[] {
    const { axes, size, cells } = this;
    const columns = axes.b.thresholds.length;
    const chances = chancesOf(axes[seat === 'a' ? 'b' : 'a'].thresholds, foes);
    const [own, step] = seat === 'a' ? [columns, 1] : [1, columns];
    const [first, last] = [chances.findIndex(Boolean), chances.findLastIndex(Boolean)];
    return axes[seat].thresholds.map((_, band) => {
      const row = zeros(this.width);
      for (let figure = 0; figure < row.length; figure++) {
        let mean = 0;
        for (let at = first, cell = figure * size + band * own + first * step; at <= last; at++, cell += step)
          mean += (chances[at] as number) * (cells[cell] as number);
        row[figure] = mean;
      }
      return row;
    });
  }
}

/** Each of these turns a line of the worth of each total into the worth of rolling again from it. */
function rollAgain(
  line: Float64Array,
  start: number,
  step: number,
  chances: readonly number[],
  keepsHigher: boolean,
): void {
  let higher = 0;
  let stays = 1;
  for (let band = chances.length - 1, at = start + band * step; band >= 0; band--, at -= step) {
    const own = line[at] as number;
    line[at] = higher + stays * own;
    higher += (chances[band] as number) * own;
    stays -= chances[band] as number;
  }
  for (let band = 0; !keepsHigher && band < chances.length; band++) line[start + band * step] = higher;
}

function addDice(
  line: Float64Array,
  start: number,
  step: number,
  chances: readonly (readonly number[])[],
): void {
  for (let band = 0; band < chances.length; band++) {
    const from = chances[band] as readonly number[];
    let mean = 0;
    for (let to = band; to < from.length; to++)
      mean += (from[to] as number) * (line[start + to * step] as number);
    line[start + band * step] = mean;
  }
}
