import { type Keep, symbolsIn } from '../../dice/keeps.ts';
import {
  type Choice,
  type Choose,
  declarationOf,
  type Next,
  type OfferedOption,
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
import type { BoardSlot } from './board.ts';

/** Where a step leads. */
export type SearchLink = LazyRule | LevelFork | CounterMove | SearchNode;

/** Where a walk stops to think: at a step, or at the end with its odds. */
export type SearchNode = SearchChoice | SearchSealed | SearchRoll | SearchTie | Odds;

/** A rule that is asked when it is first reached, and again only at a level of some counter that it has read. */
export class LazyRule {
  way: SearchLink | undefined = undefined;

  constructor(
    readonly ask: () => Step | Next,
    readonly phase?: Phase,
  ) {}
}

export class LevelFork {
  readonly ways: (SearchLink | undefined)[] = [];

  constructor(readonly slot: BoardSlot) {}
}

export class CounterMove {
  constructor(
    readonly slot: BoardSlot,
    readonly amount: number,
    readonly isAssigned: boolean,
    readonly next: SearchLink,
  ) {}
}

/** Nobody gives up, and nobody takes what the odds leave out. */
export function isCounted({ surrenders, isUncounted }: OfferedOption): boolean {
  return !surrenders && !isUncounted;
}

export interface ChoiceLink {
  readonly offered: OfferedOption;
  readonly link: SearchLink;
}

export class SearchChoice {
  readonly seat: Seat;
  readonly ways: readonly ChoiceLink[];

  constructor(
    readonly step: Choose,
    readonly phase: Phase,
    readonly points: BoardSlot,
  ) {
    this.seat = step.seat;
    const open = step.choices.filter((each) => isCounted(each) && !each.isLesser);
    this.ways = (step.honour ? open.slice(0, 1) : open).map((choice) => this.wayOf(choice));
  }

  wayOf(offered: Choice): ChoiceLink {
    const place = new LazyRule(() => offered.next(false));
    return { offered, link: offered.costsPoint ? new CounterMove(this.points, -1, false, place) : place };
  }
}

export class SearchSealed {
  readonly offered: Pair<readonly OfferedOption[]>;
  private readonly cells = new Map<OfferedOption, Map<OfferedOption, SearchLink>>();

  constructor(
    readonly step: Sealed,
    readonly phase: Phase,
    readonly points: Pair<BoardSlot>,
  ) {
    this.offered = pair((seat) => step.sides[seat].choices.filter(isCounted));
  }

  link(a: OfferedOption, b: OfferedOption): SearchLink {
    const row = this.cells.get(a) ?? new Map<OfferedOption, SearchLink>();
    let link = row.get(b);
    if (link) return link;
    link = new LazyRule(() =>
      this.step.next({ a: declarationOf(a), b: declarationOf(b) }, { a: a.id, b: b.id }),
    );
    if (a.costsPoint) link = new CounterMove(this.points.a, -1, false, link);
    if (b.costsPoint) link = new CounterMove(this.points.b, -1, false, link);
    this.cells.set(a, row.set(b, link));
    return link;
  }
}

export class SearchRoll {
  readonly seat: Seat;
  readonly tn: number;
  private readonly results = new Map<Keep, SearchLink>();

  constructor(
    readonly step: SymbolCheck,
    readonly phase: Phase,
    readonly roll: SymbolRoll,
  ) {
    this.seat = roll.seat;
    this.tn = targetOf(roll);
  }

  link(kept: Keep): SearchLink {
    const known = this.results.get(kept);
    if (known) return known;
    const place = new LazyRule(() => this.step.next(symbolsIn(kept), this.tn, []));
    this.results.set(kept, place);
    return place;
  }
}

export class SearchTie {
  constructor(readonly links: readonly SearchLink[]) {}
}
