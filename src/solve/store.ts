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
/** The share of its room that a full cache is brought down to. */
const AFTER_CLEARING = 0.8;

/** The values of one cell, by their owner and by the counters that last only a round. */
class CellValues {
  readonly values = new Map<number, StoredValue>();
  bytes = 0;
}

/** The values of one kind of owner, by cell. The one that was added to longest ago comes first. */
class CellCache {
  readonly cells = new Map<number, CellValues>();
  latest: CellValues | undefined;
  bytes = 0;

  constructor(readonly room: number) {}
}

/**
 * Values, each under the amounts that any value of its owner's has read. One stays true under its old key when more
 * are read, since it held for all that the key left out.
 */
export class ValueStore {
  bytes = 0;
  private readonly rolls = new CellCache(MOST_BYTES.rolls);
  private readonly choices = new CellCache(MOST_BYTES.choices);
  private readonly landings: CellCache;
  /** The cells that are for a given number of rounds. */
  private readonly trail: { cache: CellCache; cell: number; rounds: number }[] = [];

  constructor(
    private readonly slots: Slots,
    private readonly budget: Budget,
    isExact: boolean,
  ) {
    this.landings = new CellCache(isExact ? Number.POSITIVE_INFINITY : MOST_BYTES.landings);
  }

  get(owner: ValueOwner, read: number): StoredValue | undefined {
    const { slots } = this;
    return this.cacheOf(owner).cells.get(slots.cellKey(read))?.values.get(slots.keyWithin(owner.id, read));
  }

  set(owner: ValueOwner, read: number, value: StoredValue, bytes: number): void {
    const [{ slots }, cache] = [this, this.cacheOf(owner)];
    if (cache.bytes > cache.room) this.clear(cache, AFTER_CLEARING * cache.room);
    const cell = slots.cellKey(read);
    const known = cache.cells.get(cell);
    const held = known ?? new CellValues();
    const rounds = read & ROUNDS_BIT && (slots.amounts[ROUNDS] as number);
    if (!known && rounds) this.trail.push({ cache, cell, rounds });
    if (held !== cache.latest) {
      cache.cells.delete(cell);
      cache.cells.set(cell, held);
      cache.latest = held;
    }
    held.values.set(slots.keyWithin(owner.id, read), value);
    held.bytes += bytes;
    cache.bytes += bytes;
    this.hold(bytes);
  }

  shed(): void {
    for (const cache of [this.rolls, this.choices, this.landings]) this.clear(cache, 0);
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
    for (const { cache, cell, rounds } of this.trail.splice(mark)) {
      const { cells } = cache;
      const [held, other] = [cells.get(cell), cells.get(cell - rounds)];
      if (!held || rounds !== settled) this.drop(cache, cell);
      else {
        for (const [key, value] of other?.values ?? [])
          if (!held.values.has(key)) held.values.set(key, value);
        held.bytes += other?.bytes ?? 0;
        cells.set(cell - rounds, held).delete(cell);
      }
    }
  }

  private cacheOf(owner: ValueOwner): CellCache {
    return owner.isLanding ? this.landings : owner.isChoice ? this.choices : this.rolls;
  }

  private clear(cache: CellCache, downTo: number): void {
    for (const cell of cache.cells.keys()) {
      if (cache.bytes < downTo) return;
      this.drop(cache, cell);
    }
  }

  private drop(cache: CellCache, cell: number): void {
    const bytes = cache.cells.get(cell)?.bytes ?? 0;
    cache.cells.delete(cell);
    cache.bytes -= bytes;
    this.bytes -= bytes;
    this.budget.bytes -= bytes;
  }
}
