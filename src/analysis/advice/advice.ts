import { listed, percent } from '../../common/words.ts';
import type { Option, Prompt } from '../../game/prompt.ts';
import { other, type Seat } from '../../game/seat.ts';
import type { View } from '../../referee/view.ts';
import { FITTED } from '../../rules/fitted.ts';
import { rulesNamed } from '../../rules/index.ts';
import { endingIn, TIE } from '../../solve/odds.ts';
import { type Chances, chancesFor } from '../chances.ts';
import { basisOfAdvice } from '../matchup.ts';
import { type ComparedOption, contrast, inALine, SAME, whyBetter } from './contrast.ts';
import { judge, judgeFacts, type OptionOdds } from './judge.ts';
import { checkOn } from './playout-check.ts';
import { problemsOf, type WeightedPosition } from './problem.ts';
import { fromItsWording } from './reasons.ts';

export interface Advice {
  /** Best first. Empty where the answer has no bearing on who wins. */
  readonly options: readonly AdvisedOption[];
  /** The ids of the options that the odds have no figure for, where they have one for others. */
  readonly unweighed: readonly string[];
  /** Whether it knew both sheets, or averaged over the sheets that the other might have. */
  readonly openBook: boolean;
  /** For a duel to the death that is not solved exactly, how far the best score may be out. */
  readonly error?: number;
  readonly notes: readonly string[];
}

export interface RankedOption extends Chances {
  readonly id: string;
  /** Where both declare in secret and best play mixes its declarations, how often to make this one. */
  readonly mix?: number;
}

export interface AdvisedOption extends RankedOption {
  readonly label: string;
  readonly reason: string;
  /** What decides it, in a few words. */
  readonly line: string;
  /** For the best option: the next best, and in one clause why this one beats it. */
  readonly beats?: { readonly id: string; readonly label: string; readonly because: string };
}

/** The chance of dying at which giving up is worth a thought. */
const GRAVE = { death: 1 / 3, otherwise: 0.05 };

/** How much score it is worth not to kill in a lesser duel, and how much less deadly a choice must be for that to count. */
const A_LIFE = 0.1;
const SPARING = 0.02;

/**
 * Ranks the answers to a prompt, and says why. It reads nothing but the view, so it cannot peek. The best is set beside
 * the one that was `chosen`, or else the next best.
 */
export function advise(view: View, prompt: Prompt, chosen?: string): Advice {
  const seat = prompt.actor;
  if (seat === 'gm' || !('options' in prompt))
    return {
      options: [],
      unweighed: [],
      openBook: false,
      notes: ['Advice weighs the choices of the duelists, and this is not one of them.'],
    };
  const { name: foe, inside } = view.duelists[other(seat)];
  const openBook = inside !== null;
  const problems = problemsOf(view, seat);
  const check = view.terms === 'death' && chosen === undefined ? checkOn(problems) : undefined;
  const ranked = bestFirst(view, seat, prompt, problems).map((each) => ({
    ...each,
    odds: check?.corrected(each.odds) ?? each.odds,
  }));
  const all = ranked.map((judged) => {
    const option = prompt.options.find(({ id }) => id === judged.id);
    const { keeps, surrenders } = option ?? {};
    const label =
      keeps && 'hand' in prompt && prompt.hand?.tn ? `Keep ${option?.leadsTo}` : (option?.label ?? '');
    return { ...rankedOf(seat, judged), label, surrenders, figures: judged.figures(), why: judged.why };
  });
  const [best, ...rest] = all.filter(({ surrenders }) => !surrenders);
  if (!best)
    return {
      options: [],
      unweighed: [],
      openBook,
      notes: ['This is a matter of honour or of style, and the odds have nothing to say on it.'],
    };

  const { point } = rulesNamed(view.rules).game;
  const runnerUp =
    rest.find(({ id }) => id === chosen) ??
    rest.find(({ score }) => Math.abs(best.score - score) >= SAME) ??
    rest[0];
  const lineFor = (own: (typeof all)[number], rival: ComparedOption | undefined): string => {
    if (own.surrenders) return 'It gives up the duel.';
    if (own.mix) return `Choose it ${percent(own.mix)} of the time, at random.`;
    if (own === best && rival && rival.score > own.score + TIE)
      return `${foe} dies ${percent(own.kills)} of the time, not ${percent(rival.kills)}.`;
    return rival ? inALine(own, rival, foe, point) : '';
  };
  const options = all.map((option): AdvisedOption => {
    const { surrenders, figures, why, ...shown } = option;
    const rival: ComparedOption | undefined = option === best ? runnerUp : best;
    const isCompared = rival && prompt.shape === 'one' && !surrenders && !option.mix;
    const because = isCompared && option === best && whyBetter(option, rival, foe, point);
    return {
      ...shown,
      line: lineFor(option, isCompared ? rival : undefined),
      ...(because && { beats: { id: rival.id, label: rival.label, because } }),
      reason: [why(figures, foe, point), ...(isCompared ? [contrast(option, rival, foe, point)] : [])].join(
        ' ',
      ),
    };
  });
  const [least = 0, most = 0] = ranked[0]?.range ?? [];
  const spread =
    most - least > 0.1
      ? ` Against the hardest of them your score is ${percent(least)}, and against the easiest ${percent(most)}.`
      : '';
  const [first] = problems;
  const limits = first ? basisOfAdvice(first.solver) : [];
  const basis = openBook
    ? 'Both sheets are known, and both are taken to play their best.'
    : `An estimate, averaged over the sheets that ${foe} might have, from what you have seen. A technique that you have not learned of may change these TNs and chances.${spread}`;
  const error = check
    ? [
        `${openBook ? 'The figures are' : 'For the sheets that were guessed, the figures are'} good to about ±${(100 * check.error).toFixed(1)}%.`,
      ]
    : [];
  const left = prompt.options.filter(({ id }) => !options.some((each) => each.id === id));
  const notes = [
    ...onUnweighed(prompt.options, left),
    ...onGivingUp(view, seat, prompt.options, options[0]),
    ...error,
    basis,
    ...limits,
  ];
  return {
    options,
    unweighed: left.map(({ id }) => id),
    openBook,
    ...(check && { error: check.error }),
    notes,
  };
}

