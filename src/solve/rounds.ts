import { once } from '../common/memo.ts';
import { MOST_ROUNDS_WITHOUT_HIT as MOST } from '../game/index.ts';
import type { Link, Node } from './node.ts';
import { Pace } from './pace.ts';
import { ROUNDS, ROUNDS_BIT } from './slots.ts';
import { EndNode } from './steps/passing.ts';
import type { ValueTable } from './table.ts';
import { distance, type Vector, vectorOf } from './vector.ts';

/** The starts of one kind of round, under the amounts that it is known to read. */
interface Family {
  read: number;
  readonly starts: Map<number, Start>;
}

/** The start of a round in one cell. */
interface Start {
  readonly node: Node;
  readonly family: Family;
  readonly key: number;
  readonly amounts: readonly number[];
  /** Its worth with none, one, two and more rounds left before the limit. */
  values: Vector[];
  /** Those that it is being repeated with, until their values settle. */
  loop: Start[] | undefined;
  isSettled: boolean;
}

/** How many values may be worked out one within another. */
const MOST_DEPTH = 60;
const TRIED_TWICE = 8;
const LITTLE = 0.3;

class TooDeep {
  constructor(readonly start: Start) {}
}

/** A round without a hit leads back to the same cell, so rounds are repeated, from the last that the limit allows. */
export class Rounds {
  readonly pace: Pace;
  private readonly families = new Map<Node, Family>();
  /** How often a round has turned out to read a counter that it was not known to. */
  private surprises = 0;
  /** How the counters other than wounds have stood at the start of any round but a fight's first. */
  private readonly recurring = new Set<number>();
  private loop: Start[] | undefined;
  private deepest = 0;
  /** How far values have moved on the first and second times round, in the cells that have had both. */
  private readonly moves = { first: 0, second: 0, cells: 0 };

  constructor(
    private readonly table: ValueTable,
    private readonly coarser: ValueTable | undefined,
  ) {
    this.pace = new Pace(table);
  }

  /** Whether its values are for a given number of rounds. Those that began from a coarser table's are for any. */
  get countsRounds(): boolean {
    return !this.coarser;
  }

  get isRepeating(): boolean {
    return this.loop !== undefined;
  }

  /** A fight's first round may start as no later one does. An estimate then has no need to repeat it. */
  mayRecur(isFirst: boolean): boolean {
    const { graph, resolution } = this.table;
    const key = graph.slots.cellKey(graph.slots.lasting & ~graph.slots.wounded);
    if (!isFirst) this.recurring.add(key);
    return resolution.isExact || this.recurring.has(key);
  }

  /** The worth of going on to another round, which starts with this node. */
  value(link: Link, node: Node): Vector {
    const { slots } = this.table.graph;
    const rounds = slots.amounts[ROUNDS] as number;
    const start = this.startAt(link, node);
    const { loop } = this;
    slots.read |= ROUNDS_BIT | start.family.read;
    if (start.loop && (start.loop !== loop || !rounds)) {
      // A counter has fallen back to a cell that is waiting on this one.
      this.table.simplify();
      return start.values.at(-1) as Vector;
    }
    if (!start.isSettled && loop && rounds && !this.isPast(start, loop[0] as Start)) {
      if (!start.loop) loop.push(start);
      start.loop = loop;
      return this.withLeft(start, rounds - 1);
    }
    if (!start.isSettled && !this.settleDeepestFirst(start)) return this.value(link, node);
    return start.values[Math.min(start.values.length - 1, rounds ? rounds - 1 : MOST)] as Vector;
  }

  /** A wound leads to the rounds of another cell, and so on. Where that would overrun the stack, the deepest go first. */
  private settleDeepestFirst(start: Start): boolean {
    const { table } = this;
    if (this.loop && table.depth > this.deepest) throw new TooDeep(start);
    if (this.loop) return this.settle(start);
    const { slots } = table.graph;
    const [amounts, { read }, { depth }, { mark }] = [slots.amounts.slice(), slots, table, table.store];
    this.deepest = depth + MOST_DEPTH;
    for (const waiting = [start]; ; )
      try {
        const holds = this.settle(waiting.at(-1) as Start);
        if (waiting.pop() === start) return holds;
      } catch (error) {
        if (!(error instanceof TooDeep)) throw error;
        waiting.push(error.start);
        this.abandon();
        for (const each of waiting) each.family.starts.set(each.key, each);
        table.store.tidy(mark);
        [slots.read, table.depth] = [read, depth];
        Object.assign(slots.amounts, amounts);
      }
  }

