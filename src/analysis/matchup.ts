import { sum } from '../common/lists.ts';
import { limitedIn, pointsToGain } from '../game/effects/price.ts';
import { pair } from '../game/seat.ts';
import type { IfUndecided, Setup, Terms, Undecided } from '../game/setup.ts';
import { pointsKey, statOf, woundStats } from '../game/sheet.ts';
import { newState } from '../referee/ceremony/meeting.ts';
import { ifUndecided, rulesFor, type SetupRequest, setUp } from '../referee/setup.ts';
import { FITTED } from '../rules/fitted.ts';
import { rulesNamed } from '../rules/index.ts';
import type { Matchup } from '../solve/matchup.ts';
import { solverWithin } from '../solve/solve.ts';
import type { Solver } from '../solve/solver.ts';

/** Enough for the guessed opponents of both seats of a duel. */
export const MOST_BYTES = 160e6;

/** The work that goes on a table for advice: with both sheets known, and against one guess among several. */
const WORK = { open: 4e6, guess: 0 };

/** The one that was used longest ago comes first. */
const solvers = new Map<string, Solver>();

/** Duelists who are asked will often not agree, and then they fight. */
export function valuedAs(undecided: Undecided): Matchup['undecided'] {
  return undecided === 'ask' ? 'fight' : undecided;
}

export function ifUndecidedForOdds(terms: Terms | undefined): IfUndecided {
  return terms === 'death' ? 'fight' : 'draw';
}

/** The set-up that odds are for: an open table, with odds' own default for an undecided exchange. */
export function oddsSetup(request: SetupRequest): Setup {
  const { sheets, rules, terms, options, armored, without, from } = request;
  const usual = ifUndecided(rulesFor([sheets.a, sheets.b], rules), ifUndecidedForOdds(terms));
  return setUp({
    sheets,
    rules,
    terms,
    options,
    armored,
    without,
    from,
    undecided: valuedAs(request.undecided ?? usual),
    open: true,
    gm: false,
  });
}

/** What the game master inflicts at will is no part of the odds. */
export function inOdds(effects: Matchup['effects']): Matchup['effects'] {
  return pair((seat) => effects[seat].filter(({ byGm }) => !byGm));
}

export function matchupOf(setup: Setup): Matchup {
  const { terms, options, from } = setup;
  const rules = rulesNamed(setup.rules);
  const { duelists } = newState(rules, setup);
  const [sheets, effects] = [pair((seat) => duelists[seat].sheet), inOdds(setup.effects)];
  const mostPoints = pair(
    (seat) => statOf(sheets[seat], pointsKey(rules.game)) + pointsToGain(effects[seat]),
  );
  return {
    rules,
    sheets,
    mostPoints,
    effects,
    terms,
    undecided: valuedAs(setup.undecided),
    from,
    options,
    fitted: FITTED[rules.id],
  };
}

/** A solver serves any wounds and uses, and any points up to its most, so a change in those does not call for a new one. */
export function solverFor(written: Matchup, use: keyof typeof WORK): Solver {
  const { rules, sheets, mostPoints, effects, terms, undecided, from, options } = written;
  const unhurt = Object.fromEntries(woundStats(rules.game).map(({ key }) => [key, 0]));
  const rested = pair((seat) => ({
    ...sheets[seat],
    ...unhurt,
    'uses-left': Object.fromEntries(limitedIn(effects[seat]).map(({ name, uses = 0 }) => [name, uses])),
    [pointsKey(rules.game)]: mostPoints[seat] - pointsToGain(effects[seat]),
  }));
  const key = JSON.stringify([rules.id, rested, effects, terms, undecided, from, options, use]);
  // One that has been asked about very many positions has to go too.
  if ((solvers.get(key)?.bytes ?? Number.POSITIVE_INFINITY) > 1.5 * MOST_BYTES) makeRoom();
  const solver =
    solvers.get(key) ??
    solverWithin(
      { ...written, fitted: FITTED[rules.id], sheets: rested, effects: inOdds(effects) },
      WORK[use],
    );
  solvers.delete(key);
  solvers.set(key, solver);
  return solver;
}

function makeRoom(): void {
  let held = sum([...solvers.values()].map(({ bytes }) => bytes));
  for (const [key, { bytes }] of solvers) {
    if (held <= MOST_BYTES) return;
    solvers.delete(key);
    held -= bytes;
  }
}

/** What the odds are, where that is not simply best play of every choice. */
export function basisOf({ mastersGap: gap, matchup: { rules, options } }: Solver): string[] {
  const masters =
    gap !== undefined &&
    `The figures are how two computer masters fare when they play fast. That is not quite best play: each gives up about ${gap}% of score to one who looks much further ahead.`;
  return [masters, rules.uncounted?.(options)].flatMap((line) => line || []);
}

/** The same for advice, which plays no duels. */
export function basisOfAdvice({ mastersGap, matchup: { rules, options } }: Solver): string[] {
  const rough =
    mastersGap !== undefined &&
    'The figures come from a look ahead and a guess at the rest of the duel. They can be several points out, so a small lead means little.';
  return [rough, rules.uncounted?.(options)].flatMap((line) => line || []);
}
