import { type Budget, WORK } from './budget.ts';
import { ROUNDS, ROUNDS_BIT, type Slots } from './slots.ts';
import type { Vector } from './vector.ts';

/** Whatever values are kept for: a node, or a part that several share. */
export interface ValueOwner {
  readonly id: number;
  /** A blow leads to it, so its values are wanted from other cells. */
  readonly isLanding: boolean;
  /** One of its values stands for the many rolls that its options lead to. */
  readonly isChoice?: boolean;
}

export type StoredValue = Vector | Vector[];

/** What is let go is worked out again if it is wanted, so the dearer kinds have more room. An exact table keeps every landing. */
const MOST_BYTES = { rolls: 6e6, choices: 20e6, landings: 50e6 };
/** The share of its room that a full rack is brought down to. */
const AFTER_CLEARING = 0.8;

/** The values of one cell, by their owner and by the counters that last only a round. */
class Shelf {
  readonly values = new Map<number, StoredValue>();
  bytes = 0;
}

/** The shelves for one kind of owner, by cell. The one that was added to longest ago comes first. */
class Rack {
  readonly shelves = new Map<number, Shelf>();
  latest: Shelf | undefined;
  bytes = 0;

  constructor(readonly room: number) {}
}

/**
 * Values, each under the amounts that any value of its owner's has read. One stays true under its old key when more
 * are read, since it held for all that the key left out.
 */
export class ValueStore {
  bytes = 0;
  private readonly rolls = new Rack(MOST_BYTES.rolls);
  private readonly choices = new Rack(MOST_BYTES.choices);
  private readonly landings: Rack;
  /** The cells that are for a given number of rounds. */
  private readonly trail: { rack: Rack; cell: number; rounds: number }[] = [];

  constructor(
    private readonly slots: Slots,
    private readonly budget: Budget,
    isExact: boolean,
  ) {
    this.landings = new Rack(isExact ? Number.POSITIVE_INFINITY : MOST_BYTES.landings);
  }

  get(owner: ValueOwner, read: number): StoredValue | undefined {
    const { slots } = this;
    return this.rackOf(owner).shelves.get(slots.cellKey(read))?.values.get(slots.keyWithin(owner.id, read));
  }

  set(owner: ValueOwner, read: number, value: StoredValue, bytes: number): void {
    const [{ slots }, rack] = [this, this.rackOf(owner)];
    if (rack.bytes > rack.room) this.clear(rack, AFTER_CLEARING * rack.room);
    const cell = slots.cellKey(read);
    const known = rack.shelves.get(cell);
    const shelf = known ?? new Shelf();
    const rounds = read & ROUNDS_BIT && (slots.amounts[ROUNDS] as number);
    if (!known && rounds) this.trail.push({ rack, cell, rounds });
    if (shelf !== rack.latest) {
      rack.shelves.delete(cell);
      rack.shelves.set(cell, shelf);
      rack.latest = shelf;
    }
    shelf.values.set(slots.keyWithin(owner.id, read), value);
    shelf.bytes += bytes;
    rack.bytes += bytes;
    this.hold(bytes);
  }

  shed(): void {
    for (const rack of [this.rolls, this.choices, this.landings]) this.clear(rack, 0);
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
    for (const { rack, cell, rounds } of this.trail.splice(mark)) {
      const { shelves } = rack;
      const [shelf, other] = [shelves.get(cell), shelves.get(cell - rounds)];
      if (!shelf || rounds !== settled) this.drop(rack, cell);
      else {
        for (const [key, value] of other?.values ?? [])
          if (!shelf.values.has(key)) shelf.values.set(key, value);
        shelf.bytes += other?.bytes ?? 0;
        shelves.set(cell - rounds, shelf).delete(cell);
      }
    }
  }

  private rackOf(owner: ValueOwner): Rack {
    return owner.isLanding ? this.landings : owner.isChoice ? this.choices : this.rolls;
  }

  private clear(rack: Rack, downTo: number): void {
    for (const cell of rack.shelves.keys()) {
      if (rack.bytes < downTo) return;
      this.drop(rack, cell);
    }
  }

  private drop(rack: Rack, cell: number): void {
    const bytes = rack.shelves.get(cell)?.bytes ?? 0;
    rack.shelves.delete(cell);
    rack.bytes -= bytes;
    this.bytes -= bytes;
    this.budget.bytes -= bytes;
  }
}
