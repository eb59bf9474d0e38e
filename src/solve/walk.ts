import { memo } from '../common/memo.ts';
import type { Seat } from '../game/index.ts';
import { WORK } from './budget.ts';
import type { Link, Node } from './node.ts';
import type { Resolution } from './resolution.ts';
import type { Scale } from './scale.ts';
import { type Cost, FREE, ROUNDS, type Slot, type Slots } from './slots.ts';
import type { EndNode } from './steps/passing.ts';
import type { ValueTable } from './table.ts';
import { add, between, type Vector, vectorOf, zeros, zipRuns } from './vector.ts';

/** A roll's rows for each number of points that its roller might have, and the lane that has one point fewer than each. */
export interface ByPoints {
  readonly rows: readonly (readonly Vector[])[];
  readonly fewer: readonly number[];
}

/** How a node looks ahead. Each node is valued by the same code for all entries at once, and for one. */
export abstract class Walk {
  readonly slots: Slots;
  readonly length: number;
  private isLanding = false;

  constructor(
    readonly table: ValueTable,
    readonly resolution: Resolution,
    readonly entries: number,
  ) {
    this.slots = table.graph.slots;
    this.length = entries * table.width;
  }

  /** Whether any entry can. */
  abstract canPay(cost: Cost, entry?: number): boolean;
  abstract paying(cost: Cost, value: () => Vector): Vector;
  abstract payingFor(cost: Cost, rows: () => readonly Vector[]): readonly Vector[];
  abstract byPoints(seat: Seat, rows: () => readonly Vector[]): ByPoints;
  /** For what can only be worked out one entry at a time. */
  abstract byEntry(value: (walk: OneEntryWalk) => Vector): Vector;
  protected abstract onMarks(node: Node): Vector;

  readonly ending = memo(
    ({ figures }: EndNode): Vector =>
      vectorOf(this.length, (at) => figures[Math.floor(at / this.entries)] as number),
  );

  /** Counts the work of so many sums of vectors. */
  spend(sums: number, length: number = this.length): void {
    this.table.graph.budget.spend(sums * (WORK.step / 5 + WORK.figure * length));
  }

  /** Whether it is somewhere that a duel comes to in very many ways, so that each must be quick. */
  isRepeated(): boolean {
    return this.table.depth > 0;
  }

  /** Whether it weighs extra dice for each total, and not for bands of them. */
  get takesEachTotal(): boolean {
    return this.resolution.isExact;
  }

  resolve(link: Link): Node {
    return this.table.graph.resolve(link, this.table.resolution.forgets);
  }

  value(link: Link): Vector {
    const node = this.resolve(link);
    if (node.isPassing) return node.value(this);
    if (this.isLanding) [node.isLanding, this.isLanding] = [true, false];
    const { amounts } = this.slots;
    for (const scale of this.table.coarse) {
      const { slot } = scale;
      const amount = amounts[slot.at] as number;
      const low = scale.below(amount);
      if (low === amount || slot === node.needs || (node.isOpening && this.table.follows(scale))) continue;
      const high = scale.above(amount);
      // Only wounds take the rules as they are at a mark. Any other counter has already had its say.
      const onward = slot.bit & this.slots.wounded ? link : node;
      const below = this.having(slot, low, onward);
      return high === low ? below : between(below, this.having(slot, high, onward), scale.share(amount));
    }
    return this.onMarks(node);
  }

  having(slot: Slot, amount: number, link: Link): Vector {
    const { amounts } = this.slots;
    const before = amounts[slot.at] as number;
    amounts[slot.at] = amount;
    const value = this.value(link);
    amounts[slot.at] = before;
    return value;
  }

  /** With a slot set afresh, so that what it held does not matter. */
  given(slot: Slot, amount: number, link: Link): Vector {
    const { slots } = this;
    const wasRead = slots.read & slot.bit;
    const value = this.having(slot, amount, link);
    slots.read = (slots.read & ~slot.bit) | wasRead;
    return value;
  }

  /** With these slots set afresh, so that what they held does not matter. */
  setting<Result>(slots: readonly Slot[], to: readonly number[], work: () => Result): Result {
    const { amounts, read } = this.slots;
    const before = slots.map(({ at }) => amounts[at] as number);
    for (let index = 0; index < slots.length; index++) amounts[(slots[index] as Slot).at] = to[index] ?? 0;
    const result = work();
    for (let index = 0; index < slots.length; index++) {
      const { at, bit } = slots[index] as Slot;
      amounts[at] = before[index] as number;
      if (!(read & bit)) this.slots.read &= ~bit;
    }
    return result;
  }

  /** Once a blow has landed, the rounds without one no longer matter. */
  landed<Result>(work: () => Result): Result {
    const { slots } = this;
    const [before, wasRead] = [slots.amounts[ROUNDS] as number, slots.read & 1];
    slots.amounts[ROUNDS] = 0;
    this.isLanding = true;
    const result = work();
    this.isLanding = false;
    slots.amounts[ROUNDS] = before;
    slots.read = (slots.read & ~1) | wasRead;
    return result;
  }

