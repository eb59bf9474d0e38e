import { sum } from '../common/lists.ts';
import { capitalised, percent } from '../common/words.ts';
import type { Option, Prompt } from '../game/prompt.ts';
import type { RuleSet } from '../game/rule-set.ts';
import { other, type Pair, pair, type Seat } from '../game/seat.ts';
import { type Sheet, statOf, withStat } from '../game/sheet.ts';
import type { View } from '../referee/view.ts';
import { rulesNamed } from '../rules/index.ts';
import { DRAW, Odds, TIE, victory } from '../solve/odds.ts';
import { type Weighed, weighedPlainly } from '../solve/weighed.ts';
import { type Chances, chancesFor } from './chances.ts';
import { sequelOf, solverFor } from './matchup.ts';
import { guessSheets } from './prior.ts';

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
  const weighings =
    prompt.shape === 'one'
      ? guesses.map((sheets) => weigh(rules, view, seat, prompt, sheets, !openBook))
      : [weighFacts(rules, view, seat, prompt, guesses)];
  const weighed = (weighings[0] ?? []).map((option) => average(option, weighings));
  if (!weighed.length)
    return {
      options: [],
      openBook,
      notes: ['This is a matter of honour or of style, and the odds have nothing to say on it.'],
    };

  const ranked = rank(seat, [...weighed, ...unweighed(seat, prompt.options, weighed)]).flatMap(
    ({ id, odds, mix, figures, why }): Advised[] => {
      const label = prompt.options.find((option) => option.id === id)?.label;
      const mixed = openBook && mix !== undefined && mix > TIE && mix < 1 - TIE;
      return label
        ? [{ id, label, ...chancesFor(seat, odds), reason: why(figures), ...(mixed && { mix }) }]
        : [];
    },
  );
  const foe = view.duelists[other(seat)].name;
  const basis = openBook
    ? 'Both sheets are known, and both are taken to play their best.'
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

function weigh(
  rules: RuleSet,
  view: View,
  seat: Seat,
  prompt: Prompt & { shape: 'one' },
  sheets: Pair<Sheet>,
  rough: boolean,
): readonly Weighed[] {
  const { phase, initiative, quiet, landed, terms, options, duelists } = view;
  const solver = solverFor(rules, { sheets, terms, options, sequel: sequelOf(view.undecided), rough });
  const standing = { sheets, quiet, initiative };
  if (prompt.topic === 'sequel') {
    return [
      weighedPlainly('fight', solver.fight(standing), 'This is how a fight goes when you both just attack.'),
      weighedPlainly(
        'resheathe',
        solver.exchange(standing),
        'This is how a fresh exchange goes, with a fight after it if need be.',
      ),
      weighedPlainly('draw', DRAW, 'Nobody wins and nobody dies, if you both agree to it.'),
    ];
  }
  if (phase.name === 'challenge') {
    return prompt.options
      .filter(({ surrenders }) => !surrenders)
      .map(({ id }) => weighedPlainly(id, solver.exchange(standing), 'These are the odds of the duel.'));
  }
  return solver.weigh({
    ...standing,
    phase,
    landed,
    seat,
    prompt,
    attempt: duelists[seat].inside?.attempt ?? null,
    foeTotal: duelists[other(seat)].inside?.attempt?.total,
    foe: duelists[other(seat)].name,
  });
}

/** A fact changes no roll, so all leave the same odds. The one worth knowing is the one that moves them most. */
function weighFacts(
  rules: RuleSet,
  view: View,
  seat: Seat,
  prompt: Prompt & { shape: 'several' },
  guesses: readonly Pair<Sheet>[],
): Weighed[] {
  const goOn = { id: 'go-on', label: '', leadsTo: '', declares: { raises: 0, point: false } };
  const oddsWith = (sheets: Pair<Sheet>): Odds =>
    weigh(rules, view, seat, { ...prompt, shape: 'one', options: [goOn], usual: goOn.id }, sheets, true)[0]
      ?.odds ?? DRAW;
  const odds = guesses.reduce((total, sheets) => total.add(1 / guesses.length, oddsWith(sheets)), new Odds());
  const typical = guesses[Math.floor(guesses.length / 2)];
  return prompt.options.map(({ id }) => {
    const stat = rules.game.stats.find(({ key }) => key === id);
    if (!stat || !typical) return weighedPlainly(id, odds, 'It says little about how the dice will fall.');
    const foe = typical[other(seat)];
    const value = statOf(foe, id) + (statOf(foe, id) < stat.max ? 1 : -1);
    const merit = Math.abs(
      oddsWith({ ...typical, [other(seat)]: withStat(rules.game, foe, id, value) }).score(seat) -
        oddsWith(typical).score(seat),
    );
    return {
      ...weighedPlainly(
        id,
        odds,
        `One more or less of it moves your score by about ${(100 * merit).toFixed(1)} points.`,
      ),
      merit,
    };
  });
}

function average(option: Weighed, weighings: readonly (readonly Weighed[])[]): Weighed {
  const all = weighings.flatMap((weighed) => weighed.find(({ id }) => id === option.id) ?? []);
  const mean = (of: (each: Weighed) => number | undefined): number =>
    sum(all.map((each) => of(each) ?? 0)) / all.length;
  return {
    ...option,
    odds: all.reduce((total, { odds }) => total.add(1 / all.length, odds), new Odds()),
    merit: mean(({ merit }) => merit),
    mix: mean(({ mix }) => mix),
    figures: option.figures.map((_, index) => mean(({ figures }) => figures[index])),
  };
}

/** Giving up, and options that leave the odds where the thriftiest one does. */
function unweighed(seat: Seat, options: readonly Option[], weighed: readonly Weighed[]): Weighed[] {
  return options
    .filter((option) => !weighed.some(({ id }) => id === option.id))
    .map(({ id, leadsTo, surrenders, fatal }) => {
      const odds = surrenders ? victory(other(seat), Number(fatal ?? false)) : (weighed[0]?.odds ?? DRAW);
      return { ...weighedPlainly(id, odds, `${capitalised(leadsTo)}.`), merit: -1 };
    });
}

function rank(seat: Seat, options: readonly Weighed[]): Weighed[] {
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
