import type { Pair, Seat } from '../../game/seat.ts';
import type { Scene } from '../../referee/scene.ts';
import type { Seppuku } from '../l5r/concession.ts';
import type { Samurai } from '../l5r/sheet.ts';
import type { Footing } from './formulas.ts';

export type FourthEditionPhase =
  | { readonly name: 'initiative' | 'tie'; readonly before: 'assessment' | 'fight' }
  | { readonly name: 'assessment' }
  | { readonly name: 'concession'; readonly edge: Seat | null; readonly asking: Seat }
  | Seppuku
  | { readonly name: 'focus'; readonly edge: Seat | null }
  | Guard
  | Strike
  | { readonly name: 'clash'; readonly round: Round }
  | Hits
  | { readonly name: 'stances'; readonly number: number; readonly round: Round; readonly seat: Seat }
  | Attack
  | { readonly name: 'round-over'; readonly number: number };

export type Duel = Scene<Samurai, FourthEditionPhase>;

/** What each has openly done with a round. A duelist spends at most one Void point in it. */
export interface Round {
  readonly spent: Pair<boolean>;
  readonly guarded: Pair<boolean>;
  readonly fullAttack: Pair<boolean>;
}

const NEITHER = { a: false, b: false };

export const FRESH_ROUND: Round = { spent: NEITHER, guarded: NEITHER, fullAttack: NEITHER };

export function footingOf(round: Round, initiative: Seat | null | undefined, seat: Seat): Footing {
  return { faster: initiative === seat, guarded: round.guarded[seat], fullAttack: round.fullAttack[seat] };
}

export function afterSpending(round: Round, seat: Seat, point: boolean): Round {
  return point ? { ...round, spent: { ...round.spent, [seat]: true } } : round;
}

export interface Guard {
  readonly name: 'guard';
  /** Who won the Focus roll. A kharmic strike has no winner. */
  readonly first: Seat | null;
  readonly freeRaises: number;
}

export interface Strike {
  readonly name: 'strike';
  readonly round: Round;
  readonly striker: Seat;
  readonly replying: boolean;
  readonly freeRaises: number;
  /** How many of the free Raises go to damage, once that is chosen. The rest lower the TN. */
  readonly freeDice: number | null;
}

export interface Attack {
  readonly name: 'attack';
  readonly number: number;
  readonly round: Round;
  readonly attacker: Seat;
}

export interface Hit {
  readonly striker: Seat;
  readonly raises: number;
  readonly freeDice: number;
  /** Whether a Void point adds to the damage, once that is chosen. */
  readonly boosted: boolean | null;
  /** The wounds that got past Reduction, once they are rolled. */
  readonly dealt: number | null;
}

/** Hits on their way to becoming wounds. */
export interface Hits {
  readonly name: 'hits';
  readonly round: Round;
  readonly hits: readonly Hit[];
  /** Who wins by them, in a duel that a first hit decides. */
  readonly winner: Seat | null;
  /** Where a duel to the death goes if both can still fight. */
  readonly next:
    | Strike
    | Attack
    | { readonly name: 'round-over'; readonly number: number }
    | { readonly name: 'lull' };
}

export function hitBy(striker: Seat, raises: number, freeDice: number = 0): Hit {
  return { striker, raises, freeDice, boosted: null, dealt: null };
}
