import type { Fact } from '../game/facts.ts';
import { situationOf } from '../game/phase.ts';
import { firstStep } from '../game/play.ts';
import type { Progress } from '../game/progress.ts';
import type { Option } from '../game/prompt.ts';
import { other, type Pair, pair, type Seat } from '../game/seat.ts';
import { type Sheet, statOf, withStat } from '../game/sheet.ts';
import { effectsOf } from '../referee/ceremony/meeting.ts';
import { isCeremony } from '../referee/flow.ts';
import type { View } from '../referee/view.ts';
import { rulesNamed } from '../rules/index.ts';
import type { Position } from '../solve/matchup.ts';
import { DRAW, Odds, TIE } from '../solve/odds.ts';
import type { Deciding } from '../solve/options.ts';
import type { Solver } from '../solve/solver.ts';
import { solverFor, valuedAs } from './matchup.ts';
import { fromItsWording, plainly, type Reasoned, reasonFor } from './reasons.ts';

/** One option of a prompt, valued for one pair of sheets. */
export interface Judged extends Reasoned {
  readonly id: string;
  readonly odds: Odds;
  /** Where both declare in secret, how often best play takes it. */
  readonly mix?: number;
  /** Breaks a tie between equal odds. */
  readonly merit?: number;
}

interface Problem {
  readonly solver: Solver;
  readonly position: Position;
  readonly deciding: Deciding | null;
}

/** What a view comes to if these are the sheets. Against a guessed sheet a rough answer will do. */
function problemOf(view: View, seat: Seat, sheets: Pair<Sheet>): Problem {
  const { terms, options, duelists, phase, roundsWithoutHit, landed } = view;
  const rules = rulesNamed(view.rules);
  const effects = pair((each) => duelists[each].inside?.effects ?? effectsOf(rules, sheets[each]));
  const care = duelists[other(seat)].inside ? 'fine' : 'rough';
  const solver = solverFor({
    rules,
    sheets,
    effects,
    terms,
    undecided: valuedAs(view.undecided),
    options,
    care,
  });
  // The exchange at hand is played as well as the first, whatever the odds assume of later ones.
  const stage = view.stage === 'fight' ? 'fight' : 'exchange';
  const position: Position = { sheets, roundsWithoutHit, landed, ...situationOf(view), stage };
  // A duelist who is being asked about facts has some to learn, and the prompt says which choices that gives.
  const unknown = (each: Seat, facts: readonly Fact[]): readonly Fact[] => (each === seat ? facts : []);
  const duel = { ...solver.context(position), unknown, undecided: view.undecided };
  const step = isCeremony(phase) ? null : firstStep(duel, phase);
  const progress = pair((each) => visibleProgress(view, seat, each));
  const advised = step?.kind === 'choose' && step.readiesCut ? seat : null;
  return { solver, position: { advised, ...position }, deciding: step && { phase, step, seat, progress } };
}

/** Even the game master's advice keeps the other's declaration out, until the dice have shown it. */
function visibleProgress({ duelists }: View, seat: Seat, whose: Seat): Progress | null {
  const progress = duelists[whose].inside?.progress ?? null;
  return whose === seat || progress?.roll ? progress : null;
}

/** The options of a prompt, thriftiest first, or none where the odds have nothing to say. */
export function judge(view: View, seat: Seat, options: readonly Option[], sheets: Pair<Sheet>): Judged[] {
  const { solver, position, deciding } = problemOf(view, seat, sheets);
  if (!deciding) {
    const why = plainly('These are the odds of the duel.');
    return options.flatMap(({ id, surrenders }) =>
      surrenders ? [] : { id, odds: solver.odds(position), ...why },
    );
  }
  const all = solver.evaluate(position, deciding);
  const judged = all.flatMap((valued): Judged[] => {
    const option = options.find(({ id }) => id === valued.id);
    if (!option) return [];
    const { id, odds, mix } = valued;
    const reasoned = reasonFor(solver, position, deciding.step, seat, valued, option);
    // Once the result is beyond changing, a point has no better use than to lessen the wound.
    const isOver = position.verdict !== null || odds.score(seat) < TIE;
    const soaks = deciding.step.kind === 'damage' && isOver && option.costsPoint;
    if (!isLearning(deciding)) return [{ id, odds, mix, ...reasoned, merit: soaks ? 1 : 0 }];
    // Facts change no roll, so of equal odds the best assessment is the one that learns most on average.
    const { chance, raises } = reasoned.figures;
    const unraised = all.find(({ offered }) => offered?.costsPoint === valued.offered?.costsPoint);
    return [{ id, odds, mix: chance ? unraised?.mix : 0, ...reasoned, merit: chance * (1 + raises) }];
  });
  const [asItStands] = all;
  if (judged.length || !asItStands) return judged;
  return options.map((option) => ({ id: option.id, odds: asItStands.odds, ...fromItsWording(option) }));
}

function isLearning({ step, seat }: Deciding): boolean {
  return step.kind === 'contest' && step.sides[seat]?.declaring?.purpose === 'facts';
}

/** A fact changes no roll, so all leave the same odds. The one worth knowing is the one that moves them most. */
export function judgeFacts(
  view: View,
  seat: Seat,
  options: readonly Option[],
  guesses: readonly Pair<Sheet>[],
): Judged[] {
  const { game } = rulesNamed(view.rules);
  const oddsWith = (sheets: Pair<Sheet>): Odds => {
    const { solver, position, deciding } = problemOf(view, seat, sheets);
    return (deciding && solver.evaluate(position, deciding)[0]?.odds) ?? DRAW;
  };
  const odds = guesses.reduce((total, sheets) => total.add(1 / guesses.length, oddsWith(sheets)), new Odds());
  const typical = guesses[Math.floor(guesses.length / 2)];
  const typicalScore = typical ? oddsWith(typical).score(seat) : 0;
  return options.map(({ id }) => {
    const stat = game.stats.find(({ key }) => key === id);
    if (!stat || !typical) return { id, odds, ...plainly('It says little about how the dice will fall.') };
    const foe = typical[other(seat)];
    const value = statOf(foe, id) + (statOf(foe, id) < stat.max ? 1 : -1);
    const changed = oddsWith({ ...typical, [other(seat)]: withStat(game, foe, id, value) });
    const merit = Math.abs(changed.score(seat) - typicalScore);
    const reason = `One more or less of it moves your score by about ${(100 * merit).toFixed(1)} points.`;
    return { id, odds, merit, ...plainly(reason) };
  });
}
