import {
  amountOf,
  type Counter,
  countersOf,
  type Level,
  pointsKey,
  SEATS,
  type Seat,
} from '../../game/index.ts';
import type { Matchup, Position } from '../matchup.ts';

/** One duelist's counter, or one that they share. */
export interface BoardSlot {
  readonly at: number;
  readonly seat: Seat;
  readonly counter: Counter;
  readonly min: number;
  readonly max: number;
  readonly levels: readonly Level[];
  /** The index of the level, for each amount from the least up. */
  readonly indexes: Uint16Array;
}

/** Where every counter stands. A walk moves them on its way down, and takes the moves back. */
export class Board {
  readonly slots: BoardSlot[] = [];
  readonly amounts: Int16Array;
  /** By a clock that the walk keeps: when each one's level was last read, and the last time before which its very amount has mattered. */
  readonly levelRead: Int32Array;
  readonly amountRead: Int32Array;
  private readonly movedAt: Int32Array;
  clock = 0;
  private readonly byKey = { a: new Map<string, BoardSlot>(), b: new Map<string, BoardSlot>() };
  private readonly trail: number[] = [];

  constructor(private readonly matchup: Matchup) {
    const { rules, sheets, effects } = matchup;
    for (const counter of countersOf(rules))
      for (const seat of SEATS) {
        const { key, min, max, isShared } = counter;
        const levels = counter.levels?.(sheets[seat], effects[seat]) ?? [];
        const indexes = new Uint16Array(max - min + 1);
        for (const [index, { from }] of levels.entries())
          indexes.fill(index, from - min, (levels[index + 1]?.from ?? max + 1) - min);
        const own = { at: this.slots.length, seat, counter, min, max, levels, indexes };
        const slot = (isShared && this.byKey.a.get(key)) || own;
        if (slot === own) this.slots.push(slot);
        this.byKey[seat].set(key, slot);
      }
    this.amounts = new Int16Array(this.slots.length);
    this.levelRead = new Int32Array(this.slots.length);
    this.amountRead = new Int32Array(this.slots.length);
    this.movedAt = new Int32Array(this.slots.length);
  }

  slot(seat: Seat, key: string): BoardSlot {
    const slot = this.byKey[seat].get(key);
    if (!slot) throw new Error(`The counters of ${this.matchup.rules.id} do not include "${key}".`);
    return slot;
  }

  points(seat: Seat): BoardSlot {
    return this.slot(seat, pointsKey(this.matchup.rules.game));
  }

  enter(position: Position): void {
    this.trail.length = 0;
    for (const { at, seat, counter, min, max } of this.slots)
      this.amounts[at] = Math.max(min, Math.min(max, amountOf(position, seat, counter.key)));
  }

  read({ at }: BoardSlot): number {
    this.levelRead[at] = this.clock;
    this.amountRead[at] = this.clock;
    return this.amounts[at] as number;
  }

  /** The level of a counter that has been moved turns on the amount that it was moved from. */
  levelIndex({ at, min, indexes }: BoardSlot): number {
    this.levelRead[at] = this.clock;
    if ((this.movedAt[at] as number) > (this.amountRead[at] as number))
      this.amountRead[at] = this.movedAt[at] as number;
    return indexes[(this.amounts[at] as number) - min] as number;
  }

  move({ at, min, max }: BoardSlot, amount: number, isAssigned: boolean): void {
    const was = this.amounts[at] as number;
    // What is read after a counter has been set says nothing of what it stood at before.
    this.trail.push(
      at,
      was,
      this.movedAt[at] as number,
      isAssigned ? (this.levelRead[at] as number) : -1,
      this.amountRead[at] as number,
    );
    this.movedAt[at] = this.clock;
    this.amounts[at] = Math.max(min, Math.min(max, isAssigned ? amount : was + amount));
  }

  get moves(): number {
    return this.trail.length;
  }

  takeBackTo(moves: number): void {
    const { trail } = this;
    while (trail.length > moves) {
      const amountRead = trail.pop() as number;
      const levelRead = trail.pop() as number;
      const movedAt = trail.pop() as number;
      const was = trail.pop() as number;
      const at = trail.pop() as number;
      this.amounts[at] = was;
      this.movedAt[at] = movedAt;
      if (levelRead < 0) continue;
      this.levelRead[at] = levelRead;
      this.amountRead[at] = amountRead;
    }
  }
}
