import QuickLRU from 'quick-lru';
import { newBout } from '../kernel/meeting.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import { pair } from '../kernel/seat.ts';
import type { Sequel, Setup, Terms, Undecided } from '../kernel/setup.ts';
import type { Matchup, Solver } from '../odds/solver.ts';
import { type SetupRequest, setUp } from '../referee/setup.ts';
import { rulesNamed } from '../rules/index.ts';

/** Enough for the guessed opponents of both seats of a duel. */
const solvers = new QuickLRU<string, Solver>({ maxSize: 64 });

/** Duelists who are asked will often not agree, and then they fight. */
export function sequelOf(undecided: Undecided): Sequel {
  return undecided === 'ask' ? 'fight' : undecided;
}

export function oddsSequel(terms: Terms | undefined): Sequel {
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
  const { duelists } = newBout(rulesNamed(setup.rules), setup);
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