  abandon(): void {
    this.loop = undefined;
    for (const { starts } of this.families.values())
      for (const [key, start] of starts) {
        if (start.isSettled) continue;
        [start.loop, start.values.length] = [undefined, 1];
        starts.delete(key);
      }
  }

  /** Whether its wounds can never come back to the other's. */
  private isPast(start: Start, other: Start): boolean {
    const { graph, resolution } = this.table;
    return (
      resolution.isExact &&
      graph.slots.all.some(
        ({ at, counter }) =>
          counter.clearedBy && (start.amounts[at] as number) > (other.amounts[at] as number),
      )
    );
  }

  private startAt(link: Link, node: Node): Start {
    const { slots } = this.table.graph;
    const family = this.families.get(node) ?? { read: slots.wounded, starts: new Map<number, Start>() };
    const key = slots.cellKey(family.read);
    const known = family.starts.get(key);
    if (known) return known;
    const start = {
      node,
      family,
      key,
      amounts: slots.amounts.slice(),
      values: [this.guess(link)],
      loop: undefined,
      isSettled: false,
    };
    this.pace.noteStart(start.amounts);
    this.families.set(node, family);
    family.starts.set(key, start);
    return start;
  }

  private readonly fromCoarser = once(() => {
    const { space, graph } = this.table;
    return Array.from({ length: space.entries }, (_, entry) =>
      this.table.alone(entry, () => this.coarser?.space.entryOf(graph.slots.amounts) ?? 0),
    );
  });

  private guess(link: Link): Vector {
    const { table, coarser } = this;
    if (!coarser) return table.whole.ending(EndNode.DRAW);
    const { whole, space, width } = coarser;
    const known = space.gather(
      this.fromCoarser(),
      whole.landed(() => whole.value(link)),
      width,
    );
    return vectorOf(table.whole.length, (at) => known[at] ?? 0);
  }

  private withLeft(start: Start, left: number): Vector {
    const { slots } = this.table.graph;
    const { amounts, read } = slots;
    while (start.values.length <= left) {
      const before = amounts.slice();
      Object.assign(amounts, start.amounts, { [ROUNDS]: start.values.length });
      slots.read = 0;
      start.values.push(this.table.remember(start.node));
      const more = slots.read & slots.lasting & ~start.family.read;
      start.family.read |= more;
      this.surprises += Number(more !== 0);
      Object.assign(amounts, before);
    }
    slots.read = read;
    return start.values[left] as Vector;
  }

  /** Where most rounds draw blood, the second time round changes little. Every few cells have one, to see how little. */
  private stillToMove(times: number, moved: number, before: number): number {
    const { moves } = this;
    if (times === 2) [moves.first, moves.second] = [moves.first + before, moves.second + moved];
    const isTrial = times === 1 && moves.cells++ % TRIED_TWICE === 0;
    // Wounds that may clear lead back to this cell too, and far more often.
    const share = this.table.graph.slots.all.some(({ counter }) => counter.clearedBy)
      ? 1
      : moves.second / moves.first;
    return times === 1 && !isTrial && share < LITTLE ? moved * share ** 2 : moved;
  }

  /** It is false if that has to be done again, since a counter that was taken not to matter does. */
  private settle(first: Start): boolean {
    const { table, loop: outer, surprises } = this;
    const { mark } = table.store;
    const loop = [first];
    [this.loop, first.loop] = [loop, loop];
    let [left, moved, toCome] = [0, 0, Number.POSITIVE_INFINITY];
    while (left < MOST && toCome > table.resolution.tolerance && surprises === this.surprises) {
      table.store.tidy(mark);
      const before = moved;
      [left, moved] = [left + 1, 0];
      // The list grows as it is walked.
      for (const start of loop) {
        if (table.resolution.isExact || this.coarser) this.pace.check();
        moved = Math.max(moved, distance(this.withLeft(start, left), start.values[left - 1] as Vector));
      }
      toCome = this.coarser ? this.stillToMove(left, moved, before) : moved;
    }
    const holds = surprises === this.surprises;
    table.store.tidy(mark, holds && left < MOST ? left : 0);
    for (const start of loop) {
      if (!holds) start.family.starts.delete(start.key);
      Object.assign(start, { loop: undefined, isSettled: true });
      if (this.coarser) start.values = start.values.slice(-1);
      table.store.hold(8 * table.whole.length * start.values.length);
    }
    this.loop = outer;
    this.pace.noteSettled(first.amounts);
    return holds;
  }
}
