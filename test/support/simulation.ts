import { solve } from '../../src/analysis/forecast.ts';
import { simulateSolved } from '../../src/analysis/simulate.ts';
import { complete } from '../../src/index.ts';

/** A duel's odds, and what so many duels through the referee came to. */
export function solvedAndPlayed(request, care, duels, random) {
  const solved = solve(request, undefined, care);
  return { solved: solved.forecast, played: complete(simulateSolved(solved, duels, random)) };
}
