import { statOf } from '../game/index.ts';
import type { Scale } from './scale.ts';
import type { Slot } from './slots.ts';
import type { ValueTable } from './table.ts';

/** What a cell that is still to come takes, beside those so far. An exact table's first cells are its dearest. */
const LATER_CELLS = { exact: 0.6, estimate: 1.1 };
const CHECKED_EVERY = 256;

/** The cells that a table has settled show soon enough whether all of them can be afforded. */
export class Pace {
  private readonly settled = new Set<string>();
  private values = 0;
  /** The work that had been done when the first round was met, apart from asking the rules. */
  private workBefore: number | undefined;
  /** The wounds that make its cells. There are none until a round starts with other wounds than the sheets have. */
  private carried: readonly Slot[] = [];

  constructor(private readonly table: ValueTable) {}

  noteStart(amounts: readonly number[]): void {
    const { graph, resolution } = this.table;
    const wounds = graph.slots.all.filter(({ bit }) => bit & graph.slots.wounded);
    this.workBefore ??= graph.budget.solving;
    // An estimate settles together all the amounts of wounds that may clear.
    if (wounds.some((slot) => amounts[slot.at] !== this.atFirst(slot)))
      this.carried = wounds.filter(({ counter }) => resolution.isExact || !counter.clearedBy);
  }

  noteSettled(amounts: readonly number[]): void {
    this.settled.add(`${this.carried.map(({ at }) => amounts[at])}`);
  }

  /** The first cell alone can be long in settling. */
  noteValue(): void {
    if (++this.values % CHECKED_EVERY === 0) this.check();
  }

  check(): void {
    const { graph, scales, resolution } = this.table;
    const cells = this.carried.reduce((all, slot) => {
      const { marks, fell } = scales[slot.at] as Scale;
      return all * marks.filter((mark) => mark >= this.atFirst(slot) && mark < fell).length;
    }, 1);
    const { size } = this.settled;
    const each = (graph.budget.solving - (this.workBefore ?? 0)) / (size + 3);
    graph.budget.expect(each * (cells - size) * LATER_CELLS[resolution.isExact ? 'exact' : 'estimate']);
  }

  private atFirst({ seat, counter }: Slot): number {
    return statOf(this.table.graph.matchup.sheets[seat], counter.key);
  }
}
