import { errorOf } from './error.ts';
import { type Odds, oddsIn } from './odds.ts';
import { Sample } from './sample.ts';
import type { ValueTable } from './table.ts';
import { MOST_BYTES, type SlightOptionsWorth, type ValueTables } from './tables.ts';
import { WIDE } from './vector.ts';

/** When to stop: once the error is small enough, or else when so much work has been done. */
export interface Goal {
  readonly within?: number;
  readonly work: number;
  /** Up to this much work goes on a still smaller error, where the goal has been met with less. */
  readonly spare?: number;
  /**
   * For a single exchange, where an exact answer can take seconds and the first table is within a few tenths. Where
   * effects have uses, the answer is exact only if that is `cheap`. A `table` is exact only for a plain one.
   */
  readonly hurry?: 'cheap' | 'table';
  /** The slight options are left out, for a figure that is only set beside others like it. */
  readonly isBare?: boolean;
  /** The chance that this duel is ever fought. A figure that rests on played duels alone needs only that share of them, and its error counts for less. */
  readonly chance?: number;
}

export interface Solution {
  readonly odds: Odds;
  /** How far the score may be from that of best play. It is 0 only for an exact answer. */
  readonly error: number;
  /** What the choices were made by. */
  readonly table: ValueTable;
}

/** The error that is usually aimed at, the one for a duel that no table can follow in full, and one that the first table may meet. */
const WITHIN = { usual: 0.005, simplified: 0.01, loose: 0.02, least: 0.001 };
/** The duels that are played whatever they cost, that show whether a table is good enough, and that a figure should rest on. */
const DUELS = { always: 20, trial: 100, fewest: 300, most: 5000 };
/** The shares of the work that may go on trying for an exact answer, on the first table, and on all of them. */
const SHARES = { exact: 0.5, first: 1.2, tables: 0.8 };
/** The first table can be several points out, so the second may take so many times the work, and its duels add so much. */
const OVERRUN = { second: 3, duels: 0.7 };
/** The work that is allowed whatever the goal: for one exchange to be exact, for a first table, and for its duels. */
const AT_LEAST = { exchange: 2.5e7, exchangeWithUses: 4e6, first: 4e6, duels: 2.5e5 };
/** An exact table for one exchange is about so many times the work of the first, and is cheap up to so much. */
const EXACT_EXCHANGE = { times: 6, cheap: 7e5 };
/** The most that the slight options have been seen to move an even duel. */
const SLIGHT_AT_MOST = { fight: 0.04, exchanges: 0.003 };
/** The chances of a draw and of dying are held to this standard error, beside the goal's error. */
const REST = 0.7;

/** Exact if a table can be. Otherwise it is the mean of duels played by the last of ever finer tables. */
export function refine(
  tables: ValueTables,
  { work, within: asked, spare = 0, hurry, isBare }: Goal,
): Solution {
  const [{ budget }, { hasUses }] = [tables.graph, tables];
  if (hurry === 'table' && tables.isShort) {
    const quick = tables.plainlyExact();
    const table = quick ?? tables.first(AT_LEAST.first, WIDE);
    return { odds: oddsIn(tables.valueBy(table)), error: quick ? 0 : (asked ?? WITHIN.loose), table };
  }

  const early = hurry && hasUses && tables.isShort ? tables.first(AT_LEAST.first, WIDE) : undefined;
  const exchange = hasUses ? AT_LEAST.exchangeWithUses : AT_LEAST.exchange;
  const isCostly = early && EXACT_EXCHANGE.times * budget.work > EXACT_EXCHANGE.cheap;
  const exact = !isCostly && tables.exact(Math.max(SHARES.exact * work, tables.isShort ? exchange : 0));
  if (exact) return { odds: oddsIn(tables.valueBy(exact)), error: 0, table: exact };

  const first = early ?? tables.first(budget.work + Math.max(AT_LEAST.first, SHARES.first * work), 1);
  const within = asked ?? (first.isSimplified ? WITHIN.simplified : WITHIN.usual);
  const isClose = within < WITHIN.loose;
  const second = isClose ? tables.finer(budget.work + OVERRUN.second * work, 1) : undefined;
  const goal = { work: Math.max(work, isClose ? budget.work + OVERRUN.duels * work : 0), spare, within };
  let estimate = new Estimate(tables, second ?? first, goal);
  for (;;) {
    estimate.tryOut();
    const finer = estimate.finerTable();
    if (!finer) {
      const solution = estimate.finish(isClose && !second);
      if (isBare || !tables.graph.hasSlightOptions) return solution;
      const isWorthSolving = isClose && work > AT_LEAST.first && solution.error <= SLIGHT_AT_MOST.fight;
      const slight = isWorthSolving ? tables.slight(work) : undefined;
      return slight ? withSlight(solution, slight, tables, within, work) : widened(solution);
    }
    estimate = new Estimate(tables, finer, goal, estimate.sample);
  }
}

