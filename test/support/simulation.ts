import { forecastWithSolver } from '../../src/analysis/odds/forecast.ts';
import { simulateSolved } from '../../src/analysis/odds/simulate.ts';
import { complete } from '../../src/index.ts';

/** A duel's odds, and what so many duels through the referee came to. */
export function solvedAndPlayed(request, accuracy, duels, random) {
  const solved = forecastWithSolver(request, undefined, accuracy);
  return { solved: solved.forecast, played: complete(simulateSolved(solved, duels, random)) };
}
