import type { Next } from '../game/index.ts';
import { Graph } from './graph.ts';
import { type Matchup, type Position, startOf } from './matchup.ts';
import { type Goal, refine } from './refine.ts';
import { SearchGraph } from './search/graph.ts';
import { Searcher, search } from './search/searcher.ts';
import type { Solved, Solver } from './solver.ts';
import { TableSolver, tablesFor } from './table-solver.ts';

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
    ? new Searcher(new SearchGraph(matchup), matchup.fitted, work)
    : TableSolver.within(matchup, work);
}
