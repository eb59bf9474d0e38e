import type { Prompt } from '../game/prompt.ts';
import type { Pair, Seat } from '../game/seat.ts';
import type { IfUndecided, Terms } from '../game/setup.ts';
import type { Sheet } from '../game/sheet.ts';
import type { Attempt, CommonPhase, Phase } from '../referee/state.ts';
import type { Odds } from './odds.ts';
import type { Rung } from './rung.ts';
import type { Weighed } from './weighed.ts';

/** What a solver is built for. It then answers for these duelists with any points, and these wounds or more. */
export interface Matchup<S extends Sheet = Sheet> {
  readonly sheets: Pair<S>;
  readonly terms: Terms;
  readonly sequel: IfUndecided;
  readonly options: readonly string[];
  /** For a solver that has to estimate: a rougher grid of wounds. */
  readonly coarse?: boolean;
  /** A quicker answer, on the coarse grid and looking ahead to fewer choices. */
  readonly rough?: boolean;
}

/** The duelists as they stand, with both sheets open. */
export interface Standing<S extends Sheet = Sheet> {
  readonly initiative?: Seat | null;
  readonly sheets: Pair<S>;
  readonly quiet: number;
}

/** A duelist's decision, with both sheets open. It leaves out what the other has declared in secret. */
export interface Position<S extends Sheet = Sheet, P extends Phase = Phase> extends Standing<S> {
  readonly phase: P | CommonPhase;
  readonly landed: boolean;
  readonly seat: Seat;
  readonly prompt: Prompt & { readonly shape: 'one' };
  readonly attempt: Attempt | null;
  /** The other's total, where it has been rolled and can be seen. */
  readonly foeTotal?: number | null;
  readonly foe: string;
}

export interface Solver<S extends Sheet = Sheet, P extends Phase = Phase> {
  /** False where the figures rest on a grid, and are estimates. */
  readonly exact: boolean;
  /** Whether the duelists are taken to play plainly after resheathing. */
  readonly plainAfterResheathing: boolean;
  /** From the start of an exchange. */
  exchange(standing: Standing<S>): Odds;
  /** From the start of the ordinary fight. */
  fight(standing: Standing<S>): Odds;
  /** The options of a decision, or nothing where they make no difference to the odds. */
  weigh(position: Position<S, P>): readonly Weighed[];
  /** The option that the odds take for granted, if they do not choose the best one here. */
  assumed(position: Position<S, P>, resheathed: boolean): string | null;
  /** Who is likelier to have the first turn, and the turns from there, for rule sets that take turns. */
  readonly ladder?: {
    start(first: Seat): P;
    opener(standing: Standing<S>): Seat;
    rungs(standing: Standing<S>, first: Seat): Rung[];
  };
  /** Lines on how best play goes, for rule sets with no ladder to show it. */
  outline?(standing: Standing<S>, names: Pair<string>): string[];
}

/** A rule set's way to odds and advice. */
export interface Solving<S extends Sheet = Sheet, P extends Phase = Phase> {
  solver(matchup: Matchup<S>): Solver<S, P>;
  /** The points that a duelist with this sheet must have spent unseen, to have got as far as this phase. */
  unseenCost?(phase: P | CommonPhase, seat: Seat, sheet: S): number;
}
