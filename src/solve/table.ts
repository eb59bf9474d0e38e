import { OutOfBudget } from './budget.ts';
import type { Graph } from './graph.ts';
import type { Position } from './matchup.ts';
import type { Link, Node } from './node.ts';
import type { Resolution } from './resolution.ts';
import { Rounds } from './rounds.ts';
import { type Scale, scaleOf } from './scale.ts';
import { ROUNDS, ROUNDS_BIT } from './slots.ts';
import { Space } from './space.ts';
import { type StoredValue, type ValueOwner, ValueStore } from './store.ts';
import { entryOf, type Vector } from './vector.ts';
import { AllEntriesWalk, OneEntryWalk } from './walk.ts';

interface Valued<Each extends StoredValue> extends ValueOwner {
  id: number;
  /** How many vectors a value is, if it is not one. */
  vectorsIn?(value: Each): number;
  /** It seldom leads back to its own cell, so an estimate keeps its first value while rounds are repeated. */
  readonly seldomRepeats?: boolean;
  value(walk: AllEntriesWalk): Each;
}

/** Further from the limit on rounds than this, an estimate takes no notice of it. */
const NEAR_THE_LIMIT = 12;
const FEW_ENTRIES = 64;

/** The worth of every node under best play, for each cell of marks. It is filled in as it is asked. */
export class ValueTable {
  readonly space: Space;
  /** By the slot's place among the amounts. */
  readonly scales: Scale[] = [];
  /** Those that lack a mark on some amount. */
  readonly coarse: Scale[];
  readonly store: ValueStore;
  readonly rounds: Rounds;
  readonly whole: AllEntriesWalk;
  readonly single: OneEntryWalk;
  /** Set once a value has rested on something simpler than the rules, however fine the resolution. */
  isSimplified = false;
  isFixed = false;
  /** How many whole vectors are being worked out, one within another. Those want every entry of what they lead to. */
  depth = 0;
  /** By the owner's id, a bit for each slot that any of its values has read. */
  private readonly reads: number[] = [];
  private readonly singles = new Map<Node, Map<number, Map<number, Vector>>>();

  /** `width` is how many figures it has for each entry. Rounds are repeated from the values of `coarser`, if there is one. */
  constructor(
    readonly graph: Graph,
    readonly resolution: Resolution,
    readonly width: number,
    coarser?: ValueTable,
  ) {
    const { slots, matchup, budget } = graph;
    this.space = new Space(slots.purses, resolution.entries);
    for (const slot of slots.all) this.scales[slot.at] = scaleOf(matchup, slot, resolution);
    this.coarse = this.scales.filter(({ isComplete }) => !isComplete);
    this.store = new ValueStore(slots, budget, resolution.isExact);
    this.rounds = new Rounds(this, coarser);
    this.whole = new AllEntriesWalk(this, resolution);
    this.single = new OneEntryWalk(this, resolution);
  }

  /** Whether the contests before a fight take this counter as it is. Each of their entries is work of its own. */
  follows({ creeps }: Scale): boolean {
    return creeps && this.space.entries <= FEW_ENTRIES;
  }

  valueAt(position: Position, link: Link): Vector {
    this.enter(position);
    return this.single.value(link);
  }

  /** Sets the amounts to a position's, as this table takes them. */
  enter(position: Position): void {
    const { slots } = this.graph;
    slots.enter(position);
    this.setRoundsLeft(slots.amounts[ROUNDS] as number);
  }

  setRoundsLeft(left: number): void {
    const counts = this.resolution.isExact || (this.rounds.countsRounds && left <= NEAR_THE_LIMIT);
    this.graph.slots.amounts[ROUNDS] = counts ? left : 0;
  }

  /** Its value in the present cell, for every entry. */
  remember<Each extends StoredValue>(owner: Valued<Each>): Each {
    const { reads, store } = this;
    const { slots } = this.graph;
    const id = this.idOf(owner);
    let value = store.get(owner, reads[id] as number) as Each | undefined;
    if (!value) {
      if (this.resolution.isExact) this.rounds.pace.noteValue();
      const before = slots.read;
      slots.read = 0;
      this.depth++;
      value = owner.value(this.whole);
      this.depth--;
      if (owner.seldomRepeats && !this.rounds.countsRounds) slots.read &= ~ROUNDS_BIT;
      reads[id] = (reads[id] as number) | slots.read;
      slots.read = before;
      store.set(owner, reads[id], value, (80 + 8 * this.whole.length) * (owner.vectorsIn?.(value) ?? 1));
    }
    slots.read |= reads[id] as number;
    return value;
  }

  /** A node's figures in one entry of the present cell. */
  entry(node: Node, entry: number): Vector {
    const { reads, singles } = this;
    const { slots } = this.graph;
    const id = this.idOf(node);
    const whole = this.store.get(node, reads[id] as number) as Vector | undefined;
    if (whole) slots.read |= reads[id] as number;
    if (whole || this.depth || !node.shouldMemoize(this.whole))
      return entryOf(whole ?? this.remember(node), entry, this.width);
    const known = (): Map<number, Vector> => {
      const [cells, key] = [
        singles.get(node) ?? new Map<number, Map<number, Vector>>(),
        slots.cellKey(reads[id] as number),
      ];
      return (
        cells.get(key) ??
        (singles.set(node, cells.set(key, new Map())).get(node)?.get(key) as Map<number, Vector>)
      );
    };
    let value = known().get(slots.keyWithin(entry, reads[id] as number));
    if (!value) {
      if (this.resolution.isExact) this.rounds.pace.noteValue();
      const before = slots.read;
      slots.read = 0;
      value = this.alone(entry, () => node.value(this.single));
      reads[id] = (reads[id] as number) | slots.read;
      slots.read = before;
      known().set(slots.keyWithin(entry, reads[id]), value);
      this.store.hold(150);
    }
    slots.read |= reads[id] as number;
    return value;
  }

  /**
   * From now on a value does not turn on what was asked before it. An estimate's values differ a little with the point
   * at which they were worked out, so it keeps only those of the starts of rounds, from which the rest follow.
   */
  fix(): this {
    this.isFixed = true;
    if (this.resolution.isExact) return this;
    this.store.shed();
    this.singles.clear();
    return this;
  }

  /** An exact table gives up at that. */
  simplify(): void {
    if (this.resolution.isExact) throw new OutOfBudget();
    this.isSimplified = true;
  }

  /** Forgets whatever was half done when the work was broken off. */
  recover(): void {
    this.depth = 0;
    this.rounds.abandon();
    this.store.tidy(0);
  }

  /** Works with the purses as one entry has them. */
  alone<Result>(entry: number, work: () => Result): Result {
    const [{ space }, { amounts }] = [this, this.graph.slots];
    const before = space.purses.map(({ at }) => amounts[at] as number);
    space.write(entry, amounts);
    const result = work();
    for (const [index, { at }] of space.purses.entries()) amounts[at] = before[index] as number;
    return result;
  }

  private idOf(owner: { id: number }): number {
    const { reads } = this;
    if (owner.id < 0) owner.id = this.graph.nodes++;
    const { id } = owner;
    while (reads.length <= id) reads.push(0);
    return id;
  }
}
