import { sum } from '../../common/lists.ts';
import { once } from '../../common/memo.ts';
import type { Fact } from '../../game/facts.ts';
import type { Option } from '../../game/prompt.ts';
import { other, type Seat } from '../../game/seat.ts';
import { statOf, withStat } from '../../game/sheet.ts';
import type { ReasonFigures } from '../../game/wording.ts';
import type { View } from '../../referee/view.ts';
import { rulesNamed } from '../../rules/index.ts';
import { DRAW, endingIn, Odds, TIE } from '../../solve/odds.ts';
import { SAME } from './contrast.ts';
import { costOfIgnorance } from './lessons.ts';
import { problemOf, type WeightedPosition } from './problem.ts';
import { fixedReason, fromItsWording, type ReasonWithFigures, reasonFor } from './reasons.ts';

/** One option of a prompt, with its odds. */
export interface OptionOdds extends ReasonWithFigures {
  readonly id: string;
  readonly odds: Odds;
  /** Where both declare in secret, how often best play takes it. */
  readonly mix: number;
  /** Breaks a tie between equal odds. */
  readonly merit: number;
  /** The least and the most that its score is against any guess. */
  readonly range?: readonly [number, number];
  /** For an assessment: the chance that it succeeds, and how many facts it then gives. */
  readonly study?: { readonly chance: number; readonly facts: number };
}

/** The options of a prompt, thriftiest first, on average over the problems. There are none where the odds have no say. */
export function judge(
  view: View,
  seat: Seat,
  options: readonly Option[],
  problems: readonly WeightedPosition[],
): OptionOdds[] {
  const all = problems.map((problem) => judgeOne(problem, seat, options));
  const weights = problems.map(({ weight }) => weight);
  // Guesses that each call for a different answer are no reason to mix. Only a foe who must be kept guessing is.
  const mixing = weights.map((weight, at) =>
    all[at]?.some(({ mix }) => mix > TIE && mix < 1 - TIE) ? weight : 0,
  );
  const judged = (all[0] ?? []).map((option) => {
    const each = all.map((one) => one.find(({ id }) => id === option.id) ?? option);
    const mix = sum(mixing) > 0.5 ? mean(each, mixing, (one) => one.mix) : 0;
    const scores = each.map(({ odds }) => odds.score(seat));
    return {
      ...averaged(option, each, weights),
      mix,
      range: [Math.min(...scores), Math.max(...scores)] as const,
    };
  });
  const facts =
    problems.length > 1 && judged.some(({ study }) => study) ? factsToLearn(view, problems[0]) : [];
  return facts.length ? withLessons(judged, seat, facts, costOfIgnorance(problems, seat)) : judged;
}

function judgeOne(
  { solver, position, deciding }: WeightedPosition,
  seat: Seat,
  options: readonly Option[],
): OptionOdds[] {
  const plain = (id: string, odds: Odds, reasoned: ReasonWithFigures): OptionOdds => ({
    id,
    odds,
    mix: 0,
    merit: 0,
    ...reasoned,
  });
  if (!deciding) {
    const why = fixedReason('These are the odds of the duel.');
    return options.flatMap(({ id, surrenders }) => (surrenders ? [] : plain(id, solver.odds(position), why)));
  }
  const { phase, step, progress } = deciding;
  const all = solver.evaluate(position, deciding);
  const judged = all.flatMap((valued): OptionOdds[] => {
    const option = options.find(({ id }) => id === valued.id);
    if (!option) return [];
    const { id, odds, offered, mix = 0, succeeds = 0 } = valued;
    const own = plain(id, odds, reasonFor({ solver, position, phase, step }, seat, valued, option));
    if (valued.isReroll) return [own];
    if (step.kind === 'contest' && step.sides[seat]?.declaring?.purpose === 'facts') {
      // Of equal odds the best is the one that spends nothing, and then the one that learns most.
      const study = { chance: succeeds, facts: 1 + ((offered?.declares ?? progress[seat])?.raises ?? 0) };
      return [
        {
          ...own,
          mix,
          study,
          merit: (option.costsPoint || option.invokes ? 0 : 100) + succeeds * study.facts,
        },
      ];
    }
    // Once the result is beyond changing, a point has no better use than to lessen the wound.
    const isOver = position.verdict !== null || odds.score(seat) < TIE;
    return [
      {
        ...own,
        mix,
        merit: step.kind === 'damage' && isOver && option.costsPoint ? 1 : mix,
      },
    ];
  });
  const [asItStands] = all;
  return judged.length || !asItStands
    ? judged
    : options.map((option) => plain(option.id, asItStands.odds, fromItsWording(option)));
}

