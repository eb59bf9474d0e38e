import type { OfferedOption, Pair, Seat, StepProgress } from '../game/index.ts';
import type { Place } from './graph.ts';
import type { Playout } from './playout.ts';
import type { Slot } from './slots.ts';
import type { Vector } from './vector.ts';
import type { OneEntryWalk, Walk } from './walk.ts';

/** Where a step leads: to a place whose rule may be still to ask, or straight to a node. */
export type Link = Place | Node;

/** One answer that a duelist could give, and what it is worth. */
export interface ValuedAnswer {
  readonly id: string;
  readonly value: Vector;
  /** The rule set's own choice, where it is one. */
  readonly offered?: OfferedOption;
  /** Where both declare in secret, how often best play takes it. */
  readonly mix?: number;
  /** For an effect used on a roll that has been seen, or for letting that stand. */
  readonly isReroll?: boolean;
  /** For an extra die, how far the roll is short. */
  readonly short?: number;
  /** The chance to have the better of a contest, if the other spends nothing. */
  readonly wins?: number;
  /** The chance that the roll reaches its TN. */
  readonly succeeds?: number;
  /** The chance that the roll which it leads to succeeds. */
  readonly hits?: number;
  /** The odds take it for granted that this is never chosen. */
  readonly isLeftOut?: boolean;
}

/** A duelist's part in a step. What the other has declared or rolled in secret is left out. */
export interface StepRole {
  readonly seat: Seat;
  readonly progress: Pair<StepProgress | null>;
}

/** A step of the rules, boiled down to what bears on the odds. */
export abstract class Node {
  /** Its place in each table's list of memos, once one has stored a value for it. */
  id = -1;
  /** A blow leads to it, so its values are wanted from other cells. */
  isLanding = false;
  /** It only passes the walk on, so it takes amounts as they are, on marks or not. */
  readonly isPassing: boolean = false;
  /** It has one way in and is quick, so a table works it out each time. */
  readonly isCheap: boolean = false;
  /** It is as quick to work out from a true position as to look up. */
  readonly isQuick: boolean = false;
  /** It is a contest before the fight. Those are few, so they may take a counter that creeps as it is. */
  readonly isOpening: boolean = false;
  /** A slot whose amount it takes as it is. */
  get needs(): Slot | undefined {
    return undefined;
  }

  /** Its worth under best play, for each entry that the walk is about. */
  abstract value(walk: Walk): Vector;

  /** Takes one way through it. */
  abstract play(playout: Playout): Link | null;

  /** Thriftiest first, so that the first of equals is the one to take. There are none where the odds have no say. */
  answers(_walk: OneEntryWalk, _part: StepRole): ValuedAnswer[] {
    return [];
  }

  /** Whether each entry is work of its own, so that only those that are wanted should be worked out. */
  shouldMemoize(_walk: Walk): boolean {
    return false;
  }

  /** The most that it could be worth to this duelist, if that is quicker to find than what it is. */
  ceiling(_walk: Walk, _seat: Seat): Vector | undefined {
    return undefined;
  }
}
