import { sum } from '../common/lists.ts';
import { percent } from '../common/words.ts';
import type { Option, Prompt } from '../game/prompt.ts';
import type { RuleSet } from '../game/rule-set.ts';
import { other, type Pair, pair, type Seat } from '../game/seat.ts';
import type { Sheet } from '../game/sheet.ts';
import type { Figures } from '../game/wording.ts';
import type { View } from '../referee/view.ts';
import { rulesNamed } from '../rules/index.ts';
import { DRAW, endingIn, Odds, TIE } from '../solve/odds.ts';
import { type Chances, chancesFor } from './chances.ts';
import { type Judged, judge, judgeFacts } from './judge.ts';
import { guessSheets } from './prior.ts';
import { fromItsWording } from './reasons.ts';

export interface Advice {
  /** Best first. Empty where the answer has no bearing on who wins. */
  readonly options: readonly Advised[];
  /** Whether it knew both sheets, or averaged over the sheets that the other might have. */
  readonly openBook: boolean;
  readonly notes: readonly string[];
}

export interface Advised extends Chances {
  readonly id: string;
  readonly label: string;
  readonly reason: string;
  /** Where both declare in secret and best play mixes its declarations, how often to make this one. */
  readonly mix?: number;
}

/** How many sheets stand for an unknown opponent. A duel to the death takes longer to solve, so it gets fewer. */
const GUESSES = { usual: 16, death: 8, deathByResheathing: 4 };
/** The chance of dying at which giving up is worth a thought. */
const GRAVE = { death: 1 / 3, otherwise: 0.05 };

/** Ranks the answers to a prompt. It reads nothing but the view, so it cannot peek. */
export function advise(view: View, prompt: Prompt): Advice {
  const seat = prompt.actor;
  if (seat === 'gm' || !('options' in prompt))
    return {
      options: [],
      openBook: false,
      notes: ['Advice weighs the choices of the duelists, and this is not one of them.'],
    };
  const rules = rulesNamed(view.rules);
  const openBook = view.duelists[other(seat)].inside !== null;
  const guesses = possibleSheets(rules, view, seat);
  const foe = view.duelists[other(seat)].name;
  const byGuess =
    prompt.shape === 'one'
      ? guesses.map((sheets) => judge(view, seat, prompt.options, sheets))
      : [judgeFacts(view, seat, prompt.options, guesses)];
  const judged = (byGuess[0] ?? []).map((option) => average(option, byGuess));
  if (!judged.length)
    return {
      options: [],
      openBook,
      notes: ['This is a matter of honour or of style, and the odds have nothing to say on it.'],
    };

  const ranked = rank(seat, [...judged, ...unjudged(seat, prompt.options, judged)]).flatMap(
    ({ id, odds, mix, figures, why }): Advised[] => {
      const label = prompt.options.find((option) => option.id === id)?.label;
      const mixed = openBook && mix !== undefined && mix > TIE && mix < 1 - TIE;
      return label
        ? [{ id, label, ...chancesFor(seat, odds), reason: why(figures, foe), ...(mixed && { mix }) }]
        : [];
    },
  );
  const play = view.stage === 'fight' ? 'to attack plainly from here on' : 'to play their best';
  const basis = openBook
    ? `Both sheets are known, and both are taken ${play}.`
    : `An estimate, averaged over the sheets that ${foe} might have, from what you have seen.`;
  return { options: ranked, openBook, notes: [...onGivingUp(view, seat, prompt.options, ranked[0]), basis] };
}

function possibleSheets(rules: RuleSet, view: View, seat: Seat): Pair<Sheet>[] {
  const [own, foe] = [view.duelists[seat].inside?.sheet, view.duelists[other(seat)].inside?.sheet];
  const wanted =
    view.terms !== 'death'
      ? GUESSES.usual
      : view.undecided === 'resheathe'
        ? GUESSES.deathByResheathing
        : GUESSES.death;
  const foes = foe ? [foe] : guessSheets(rules, view, seat, wanted);
  return own ? foes.map((guess) => pair((each) => (each === seat ? own : guess))) : [];
}

function average(option: Judged, byGuess: readonly (readonly Judged[])[]): Judged {
  const all = byGuess.flatMap((judged) => judged.find(({ id }) => id === option.id) ?? []);
  const mean = (of: (each: Judged) => number | undefined): number =>
    sum(all.map((each) => of(each) ?? 0)) / all.length;
  const figures = { ...option.figures };
  for (const key of Object.keys(figures) as (keyof Figures)[])
    figures[key] = mean((each) => each.figures[key]);
  return {
    ...option,
    odds: all.reduce((total, { odds }) => total.add(1 / all.length, odds), new Odds()),
    merit: mean(({ merit }) => merit),
    mix: mean(({ mix }) => mix),
    figures,
  };
}

/** Giving up, and options that leave the odds where the thriftiest one does. */
function unjudged(seat: Seat, options: readonly Option[], judged: readonly Judged[]): Judged[] {
  return options
    .filter((option) => !judged.some(({ id }) => id === option.id))
    .map((option) => {
      const { id, surrenders, fatal } = option;
      const odds = surrenders ? endingIn(other(seat), fatal ? [seat] : []) : (judged[0]?.odds ?? DRAW);
      return { id, odds, ...fromItsWording(option), merit: -1 };
    });
}

function rank(seat: Seat, options: readonly Judged[]): Judged[] {
  const lead = (x: number = 0, y: number = 0): number => (Math.abs(x - y) > TIE ? y - x : 0);
  return options.toSorted(
    (x, y) => lead(x.odds.score(seat), y.odds.score(seat)) || lead(x.mix, y.mix) || lead(x.merit, y.merit),
  );
}

function onGivingUp(view: View, seat: Seat, options: readonly Option[], best: Advised | undefined): string[] {
  const way = [...options, ...view.duelists[seat].actions].find(({ surrenders }) => surrenders);
  if (!way || !best || best.dies < (view.terms === 'death' ? GRAVE.death : GRAVE.otherwise)) return [];
  const verdict = way.fatal ? 'is worth a thought only if you can hope for mercy' : 'is worth a thought';
  return [
    `"${way.label}" ${verdict}: even with best play you die ${percent(best.dies)} of the time. If you choose it, ${way.leadsTo}.`,
  ];
}