function mean<Each>(all: readonly Each[], weights: readonly number[], of: (each: Each) => number): number {
  return sum(all.map((each, at) => (weights[at] ?? 0) * of(each))) / sum(weights);
}

function averaged(option: OptionOdds, all: readonly OptionOdds[], weights: readonly number[]): OptionOdds {
  const figures = once(() => {
    const each = all.map((one) => one.figures());
    const keys = Object.keys(each[0] ?? {}) as (keyof ReasonFigures)[];
    return Object.fromEntries(keys.map((key) => [key, mean(each, weights, (one) => one[key])])) as Record<
      keyof ReasonFigures,
      number
    >;
  });
  return {
    ...option,
    figures,
    odds: all.reduce((total, { odds }, at) => total.add(weights[at] ?? 0, odds), new Odds()),
    merit: mean(all, weights, ({ merit }) => merit),
    study: option.study && { ...option.study, chance: mean(all, weights, ({ study }) => study?.chance ?? 0) },
  };
}

function factsToLearn(view: View, problem: WeightedPosition | undefined): Fact[] {
  if (problem?.deciding?.step.kind !== 'contest') return [];
  const { step, seat } = problem.deciding;
  const learned = view.duelists[seat].inside?.learned ?? {};
  return (step.sides[seat]?.learns ?? []).filter(({ id, changes }) => changes || !(id in learned));
}

/** The odds take both sheets to be known, so each way of assessing is marked down by what it would leave unknown. */
function withLessons(
  judged: readonly OptionOdds[],
  seat: Seat,
  facts: readonly Fact[],
  cost: (known: readonly Fact[]) => number,
): OptionOdds[] {
  const blind = cost([]);
  return judged.map((option) => {
    const { chance = 0, facts: amount = 0 } = option.study ?? {};
    const lesson = chance * (blind - cost(facts.slice(0, amount)));
    const lost = Math.min(1, (blind - lesson) / (option.odds.score(seat) || 1));
    const { win, loss, diesA, diesB } = option.odds;
    const isFatal = seat === 'a' ? diesA > loss / 2 : diesB > win / 2;
    const odds = new Odds()
      .add(1 - lost, option.odds)
      .add(lost, endingIn(other(seat), isFatal ? [seat] : []));
    return { ...option, odds, mix: 0, figures: () => ({ ...option.figures(), lesson }) };
  });
}

/** A fact changes no roll, so all leave the same odds. The one worth knowing is the one that moves them most. */
export function judgeFacts(
  view: View,
  seat: Seat,
  options: readonly Option[],
  problems: readonly WeightedPosition[],
): OptionOdds[] {
  const { game } = rulesNamed(view.rules);
  const oddsOf = ({ solver, position, deciding }: WeightedPosition): Odds =>
    (deciding && solver.evaluate(position, deciding)[0]?.odds) ?? DRAW;
  const odds = problems.reduce((total, problem) => total.add(problem.weight, oddsOf(problem)), new Odds());
  const doubt = (problem: WeightedPosition): number => Math.abs(oddsOf(problem).score(seat) - 0.5);
  // Facts matter most against a foe who is a fair match.
  const [even] = problems.toSorted((x, y) => doubt(x) - doubt(y));
  return options.map(({ id }) => {
    const stat = game.stats.find(({ key }) => key === id);
    if (!stat || !even)
      return { id, odds, mix: 0, merit: 0, ...fixedReason('It says little about how the dice will fall.') };
    const { sheets } = even.position;
    const foe = sheets[other(seat)];
    const changed = withStat(game, foe, id, statOf(foe, id) + (statOf(foe, id) < stat.max ? 1 : -1));
    const then = oddsOf(problemOf(view, seat, { ...sheets, [other(seat)]: changed }, changed));
    const merit = Math.abs(then.score(seat) - oddsOf(even).score(seat));
    const reason = `A difference of 1 in ${view.duelists[other(seat)].name}'s ${stat.label} ${merit < SAME ? 'hardly moves your chances' : `moves your chances by about ${(100 * merit).toFixed(1)}%`}.`;
    return { id, odds, mix: 0, merit, ...fixedReason(reason) };
  });
}
