import type { Next, Phase, Step, StepContext } from '../game/index.ts';
import { Graph } from './graph.ts';
import { type Matchup, type Position, startOf } from './matchup.ts';
import type { StepRole, ValuedAnswer } from './node.ts';
import type { Odds } from './odds.ts';
import { type Goal, refine } from './refine.ts';
import { Flow } from './search/flow.ts';
import { Searcher, search } from './search/searcher.ts';
import { TableSolver, tablesFor } from './table-solver.ts';

/** A duelist's part in the step of a phase. */
export interface Deciding extends StepRole {
  readonly phase: Phase;
  readonly step: Step;
}

export interface Evaluated extends Omit<ValuedAnswer, 'value'> {
  readonly odds: Odds;
}

/** The chance of each answer. */
export type Strategy = readonly { readonly id: string; readonly mix: number }[];

export interface Solved {
  readonly odds: Odds;
  /** How far the score may be from that of best play, or of two masters. It is 0 only for an exact answer. */
  readonly error: number;
  readonly solver: Solver;
}

/** Says what each answer is worth, anywhere in a duel. */
export interface Solver {
  readonly matchup: Matchup;
  readonly start: Position;
  readonly isExact: boolean;
  /** Where its figures are how two masters fare, and not best play: the points that a master loses to one who searches further. */
  readonly mastersGap?: number;
  /** About how much memory it holds, and how much it held before it was asked anything. */
  readonly bytes: number;
  readonly firstBytes: number;
  /** The duel as the rules read it in this position. */
  context(position: Position): StepContext;
  /** Without playing any duel: from `next`, or else from the start of the duel proper. */
  odds(position: Position, next?: Next): Odds;
  /** The same by so many duels played from there, and how far that may be out. */
  played?(
    position: Position,
    next: Next | undefined,
    duels: number,
  ): { odds: Odds; error: number; byChance: number };
  /** Every answer that the duelist can pay for, thriftiest first. There are none on a matter of honour. */
  evaluate(position: Position, deciding: Deciding): Evaluated[];
  /** The play that the odds take for granted. It is empty where they take the usual answer. */
  strategy(position: Position, deciding: Deciding): Strategy;
}

/** The odds of a duel, from its start or from `next`, with both sheets open and both playing their best. */
export function solve(
  matchup: Matchup,
  goal: Goal,
  next?: Next,
  position: Position = startOf(matchup),
): Solved {
  if (matchup.fitted) return search(matchup, matchup.fitted, goal);
  const { odds, error, table } = refine(tablesFor(new Graph(matchup), position, next), goal);
  return { odds, error, solver: new TableSolver(table) };
}

/** The best that so much work allows. With none it is a sketch. */
export function solverWithin(matchup: Matchup, work: number): Solver {
  return matchup.fitted
    ? new Searcher(new Flow(matchup), matchup.fitted, work)
    : TableSolver.within(matchup, work);
}
