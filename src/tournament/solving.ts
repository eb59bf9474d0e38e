import type { Chances } from '../analysis/chances.ts';
import { computer } from '../analysis/computer/computer.ts';
import { oddsSetup } from '../analysis/matchup.ts';
import { figuresFor } from '../analysis/question.ts';
import { d10From, seededRandom } from '../dice/random.ts';
import { apply } from '../referee/apply.ts';
import { type Policy, programInput } from '../referee/autoplay.ts';
import { type Duel, startDuel } from '../referee/duel.ts';
import type { SetupRequest } from '../referee/setup.ts';
import { viewOf } from '../referee/view.ts';

// The slow parts of a tournament, which a host runs on another thread.

/** A duel between two of the computer's, to its end. Each knows the other's sheet, as the odds assume. */
export function fight(request: SetupRequest, seed: number): Duel {
  let duel = startDuel(request);
  const d10 = d10From(seededRandom(seed));
  const openBook: Policy = (_, prompt) => computer(viewOf(duel, 'gm'), prompt, d10);
  for (let input = programInput(duel, d10, openBook); input; input = programInput(duel, d10, openBook))
    duel = apply(duel, input);
  return duel;
}

/** Solves the first of these, and then as many more as it can begin in so many milliseconds. */
export function solveSome(requests: readonly SetupRequest[], milliseconds: number): Chances[] {
  const until = performance.now() + milliseconds;
  const solved: Chances[] = [];
  for (const request of requests) {
    solved.push(figuresFor({ setup: oddsSetup(request), accuracy: 'many' }));
    if (performance.now() > until) break;
  }
  return solved;
}