/** The same order and figures, without the words. */
export function ranking(view: View, prompt: Prompt): RankedOption[] {
  const seat = prompt.actor;
  return seat === 'gm' || !('options' in prompt)
    ? []
    : bestFirst(view, seat, prompt, problemsOf(view, seat)).map((each) => rankedOf(seat, each));
}

function rankedOf(seat: Seat, { id, odds, mix }: OptionOdds): RankedOption {
  return { id, ...chancesFor(seat, odds), ...(mix > TIE && mix < 1 - TIE && { mix }) };
}

function bestFirst(
  view: View,
  seat: Seat,
  { shape, options }: Prompt & { options: readonly Option[] },
  problems: readonly WeightedPosition[],
): OptionOdds[] {
  const judged = (shape === 'one' ? judge : judgeFacts)(view, seat, options, problems);
  const lead = (x: number, y: number): number => (Math.abs(x - y) > TIE ? y - x : 0);
  if (!judged.length) return [];
  const ranked = [...judged, ...givingUp(seat, options, judged)].sort(
    (x, y) => lead(x.odds.score(seat), y.odds.score(seat)) || lead(x.merit, y.merit),
  );
  return view.terms !== 'death' && FITTED[view.rules] ? sparingFirst(ranked, seat) : ranked;
}

/** Where a blow cannot be pulled, a choice that is all but as good, and much less deadly, comes first. */
function sparingFirst(ranked: readonly OptionOdds[], seat: Seat): OptionOdds[] {
  const worth = ({ odds }: OptionOdds): number => odds.score(seat) - A_LIFE * chancesFor(seat, odds).kills;
  const [best] = ranked;
  const spares = ranked.filter(
    ({ odds, mix }) =>
      best && !mix && !best.mix && chancesFor(seat, best.odds).kills - chancesFor(seat, odds).kills > SPARING,
  );
  const [first] = [...ranked.slice(0, 1), ...spares].sort((x, y) => worth(y) - worth(x));
  return ranked.toSorted((x, y) => Number(y === first) - Number(x === first));
}

function givingUp(seat: Seat, options: readonly Option[], judged: readonly OptionOdds[]): OptionOdds[] {
  return options
    .filter((option) => option.surrenders && !judged.some(({ id }) => id === option.id))
    .map((option) => {
      const odds = endingIn(other(seat), option.fatal ? [seat] : []);
      return { id: option.id, odds, mix: 0, merit: -1, ...fromItsWording(option) };
    });
}

/** A maneuver is named once, for all the ways to declare it. */
function onUnweighed(all: readonly Option[], left: readonly Option[]): string[] {
  const tacticsOf = ({ declares, spends = {} }: Option): readonly string[] =>
    declares?.tactics ?? Object.keys(spends);
  const weighed = new Set(all.filter((option) => !left.includes(option)).flatMap(tacticsOf));
  const names = left.flatMap((option) => {
    const own = tacticsOf(option).filter((name) => !weighed.has(name));
    return own.length ? own : option.label;
  });
  const quoted = [...new Set(names)].map((name) => `"${name}"`);
  return left.length
    ? [`Not ranked, since the odds here have no figure for it: ${listed(quoted, 'or')}.`]
    : [];
}

function onGivingUp(
  view: View,
  seat: Seat,
  options: readonly Option[],
  best: AdvisedOption | undefined,
): string[] {
  const way = [...options, ...view.duelists[seat].actions].find(({ surrenders }) => surrenders);
  if (!way || !best || best.dies < (view.terms === 'death' ? GRAVE.death : GRAVE.otherwise)) return [];
  const verdict = way.fatal ? 'is worth a thought only if you can hope for mercy' : 'is worth a thought';
  return [
    `"${way.label}" ${verdict}: even with best play you die ${percent(best.dies)} of the time. If you choose it, ${way.leadsTo}.`,
  ];
}
