import QuickLRU from 'quick-lru';
import { pair, SEATS } from '../game/seat.ts';
import type { IfUndecided, Setup, Terms, Undecided } from '../game/setup.ts';
import { newState } from '../referee/ceremony/meeting.ts';
import { runningStats } from '../referee/ruling.ts';
import { type SetupRequest, setUp } from '../referee/setup.ts';
import { rulesNamed } from '../rules/index.ts';
import type { Matchup } from '../solve/matchup.ts';
import { Solver } from '../solve/solver.ts';

/** Enough for the guessed opponents of both seats of a duel. Those to the death are fewer, and far larger. */
const SOLVERS = {
  usual: new QuickLRU<string, Solver>({ maxSize: 64 }),
  death: new QuickLRU<string, Solver>({ maxSize: 20 }),
};

/** Duelists who are asked will often not agree, and then they fight. */
export function valuedAs(undecided: Undecided): IfUndecided {
  return undecided === 'ask' ? 'fight' : undecided;
}

export function ifUndecidedForOdds(terms: Terms | undefined): IfUndecided {
  return terms === 'death' ? 'fight' : 'draw';
}

/** The set-up that odds are for: an open table, with odds' own default for an undecided exchange. */
export function oddsSetup(request: SetupRequest): Setup {
  const { sheets, rules, terms, options, armored, undecided = ifUndecidedForOdds(terms) } = request;
  return setUp({
    sheets,
    rules,
    terms,
    options,
    armored,
    undecided: valuedAs(undecided),
    open: true,
    gm: false,
  });
}

export function matchupOf(setup: Setup): Matchup {
  const { terms, options, effects } = setup;
  const rules = rulesNamed(setup.rules);
  const { duelists } = newState(rules, setup);
  const sheets = pair((seat) => duelists[seat].sheet);
  return { rules, sheets, effects, terms, undecided: valuedAs(setup.undecided), options, care: 'fine' };
}

/** A solver serves any wounds and points, so a change in those does not call for a new one. */
export function solverFor(matchup: Matchup): Solver {
  const running = runningStats(matchup.rules).map(({ key }) => key);
  const { rules, sheets, effects, terms, undecided, options, care } = matchup;
  const ranks = SEATS.map((seat) => Object.entries(sheets[seat]).filter(([key]) => !running.includes(key)));
  const key = JSON.stringify([rules.id, ranks, effects, terms, undecided, options, care]);
  const solvers = SOLVERS[terms === 'death' ? 'death' : 'usual'];
  const solver = solvers.get(key) ?? new Solver(matchup);
  solvers.set(key, solver);
  return solver;
}
