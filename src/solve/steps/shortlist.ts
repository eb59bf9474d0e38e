import type { ValueTable } from '../table.ts';
import { better, greatestGain, type Vector } from '../vector.ts';

/** A table tries every option so many times at first, and after that once in so many. */
const TRIALS = { first: 8, every: 17 };
/** The share of a table's tolerance that an option must gain to be listed. */
const WORTH_LISTING = 0.5;

/**
 * A turn of a fight has dozens of options, and most are never the best. So a table tries those that have been needed
 * somewhere in a choice among the same options. The duels that are played by it still weigh them all.
 */
export class Shortlist {
  /** By their places among the options. */
  readonly listed = new Set([0]);
  private readonly times = new WeakMap<ValueTable, number>();

  isDueATrial(table: ValueTable): boolean {
    const times = this.times.get(table) ?? 0;
    this.times.set(table, times + 1);
    return !table.isFixed && (times <= TRIALS.first || times % TRIALS.every === 0);
  }

  /** Lists whichever adds most to the best of those that are listed, for as long as any adds enough. */
  widen({ resolution, space }: ValueTable, side: number, best: Vector, tried: Map<number, Vector>): void {
    for (let have = best; ; ) {
      const gains = [...tried].map(([at, worth]) => ({
        at,
        worth,
        gain: greatestGain(side, space.entries, have, worth),
      }));
      const [most] = gains.sort((x, y) => y.gain - x.gain);
      if (!most || most.gain <= WORTH_LISTING * resolution.tolerance) return;
      this.listed.add(most.at);
      have = better(side, space.entries, have, most.worth);
    }
  }
}
