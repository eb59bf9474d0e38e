import { memo } from '../../common/memo.ts';
import type { Seat } from '../../game/index.ts';
import { type Link, Node } from '../node.ts';
import type { Playout } from '../playout.ts';
import type { Cost, Slot } from '../slots.ts';
import { between, type Vector, vectorOf } from '../vector.ts';
import type { Walk } from '../walk.ts';

// The nodes at which nobody chooses and no pool is rolled.

export class EndNode extends Node {
  static readonly of = memo(
    (winner: Seat | null, diesA: boolean, diesB: boolean) =>
      new EndNode([winner ? Number(winner === 'a') : 0.5, Number(!winner), Number(diesA), Number(diesB)]),
  );
  static readonly DRAW = EndNode.of(null, false, false);
  override readonly isPassing = true;

  constructor(readonly figures: Vector) {
    super();
  }

  value(walk: Walk): Vector {
    return walk.ending(this);
  }

  play(playout: Playout): null {
    playout.ending = this;
    return null;
  }
}

export class AdjustNode extends Node {
  static readonly of = (slot: Slot, by: number, next: Link): AdjustNode => new AdjustNode(slot, by, next);
  override readonly isPassing = true;

  constructor(
    private readonly slot: Slot,
    private readonly by: number,
    readonly next: Link,
  ) {
    super();
  }

  value(walk: Walk): Vector {
    const { slot, next } = this;
    if (!slot.counter.lastsARound && walk.resolution.forgets && walk.table.rounds.isRepeating)
      slot.steps.add(this.by);
    return walk.having(slot, this.from(walk.slots.amounts[slot.at] as number), next);
  }

  override ceiling(walk: Walk, seat: Seat): Vector | undefined {
    const { slot, next } = this;
    const before = walk.slots.amount(slot);
    return walk.setting([slot], [this.from(before)], () => walk.resolve(next).ceiling(walk, seat));
  }

  private from(amount: number): number {
    return Math.max(this.slot.min, Math.min(this.slot.max, amount + this.by));
  }

  play(playout: Playout): Link {
    playout.adjust(this.slot, this.by);
    return this.next;
  }
}

export class AssignNode extends Node {
  static readonly of = (slot: Slot, to: number, next: Link): AssignNode => new AssignNode(slot, to, next);
  override readonly isPassing = true;

  constructor(
    private readonly slot: Slot,
    private readonly to: number,
    readonly next: Link,
  ) {
    super();
  }

  value(walk: Walk): Vector {
    return walk.given(this.slot, this.to, this.next);
  }

  override ceiling(walk: Walk, seat: Seat): Vector | undefined {
    return walk.setting([this.slot], [this.to], () => walk.resolve(this.next).ceiling(walk, seat));
  }

  play({ slots }: Playout): Link {
    slots.amounts[this.slot.at] = this.to;
    return this.next;
  }
}

/** Goes one way for a duelist who can pay, and another for one who cannot. */
export class UseNode extends Node {
  constructor(
    private readonly cost: Cost,
    private readonly next: Link,
    private readonly otherwise: Link,
    /** Wounds that paying brings to an amount. */
    private readonly sets?: readonly [Slot, number],
  ) {
    super();
  }

  value(walk: Walk): Vector {
    const { cost, next, otherwise, sets } = this;
    if (!walk.canPay(cost)) return walk.value(otherwise);
    const used = walk.paying(cost, () => (sets ? walk.given(...sets, next) : walk.value(next)));
    if (walk.canPay(cost, 0)) return used;
    const unused = walk.value(otherwise);
    return vectorOf(walk.length, (at) => (Number.isNaN(used[at]) ? unused[at] : used[at]) as number);
  }

  play({ slots }: Playout): Link {
    if (!slots.canPay(this.cost)) return this.otherwise;
    slots.pay(this.cost);
    if (this.sets) slots.amounts[this.sets[0].at] = this.sets[1];
    return this.next;
  }

  override shouldMemoize(): boolean {
    return true;
  }
}

/** A dead heat. */
export class TieNode extends Node {
  constructor(private readonly ways: readonly [Link, Link]) {
    super();
  }

  value(walk: Walk): Vector {
    return between(walk.value(this.ways[0]), walk.value(this.ways[1]), 0.5);
  }

  play(playout: Playout): Link {
    const way = this.ways[Number(playout.random() < 0.5)] as Link;
    playout.noteLuck(playout.walk.value(way), this.value(playout.walk));
    return way;
  }

  override shouldMemoize(): boolean {
    return true;
  }
}

export class RoundOverNode extends Node {
  constructor(
    private readonly next: Link,
    private readonly cleared: readonly Slot[],
    /** It leads from the exchange to the fight, and so is passed only once. */
    private readonly isOnce: boolean,
  ) {
    super();
  }

  value(walk: Walk): Vector {
    return walk.setting(this.cleared, [], () => {
      const node = walk.resolve(this.next);
      const { rounds } = walk.table;
      if (node === EndNode.DRAW) return walk.ending(EndNode.DRAW);
      return rounds.mayRecur(this.isOnce) ? rounds.value(this.next, node) : walk.value(this.next);
    });
  }

  play(playout: Playout): Link {
    for (const { at } of this.cleared) playout.slots.amounts[at] = 0;
    return playout.mayGoOn() ? this.next : EndNode.DRAW;
  }
}
