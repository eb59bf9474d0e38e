import { type Budget, WORK } from './budget.ts';
import { ROUNDS, ROUNDS_BIT, type Slots } from './slots.ts';
import type { Vector } from './vector.ts';

/** Whatever values are kept for: a node, or a part that several share. */
export interface ValueOwner {
  readonly id: number;
  /** A blow leads to it, so its values are wanted from other cells. */
  readonly isLanding: boolean;
}

export type StoredValue = Vector | Vector[];

/** Past this, a table keeps only what blows lead to. The rest is worked out again if it is wanted. */
const MOST_SPARE_BYTES = 20e6;
/** Past this, an estimate lets those go too. They follow from the starts of rounds. */
const MOST_KEPT_BYTES = 55e6;

/** The values of one cell, by their owner and by the counters that last only a round. */
class Shelf {
  readonly values = new Map<number, StoredValue>();
  bytes = 0;
}

/**
 * Values, each under the amounts that any value of its owner's has read. One stays true under its old key when more
 * are read, since it held for all that the key left out.
 */
export class ValueStore {
  bytes = 0;
  /** By cell: what blows lead to, and the rest. */
  private readonly kept = new Map<number, Shelf>();
  private readonly spare = new Map<number, Shelf>();
  private spareBytes = 0;
  private keptBytes = 0;
  /** The cells that are for a given number of rounds. */
  private readonly trail: { shelves: Map<number, Shelf>; cell: number; rounds: number }[] = [];

  constructor(
    private readonly slots: Slots,
    private readonly budget: Budget,
    private readonly keepsAll: boolean,
  ) {}

  get(owner: ValueOwner, read: number): StoredValue | undefined {
    const { slots } = this;
    return (owner.isLanding ? this.kept : this.spare)
      .get(slots.cellKey(read))
      ?.values.get(slots.keyWithin(owner.id, read));
  }

  set(owner: ValueOwner, read: number, value: StoredValue, bytes: number): void {
    const { slots, spare } = this;
    if (this.spareBytes > MOST_SPARE_BYTES) this.shed(!this.keepsAll && this.keptBytes > MOST_KEPT_BYTES);
    const [shelves, cell] = [owner.isLanding ? this.kept : spare, slots.cellKey(read)];
    let shelf = shelves.get(cell);
    if (!shelf) {
      const rounds = read & ROUNDS_BIT && (slots.amounts[ROUNDS] as number);
      shelf = new Shelf();
      shelves.set(cell, shelf);
      if (rounds) this.trail.push({ shelves, cell, rounds });
    }
    shelf.values.set(slots.keyWithin(owner.id, read), value);
    shelf.bytes += bytes;
    if (shelves === spare) this.spareBytes += bytes;
    else this.keptBytes += bytes;
    this.hold(bytes);
  }

  /** Lets go of all that no blow leads to, or else of everything. */
  shed(all: boolean = false): void {
    for (const shelves of all ? [this.spare, this.kept] : [this.spare])
      for (const cell of shelves.keys()) this.drop(shelves, cell);
  }

  hold(bytes: number): void {
    this.bytes += bytes;
    this.budget.spend(WORK.step, bytes);
  }

  /** Where the values that are stored from now on begin. */
  get mark(): number {
    return this.trail.length;
  }

  /** Lets go of what has been stored since a mark. Values for `settled` rounds stand for any number, and are kept as such. */
  tidy(mark: number, settled?: number): void {
    for (const { shelves, cell, rounds } of this.trail.splice(mark)) {
      const [shelf, other] = [shelves.get(cell), shelves.get(cell - rounds)];
      if (!shelf || rounds !== settled) this.drop(shelves, cell);
      else {
        for (const [key, value] of other?.values ?? [])
          if (!shelf.values.has(key)) shelf.values.set(key, value);
        shelf.bytes += other?.bytes ?? 0;
        shelves.set(cell - rounds, shelf).delete(cell);
      }
    }
  }

  private drop(shelves: Map<number, Shelf>, cell: number): void {
    const bytes = shelves.get(cell)?.bytes ?? 0;
    shelves.delete(cell);
    if (shelves === this.spare) this.spareBytes -= bytes;
    else this.keptBytes -= bytes;
    this.bytes -= bytes;
    this.budget.bytes -= bytes;
  }
}
