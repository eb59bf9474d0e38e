import QuickLRU from 'quick-lru';
import type { RuleSet } from '../game/rule-set.ts';
import { pair } from '../game/seat.ts';
import type { IfUndecided, Setup, Terms, Undecided } from '../game/setup.ts';
import { newState } from '../referee/ceremony/meeting.ts';
import { type SetupRequest, setUp } from '../referee/setup.ts';
import { rulesNamed } from '../rules/index.ts';
import type { Matchup, Solver } from '../solve/solver.ts';

/** Enough for the guessed opponents of both seats of a duel. */
const solvers = new QuickLRU<string, Solver>({ maxSize: 64 });

/** Duelists who are asked will often not agree, and then they fight. */
export function sequelOf(undecided: Undecided): IfUndecided {
  return undecided === 'ask' ? 'fight' : undecided;
}

export function oddsSequel(terms: Terms | undefined): IfUndecided {
  return terms === 'death' ? 'fight' : 'draw';
}

/** The set-up that odds are for: an open table, with odds' own default for an undecided exchange. */
export function oddsSetup(request: SetupRequest): Setup {
  const { sheets, rules, terms, options, armored, undecided = oddsSequel(terms) } = request;
  return setUp({
    sheets,
    rules,
    terms,
    options,
    armored,
    undecided: sequelOf(undecided),
    open: true,
    gm: false,
  });
}

export function matchupOf(setup: Setup): Matchup {
  const { duelists } = newState(rulesNamed(setup.rules), setup);
  return {
    sheets: pair((seat) => duelists[seat].sheet),
    terms: setup.terms,
    sequel: sequelOf(setup.undecided),
    options: setup.options,
  };
}

/** A solver serves any points, so spending one does not call for a new solver. */
export function solverFor(rules: RuleSet, matchup: Matchup): Solver {
  const points = rules.game.stats.filter(({ kind }) => kind === 'points').map(({ key }) => key);
  const key = JSON.stringify([rules.id, matchup], (name, value: unknown) =>
    points.includes(name) ? undefined : value,
  );
  const solver = solvers.get(key) ?? rules.solving.solver(matchup);
  solvers.set(key, solver);
  return solver;
}