  /**
   * The worth of a link for each amount that wounds may rise to. An estimate takes a blow that leaves them on their
   * mark for none, and any wounds that may clear again too, since either can lead back to this cell.
   */
  wounding(slot: Slot, link: Link): (amount: number) => Vector {
    const scale = this.table.scales[slot.at] as Scale;
    const before = this.slots.amount(slot);
    const mayLand = !slot.counter.clearedBy || this.resolution.isExact;
    const step = scale.checkStep;
    const known: Vector[] = [];
    const at = (mark: number): Vector => {
      known[mark] ??=
        mayLand && scale.below(mark) > before
          ? this.landed(() => this.having(slot, mark, link))
          : this.having(slot, mark, link);
      return known[mark];
    };
    return (wanted) => {
      const amount = Math.min(wanted, slot.max);
      const [low, high] = [scale.below(amount), scale.above(amount)];
      if (step)
        return amount % step
          ? between(
              at(amount - (amount % step)),
              at(Math.min(slot.max, amount - (amount % step) + step)),
              (amount % step) / step,
            )
          : at(amount);
      return high === low ? at(low) : between(at(low), at(high), scale.share(amount));
    };
  }
}

/** For every entry of the table's space at once. */
export class AllEntriesWalk extends Walk {
  constructor(table: ValueTable, resolution: Resolution) {
    super(table, resolution, table.space.entries);
  }

  canPay(cost: Cost, entry: number = this.entries - 1): boolean {
    return cost === FREE || (this.table.space.after(cost)[entry] as number) >= 0;
  }

  paying(cost: Cost, value: () => Vector): Vector {
    const { space, width } = this.table;
    return cost === FREE ? value() : space.gather(space.after(cost), value(), width);
  }

  payingFor(cost: Cost, rows: () => readonly Vector[]): readonly Vector[] {
    const unpaid = rows();
    return zipRuns(unpaid, unpaid, (row) => this.paying(cost, () => row));
  }

  byPoints(seat: Seat, rows: () => readonly Vector[]): ByPoints {
    return { rows: [rows()], fewer: this.table.space.after(this.slots.point[seat]) };
  }

  byEntry(value: (walk: OneEntryWalk) => Vector): Vector {
    const { table, entries } = this;
    const vector = zeros(this.length);
    for (let entry = 0; entry < entries; entry++)
      for (const [figure, each] of table.alone(entry, () => value(table.single)).entries())
        vector[figure * entries + entry] = each;
    return vector;
  }

  protected onMarks(node: Node): Vector {
    return node.isCheap ? node.value(this) : this.table.remember(node);
  }
}

/** Each point or use that a table does not tell apart is taken to be worth this much of the one before it. */
const DIMINISHING = 0.4;

/** For the purses as they are. */
export class OneEntryWalk extends Walk {
  constructor(table: ValueTable, resolution: Resolution) {
    super(table, resolution, 1);
  }

  canPay(cost: Cost): boolean {
    return this.slots.canPay(cost);
  }

  paying<Result>(cost: Cost, work: () => Result): Result {
    this.slots.pay(cost);
    const result = work();
    this.slots.pay(cost, -1);
    return result;
  }

  payingFor(cost: Cost, rows: () => readonly Vector[]): readonly Vector[] {
    return this.paying(cost, rows);
  }

  byPoints(seat: Seat, rows: () => readonly Vector[]): ByPoints {
    const { amounts, points } = this.slots;
    const { at } = points[seat];
    const all: (readonly Vector[])[] = [];
    for (let held = 0, most = amounts[at] as number; held <= most; held++) {
      amounts[at] = held;
      all.push(rows());
    }
    return { rows: all, fewer: all.map((_, held) => held - 1) };
  }

  byEntry(value: (walk: OneEntryWalk) => Vector): Vector {
    return value(this);
  }

  protected onMarks(node: Node): Vector {
    const { table, slots } = this;
    const { space } = table;
    const { caps, strides, purses } = space;
    const entry = space.entryOf(slots.amounts);
    const capped = table.entry(node, entry);
    let value = capped;
    for (const { at } of purses) {
      const over = (slots.amounts[at] as number) - (caps[at] as number);
      if (over <= 0 || !caps[at]) continue;
      const worth = (DIMINISHING * (1 - DIMINISHING ** over)) / (1 - DIMINISHING);
      value = add(
        add(value.slice(), worth, capped),
        -worth,
        table.entry(node, entry - (strides[at] as number)),
      );
    }
    this.spend(2);
    return value;
  }
}

/** From a true position. A roll that is about to be made is taken as it is, and not as it would be on the marks. */
export class Lookahead extends OneEntryWalk {
  /** Until the first wound or the end of a round, duels keep coming to the same few positions. */
  isOpening = true;

  override get takesEachTotal(): boolean {
    return true;
  }

  override isRepeated(): boolean {
    return !this.isOpening;
  }

  override value(link: Link): Vector {
    const node = this.table.graph.resolve(link);
    return node.isQuick && !this.resolution.isExact ? node.value(this) : super.value(link);
  }
}
