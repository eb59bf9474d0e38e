import { sum } from '../../common/lists.ts';
import type { Tallies } from '../../game/context.ts';
import { effectsOf, pointsToGain } from '../../game/effects/index.ts';
import type { Fact } from '../../game/facts.ts';
import { anyOf, overruled } from '../../game/overrules.ts';
import { type Situation, situationOf } from '../../game/phase.ts';
import { firstStep } from '../../game/play.ts';
import type { StepProgress } from '../../game/progress.ts';
import { tnOf } from '../../game/roll.ts';
import { other, type Pair, pair, type Seat } from '../../game/seat.ts';
import { pointsKey, type Sheet, statOf } from '../../game/sheet.ts';
import { isCeremony } from '../../referee/flow.ts';
import { newProgress } from '../../referee/state.ts';
import type { View } from '../../referee/view.ts';
import { FITTED } from '../../rules/fitted.ts';
import { rulesNamed } from '../../rules/index.ts';
import type { Position } from '../../solve/matchup.ts';
import type { DecisionPoint, Solver } from '../../solve/solver.ts';
import { offeredAt } from '../line.ts';
import { MOST_BYTES, solverFor, valuedAs } from '../matchup.ts';
import { chanceOfChoice } from './clues.ts';
import { type Guess, SheetGuesser } from './guesses.ts';

/** What a view comes to for one pair of sheets, and the chance that they are the true ones. */
export interface WeightedPosition {
  readonly solver: Solver;
  readonly position: Position;
  /** There is none before and after the duel proper. */
  readonly deciding: DecisionPoint | null;
  readonly weight: number;
}

/** How many sheets stand for an unknown opponent. A duel that takes longer to solve gets fewer. */
const GUESSES = { exchange: 16, goingOn: 10, death: 4 };

/** The rest is for what their solvers come to hold as they are asked. */
const ROOM = 0.7 * MOST_BYTES;

/** How often an opponent has come with no more points than he has shown. */
const DRAINED = 0.08;
/** A guess is kept while it has this much of an even share. */
const LIKELY = 0.15;

/** One problem if the view has both sheets, and otherwise one for each guess, weighted by the choices that were seen. */
export function problemsOf(view: View, seat: Seat): WeightedPosition[] {
  const [own, foe] = [view.duelists[seat].inside, view.duelists[other(seat)].inside];
  if (!own) return [];
  if (foe)
    return [
      problemOf(
        view,
        seat,
        pair((each) => (each === seat ? own : foe).sheet),
        foe.broughtSheet,
      ),
    ];
  const guessing = new SheetGuesser(view, seat, own);
  // A fitted value is too rough to tell sheets apart by their choices.
  const choices = (FITTED[view.rules] ? [] : own.clues)
    .filter((clue) => 'pick' in clue)
    .filter(({ situation }) => situation.terms === view.terms);
  const guesses = guessesThatFit(view, seat, guessing);
  const problems = guesses.flatMap(({ sheet: guessed, weight }) => {
    const brought = withShownTn(view, seat, guessing.sheetsAt(guessed, guessing.now), guessed);
    const weighed = (sheet: Sheet, share: number): WeightedPosition => {
      const problem = problemOf(view, seat, guessing.sheetsAt(sheet, guessing.now), brought);
      const likelihood = choices.reduce((all, clue) => {
        const position = {
          sheets: guessing.sheetsAt(sheet, clue),
          roundsWithoutHit: 0,
          landed: false,
          tallies: withGuesses(view, clue.situation, clue.tallies),
          ...clue.situation,
        };
        return all * chanceOfChoice(problem.solver, position, seat, clue);
      }, 1);
      return { ...problem, weight: weight * share * likelihood };
    };
    // One solver serves for any points, so whether he has any left can be asked of every guess.
    const drained = choices.length ? guessing.drained(brought) : null;
    return drained ? [weighed(brought, 1 - DRAINED), weighed(drained, DRAINED)] : [weighed(brought, 1)];
  });
  const inAll = (some: readonly WeightedPosition[]): number => sum(some.map(({ weight }) => weight));
  const likely = problems.filter(({ weight }) => weight >= (LIKELY * inAll(problems)) / guesses.length);
  return likely.map((problem) => ({ ...problem, weight: problem.weight / inAll(likely) }));
}