/** A small table gives the slight options' worth to within half either way. Where that is too wide they are solved in full, if the work allows. */
function withSlight(
  { odds, error, table }: Solution,
  slight: SlightOptionsWorth,
  tables: ValueTables,
  within: number,
  work: number,
): Solution {
  const more = Math.abs(slight.worth) / 2;
  const full = more > within && tables.withSlight(table, slight, work);
  if (!full) return { odds: odds.shifted(slight.worth), error: together(error, more), table };
  const goal = { within, work: tables.graph.budget.work + OVERRUN.duels * work, spare: 0 };
  return new Estimate(tables, full, goal).finish(false);
}

/** Where the slight options have not been valued, the error allows for them. */
function widened({ odds, error, table }: Solution): Solution {
  const score = odds.score('a');
  const most = SLIGHT_AT_MOST[table.graph.matchup.undecided === 'fight' ? 'fight' : 'exchanges'];
  return { odds, error: together(error, 2 * most * Math.sqrt(score * (1 - score))), table };
}

function together(error: number, more: number): number {
  return Math.round(1000 * Math.hypot(error, more)) / 1000;
}

/** One table's try at a goal. */
class Estimate {
  readonly sample: Sample;
  private mostWork = 0;
  /** The chances of a draw and of dying would need too many duels, unless the table had them too. */
  private needsWidth = false;

  constructor(
    private readonly tables: ValueTables,
    table: ValueTable,
    private readonly goal: Required<Pick<Goal, 'within' | 'work' | 'spare'>>,
    private readonly before?: Sample,
  ) {
    this.sample = new Sample(table, tables.position, tables.start, tables.all.length);
  }

  /** Plays on for as long as that looks a shorter way to the goal than a finer table. */
  tryOut(): void {
    const { sample, tables, goal } = this;
    this.playWhile(() => sample.duels < DUELS.trial && this.hasTime);
    this.needsWidth =
      sample.table.width === 1 &&
      sample.noiseOfRest * Math.sqrt(sample.duels / DUELS.most) > REST * goal.within;
    // A finer table has its own duels to play too.
    const isShorter = (): boolean =>
      sample.work < tables.nextWork / 5 || this.workToMeet < 2 * tables.nextWork;
    sample.playWhile(() => !this.needsWidth && this.hasTime && !this.isMet && isShorter());
  }

  finerTable(): ValueTable | undefined {
    const { sample, goal } = this;
    // Where this one could get there in the end, a finer one is worth trying only with work to spare.
    const margin = Number.isFinite(this.workToMeet) ? this.tables.nextWork : 0;
    const allowed = this.isMet
      ? goal.spare * Number(this.error > WITHIN.least)
      : SHARES.tables * goal.work - margin;
    return this.tables.finer(
      allowed,
      this.needsWidth ? WIDE : sample.table.width,
      sample.stalls > sample.duels / 100,
    );
  }

  /**
   * With no finer table to be had, it plays on while that still narrows the error. A first table that `standsAlone` may
   * fit its duels and still choose badly, which shows in how far its own score is from theirs.
   */
  finish(standsAlone: boolean): Solution {
    const { sample, goal } = this;
    const isWorthMore = (): boolean =>
      sample.byChance > Math.max(goal.within / 4, this.error / 3) ||
      sample.noiseOfRest > Math.max(REST * goal.within, this.error / 2);
    const hasSpare = (): boolean => this.tables.graph.budget.work < goal.spare && this.error > WITHIN.least;
    this.playWhile(() => hasSpare() || (!this.isMet && this.hasTime && isWorthMore()));
    const least = standsAlone ? sample.byChance + Math.abs(sample.score - sample.byTable) / 2 : 0;
    const error = Math.ceil(1000 * Math.max(least, this.error) - 1e-9) / 1000;
    return { odds: sample.odds, table: sample.table, error };
  }

  private playWhile(isWanted: () => boolean): void {
    this.mostWork = Math.max(this.goal.work, this.tables.graph.budget.work + AT_LEAST.duels);
    this.sample.playWhile(isWanted);
  }

  private get hasTime(): boolean {
    const { work, bytes } = this.tables.graph.budget;
    return this.sample.duels < DUELS.always || (work < this.mostWork && bytes < 1.3 * MOST_BYTES);
  }

  private get error(): number {
    return errorOf(this.sample, this.before);
  }

  private get workToMeet(): number {
    return this.sample.workFor(this.goal.within - this.error + this.sample.byChance);
  }

  private get isMet(): boolean {
    const { sample, goal } = this;
    return (
      sample.duels >= (goal.within < WITHIN.loose ? DUELS.fewest : DUELS.trial) &&
      this.error <= goal.within &&
      sample.noiseOfRest <= REST * goal.within
    );
  }
}
