import { type Keep, symbolsIn } from '../../dice/keeps.ts';
import {
  type Choice,
  type Choose,
  declarationOf,
  type Next,
  type Offered,
  type Pair,
  type Phase,
  pair,
  type Sealed,
  type Seat,
  type Step,
  type SymbolCheck,
  type SymbolRoll,
  targetOf,
} from '../../game/index.ts';
import type { Odds } from '../odds.ts';
import type { Slot } from './board.ts';

/** Where a step leads. */
export type Link = Place | Fork | Move | Node;

/** Where a walk stops to think: at a step, or at the end with its odds. */
export type Node = Pick | Both | Throw | Coin | Odds;

/** A rule that is asked when it is first reached, and again only at a level of some counter that it has read. */
export class Place {
  way: Link | undefined = undefined;

  constructor(
    readonly ask: () => Step | Next,
    readonly phase?: Phase,
  ) {}
}

export class Fork {
  readonly ways: (Link | undefined)[] = [];

  constructor(readonly slot: Slot) {}
}

export class Move {
  constructor(
    readonly slot: Slot,
    readonly amount: number,
    readonly isAssigned: boolean,
    readonly next: Link,
  ) {}
}

/** Nobody gives up, and nobody takes what the odds leave out. */
export function isCounted({ surrenders, isUncounted }: Offered): boolean {
  return !surrenders && !isUncounted;
}

export interface Way {
  readonly offered: Offered;
  readonly link: Link;
}

export class Pick {
  readonly seat: Seat;
  readonly ways: readonly Way[];

  constructor(
    readonly step: Choose,
    readonly phase: Phase,
    readonly points: Slot,
  ) {
    this.seat = step.seat;
    const open = step.choices.filter((each) => isCounted(each) && !each.isLesser);
    this.ways = (step.honour ? open.slice(0, 1) : open).map((choice) => this.wayOf(choice));
  }

  wayOf(offered: Choice): Way {
    const place = new Place(() => offered.next(false));
    return { offered, link: offered.costsPoint ? new Move(this.points, -1, false, place) : place };
  }
}

export class Both {
  readonly offered: Pair<readonly Offered[]>;
  private readonly cells = new Map<Offered, Map<Offered, Link>>();

  constructor(
    readonly step: Sealed,
    readonly phase: Phase,
    readonly points: Pair<Slot>,
  ) {
    this.offered = pair((seat) => step.sides[seat].choices.filter(isCounted));
  }

  link(a: Offered, b: Offered): Link {
    const row = this.cells.get(a) ?? new Map<Offered, Link>();
    let link = row.get(b);
    if (link) return link;
    link = new Place(() =>
      this.step.next({ a: declarationOf(a), b: declarationOf(b) }, { a: a.id, b: b.id }),
    );
    if (a.costsPoint) link = new Move(this.points.a, -1, false, link);
    if (b.costsPoint) link = new Move(this.points.b, -1, false, link);
    this.cells.set(a, row.set(b, link));
    return link;
  }
}

export class Throw {
  readonly seat: Seat;
  readonly tn: number;
  private readonly results = new Map<Keep, Link>();

  constructor(
    readonly step: SymbolCheck,
    readonly phase: Phase,
    readonly roll: SymbolRoll,
  ) {
    this.seat = roll.seat;
    this.tn = targetOf(roll);
  }

  link(kept: Keep): Link {
    const known = this.results.get(kept);
    if (known) return known;
    const place = new Place(() => this.step.next(symbolsIn(kept), this.tn, []));
    this.results.set(kept, place);
    return place;
  }
}

export class Coin {
  constructor(readonly links: readonly Link[]) {}
}
