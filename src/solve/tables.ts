import type { Graph } from './graph.ts';
import type { Position } from './matchup.ts';
import type { Link } from './node.ts';
import { EXACT, RARITY, resolutionAt, SKETCH, sideTable } from './resolution.ts';
import { isAroundZero } from './scale.ts';
import { ValueTable } from './table.ts';
import { type Vector, WIDE } from './vector.ts';

/** The memory that a graph and its tables may hold between them. */
export const MOST_BYTES = 165e6;
/** What an exact table may take: for a single exchange, and for a duel that goes on and so has far more positions. */
const EXACT_LIMITS = {
  exchange: { entries: 20_000, bytes: 260e6 },
  goingOn: { entries: 1000, bytes: 60e6 },
};
/** A table is about so many times the work of the one before it. */
const GROWTH = 5;
/** The slight options make a table about so many times the work. */
const SLIGHT_GROWTH = 6;
/** It has a mark on nearly every amount. */
const TOP_LEVEL = 4;
/** Where the second table would be more work than this, one that is half a level coarser fits nearly as well. */
const LONG_STEP = 3e6;
const PLAIN_EXCHANGE = 1.5e6;
/** Enough work to reach the end of a fight's first rounds. */
const SCOUTING = 2.5e4;

/** What the slight options add to A's score, and the small table that says so. */
export interface SlightOptionsWorth {
  readonly worth: number;
  readonly table: ValueTable;
}

/** Ever finer tables for one graph, each solved from the same start, for as long as the work allows. */
export class ValueTables {
  /** Coarsest first. Each may still ask the one before it. */
  readonly all: ValueTable[] = [];
  private level = -1;
  private lastWork = 0;
  private isFinest = false;

  constructor(
    readonly graph: Graph,
    readonly position: Position,
    readonly start: Link,
  ) {}

  /** Whether it is a single exchange, with no maneuvers to multiply its cuts. */
  get isShort(): boolean {
    const { undecided, terms, rules } = this.graph.matchup;
    return undecided === 'draw' && !(terms === 'death' && rules.lesserTactics);
  }

  get hasUses(): boolean {
    return this.graph.slots.purses.some(({ effect }) => effect);
  }

  /** About what the next table would take. */
  get nextWork(): number {
    return this.isFinest ? Number.POSITIVE_INFINITY : GROWTH * this.lastWork;
  }

  valueBy(table: ValueTable): Vector {
    return table.valueAt(this.position, this.start);
  }

  /** A table with every amount, entry and option, if that can be had for so much work. */
  exact(mostWork: number): ValueTable | undefined {
    const entries = this.graph.slots.purses.reduce((all, { most }) => all * (most + 1), 1);
    const most = EXACT_LIMITS[this.isShort ? 'exchange' : 'goingOn'];
    return entries < most.entries
      ? this.solved(new ValueTable(this.graph, EXACT, WIDE), mostWork, most.bytes)
      : undefined;
  }

  /** A single exchange with no uses or lesser tactics is hardly more work exactly, and the first level can be ten points out. */
  plainlyExact(): ValueTable | undefined {
    const isPlain = this.isShort && !this.hasUses && !this.graph.matchup.rules.lesserTactics;
    return isPlain ? this.exact(PLAIN_EXCHANGE) : undefined;
  }

  /** The first level if so much work allows, or else a sketch. That leaves out all that could make it large, and is solved whatever it takes. */
  first(mostWork: number, width: number): ValueTable {
    if (mostWork) this.scout();
    const found = mostWork ? this.finer(mostWork, width) : undefined;
    const table = found ?? new ValueTable(this.graph, SKETCH, width);
    this.valueBy(table);
    if (!found) this.all.push(table);
    return table;
  }

  /** The other tables leave the slight options out. A small one is solved with and without them, if so much more work allows. */
  slight(work: number): SlightOptionsWorth | undefined {
    const { budget, matchup } = this.graph;
    const mostWork = budget.work + work;
    // What is idle has been measured only in duels that go on.
    const most = matchup.undecided === 'draw' ? RARITY.idle : RARITY.slight;
    const [without, withThem] = [RARITY.rare, most].map((rarest) => {
      const table = this.solved(new ValueTable(this.graph, sideTable(rarest), 1), mostWork, 1.3 * MOST_BYTES);
      const found = table && { table, score: this.valueBy(table)[0] as number };
      table?.store.shed();
      return found;
    });
    return without && withThem && { worth: withThem.score - without.score, table: withThem.table };
  }

  /** One of the tables again, with the slight options in it, if that can be had for so much more work. */
  withSlight(
    { resolution, width }: ValueTable,
    { table: side }: SlightOptionsWorth,
    work: number,
  ): ValueTable | undefined {
    const { graph } = this;
    if (SLIGHT_GROWTH * this.lastWork > work) return undefined;
    const table = new ValueTable(graph, { ...resolution, rarest: side.resolution.rarest }, width, side);
    return this.solved(table, graph.budget.work + work, 1.3 * MOST_BYTES);
  }

  /** `fromDraw` has rounds counted back from the limit, and not started from the last table's values. */
  finer(mostWork: number, width: number, fromDraw: boolean = false): ValueTable | undefined {
    const { graph, all } = this;
    // Where a whole level more is too much, half of one may not be.
    const steps = this.nextWork > LONG_STEP && this.level === 0 ? [0.5] : [1, 0.5];
    for (const step of all.length ? steps : [1]) {
      const [level, before] = [this.level + step, graph.budget.solving];
      if (level > TOP_LEVEL || graph.budget.work + step * this.nextWork > mostWork) continue;
      const table = new ValueTable(graph, resolutionAt(level), width, fromDraw ? undefined : all.at(-1));
      if (!this.solved(table, mostWork, MOST_BYTES)) continue;
      [this.level, this.lastWork] = [level, graph.budget.solving - before];
      all.push(table);
      return table;
    }
    this.isFinest = true;
    return undefined;
  }

  /** Finds the steps that the marks around zero go by, before any table rests on those marks. */
  private scout(): void {
    const { matchup, budget } = this.graph;
    if (matchup.undecided !== 'fight') return;
    const table = new ValueTable(this.graph, resolutionAt(0), 1);
    if (table.coarse.some(({ slot }) => isAroundZero(matchup.rules, slot.counter)))
      this.solved(table, budget.work + SCOUTING, MOST_BYTES)?.store.shed();
  }

  private solved(table: ValueTable, mostWork: number, mostBytes: number): ValueTable | undefined {
    const { budget } = this.graph;
    for (const each of this.all) each.store.shed();
    if (budget.within(mostWork, mostBytes, () => this.valueBy(table))) return table;
    budget.bytes -= table.store.bytes;
    for (const each of this.all) each.recover();
    return undefined;
  }
}