/** With more than there is room to keep, each would be solved afresh at every question. */
function guessesThatFit(view: View, seat: Seat, guessing: SheetGuesser): Guess[] {
  const all = guessing.guesses(
    GUESSES[view.terms === 'death' ? 'death' : view.undecided === 'draw' ? 'exchange' : 'goingOn'],
  );
  const { sheet } = all[all.length >> 1] as Guess;
  const { solver } = problemOf(view, seat, guessing.sheetsAt(sheet, guessing.now), sheet);
  const room = Math.max(GUESSES.death, Math.floor(ROOM / solver.firstBytes));
  return room < all.length ? guessing.guesses(room) : all;
}

/** The TN of a cut shows what the other's unseen techniques add to it, though not which they are. */
function withShownTn(view: View, seat: Seat, sheets: Pair<Sheet>, guessed: Sheet): Sheet {
  const prompt = view.prompts.find(({ actor, purpose }) => actor === seat && purpose === 'cut');
  const shown = prompt?.shape === 'one' ? prompt.options[0] : undefined;
  if (shown?.tn === undefined) return guessed;
  const { deciding } = problemOf(view, seat, sheets, guessed);
  if (!deciding) return guessed;
  const { own } =
    offeredAt(deciding, seat)
      .find(({ id }) => id === shown.id)
      ?.rolls?.() ?? {};
  const add = own ? shown.tn - tnOf(overruled(view.overrules, own).target, own.raises) : 0;
  return add ? { ...guessed, effects: [{ name: 'Something unseen', add, to: 'armor-tn' }] } : guessed;
}

/** `brought` is the other's sheet from before the duel. Against a guessed one a rough answer will do. */
export function problemOf(view: View, seat: Seat, sheets: Pair<Sheet>, brought: Sheet): WeightedPosition {
  const { terms, options, duelists, phase, roundsWithoutHit, landed } = view;
  const rules = rulesNamed(view.rules);
  const key = pointsKey(rules.game);
  const effects = pair(
    (each) => duelists[each].inside?.effects ?? effectsOf(rules, sheets[each], { options }),
  );
  // Tables are as long as the points that the duel began with, unless a ruling has given more.
  const mostPoints = pair((each) => {
    const { broughtSheet = brought, clues = [] } = duelists[each].inside ?? {};
    const left = statOf(sheets[each], key) + (rules.paidInSecret?.(phase, each, sheets[each]) ?? 0);
    const gained = pointsToGain(effects[each], sheets[each]);
    return Math.max(
      left + gained,
      statOf(broughtSheet, key) + pointsToGain(effects[each]),
      ...clues.map(({ ownPoints }) => ownPoints + gained),
    );
  });
  const matchup = { rules, sheets, mostPoints, effects, terms, undecided: valuedAs(view.undecided), options };
  const solver = solverFor(matchup, duelists[other(seat)].inside ? 'open' : 'guess');
  const tallies = withGuesses(view, view, view.tallies);
  const position: Position = {
    sheets,
    tallies,
    roundsWithoutHit,
    landed,
    overrules: anyOf(view.overrules),
    ...situationOf(view),
  };
  // A duelist who is being asked about facts has some to learn, and the prompt says which choices that gives.
  const unknown = (each: Seat, facts: readonly Fact[]): readonly Fact[] => (each === seat ? facts : []);
  const duel = { ...solver.context(position), unknown, undecided: view.undecided };
  const step = isCeremony(phase) ? null : firstStep(duel, phase);
  const progress = pair((each) => visibleProgress(view, seat, each));
  return { solver, position, deciding: step && { phase, step, seat, progress }, weight: 1 };
}

/** A counter that this view does not show is taken to be what its rule set guesses. */
function withGuesses({ rules, duelists }: View, situation: Readonly<Situation>, tallies: Tallies): Tallies {
  if (duelists.a.inside && duelists.b.inside) return tallies;
  const guessed = rulesNamed(rules).counters.flatMap(({ key, guess }) =>
    guess ? [[key, guess(situation)]] : [],
  );
  return pair((seat) => ({ ...Object.fromEntries(guessed), ...duelists[seat].reckoned, ...tallies[seat] }));
}

/** Even the game master's advice keeps the other's declaration out, until the dice have shown it. */
function visibleProgress({ duelists }: View, seat: Seat, whose: Seat): StepProgress | null {
  const { inside, openTotal } = duelists[whose];
  if (!inside && openTotal !== null && duelists[seat].inside?.progress?.mayReroll)
    return newProgress({ total: openTotal });
  const progress = inside?.progress ?? null;
  return whose === seat || progress?.roll ? progress : null;
}
