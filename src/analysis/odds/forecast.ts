import { sum } from '../../common/lists.ts';
import { listed } from '../../common/words.ts';
import { declarationOf } from '../../game/choice.ts';
import type { EffectsReport } from '../../game/effects/brought.ts';
import { MOST_ROUNDS_WITHOUT_HIT } from '../../game/ending.ts';
import { firstStep } from '../../game/play.ts';
import { chanceOf } from '../../game/roll.ts';
import type { OutlineSolver } from '../../game/rule-set.ts';
import { type Pair, pair, SEATS, type Seat } from '../../game/seat.ts';
import type { IfUndecided, Setup } from '../../game/setup.ts';
import { setAsideBy, shortNames } from '../../referee/ceremony/meeting.ts';
import type { SetupRequest } from '../../referee/setup.ts';
import { rulesNamed } from '../../rules/index.ts';
import type { Solved, Solver } from '../../solve/solver.ts';
import { decidingAt, type Moment, momentAt, nextMoments, offeredAt, winningPlainly } from '../line.ts';
import { basisOf, oddsSetup, valuedAs } from '../matchup.ts';
import {
  type Accuracy,
  figuresFor,
  figuresOf,
  firstTurn,
  type SolvedChances,
  solvedFor,
} from '../question.ts';
import { caveatsOf, effectsInOdds } from './effects.ts';
import { type LadderAdvice, likelyFirstTurn, turnsFrom } from './ladder.ts';

export type { LadderAdvice };

/** The open-book odds of a duel, for A. */
export interface Forecast extends SolvedChances {
  readonly setup: Setup;
  readonly names: Pair<string>;
  readonly dying: Pair<number>;
  /** False for a rough answer that a fine one would improve on. */
  readonly isFinal: boolean;
  readonly assumed: readonly string[];
  /** Those of them that say what armour and weapons are not used. */
  readonly setAside: readonly string[];
  readonly effects: Pair<EffectsReport>;
  /** Those that the odds leave out, as sentences. */
  readonly caveats: readonly string[];
  /** The turns of Focus and Strike, for as long as there is a Focus left. Empty where the rules have none. */
  readonly ladder: readonly LadderAdvice[];
  readonly outline: readonly string[];
  readonly basis: readonly string[];
}

/**
 * With `first`, the duel is taken up at the first turn of Focus or Strike, which is that duelist's. A `rough` answer
 * comes sooner, where it cannot be exact. A number is the error to aim at, such as 0.002.
 */
export function forecast(request: SetupRequest, first?: Seat, accuracy: Accuracy = 'fine'): Forecast {
  return forecastWithSolver(request, first, accuracy).forecast;
}

/** A forecast, with the solver that made it. That can be large, so it is not kept for long. */
export interface ForecastWithSolver {
  readonly forecast: Forecast;
  readonly solver: Solver;
  readonly first: Seat | undefined;
}

export function forecastWithSolver(
  request: SetupRequest,
  first?: Seat,
  accuracy: Accuracy = 'fine',
): ForecastWithSolver {
  const setup = oddsSetup(request);
  const solved = solvedFor({ setup, first, accuracy });
  return { forecast: forecastOf(setup, solved, first, accuracy), solver: solved.solver, first };
}

function forecastOf(setup: Setup, solved: Solved, first: Seat | undefined, accuracy: Accuracy): Forecast {
  const { solver } = solved;
  const { matchup, start } = solver;
  const { rules } = matchup;
  const [figures, names, effects] = [figuresOf(solved), shortNames(setup.sheets), effectsInOdds(setup)];
  const duel = solver.context(start);
  const turn =
    !setup.from && rules.firstTurn && (first ?? likelyFirstTurn(solver, rules.begin(duel, 'exchange')));
  return {
    ...figures,
    setup,
    names,
    dying: { a: figures.dies, b: figures.kills },
    isFinal: accuracy !== 'rough' || figures.exact,
    assumed: [...assumptions(setup), ...setAsideIn(setup, names)],
    setAside: setAsideIn(setup, names),
    effects,
    caveats: caveatsOf(setup, effects),
    ladder: turn ? turnsFrom(momentAt(solver, start, firstTurn(matchup, turn))) : [],
    basis: basisOf(solver),
    outline: (!setup.from && rules.outline?.(duel, names, probeOf(solver))) || [],
  };
}

/** The ways of going on. */
export type Sequels = Record<Exclude<IfUndecided, 'draw'>, SolvedChances>;

/** So many draws tell a game master little. */
const MANY_DRAWS = 0.25;

/** What would happen if a duel that is so often drawn went on instead. */
export function sequels({ setup, draw }: Forecast, first?: Seat): Sequels | null {
  if (setup.undecided !== 'draw' || draw <= MANY_DRAWS) return null;
  const going = (undecided: IfUndecided): Sequels['fight'] =>
    figuresFor({ setup: { ...setup, undecided }, accuracy: 'many', first });
  return { resheathe: going('resheathe'), fight: going('fight') };
}

function probeOf(solver: Solver): OutlineSolver {
  const { start, matchup } = solver;
  return {
    chance: (attempt) => chanceOf(matchup.rules.game, attempt),
    wins(phase) {
      const step = firstStep(solver.context(start), phase);
      return step?.kind === 'contest' ? winningPlainly(matchup.rules.game, step) : pair(() => 0);
    },
    spends(contest, isCounted) {
      const from = momentAt(solver, start, contest);
      const ways = (from ? nextMoments(from) : []).filter(({ moment }) => moment.step.kind !== 'tie');
      const reached = sum(ways.map(({ chance }) => chance)) || 1;
      const spent = (at: Moment, seat: Seat): number => {
        const paid = offeredAt(at, seat).filter((each) => each.costsPoint && isCounted(declarationOf(each)));
        const strategy = paid.length ? solver.strategy(at.position, decidingAt(at, seat)) : [];
        return sum(strategy.map(({ id, mix }) => (paid.some((each) => each.id === id) ? mix : 0)));
      };
      return pair((seat) => sum(ways.map(({ chance, moment }) => chance * spent(moment, seat))) / reached);
    },
  };
}

function setAsideIn({ rules, sheets, armored }: Setup, names: Pair<string>): string[] {
  return SEATS.flatMap((seat) => {
    const things = listed(setAsideBy(rulesNamed(rules).game, sheets[seat], armored[seat]));
    return things ? `${names[seat]} sets aside ${things}.` : [];
  });
}

export function assumptions({ terms, undecided, from }: Setup): string[] {
  const limit = (what: string): string =>
    `until ${MOST_ROUNDS_WITHOUT_HIT} ${what} in a row without a blow make it a draw`;
  const goingOn = {
    draw: 'If the strikes decide nothing, it is a draw.',
    fight: `${from ? 'It starts with swords drawn, and they fight' : 'If the strikes decide nothing, they fight on'} as well as they can, ${limit('rounds')}.`,
    resheathe: `If the strikes decide nothing, they resheathe and begin again, ${limit('exchanges')}.`,
  };
  const sequel = valuedAs(undecided);
  return [
    ...(sequel === 'judges'
      ? ['Both see everything but a sealed choice, and nobody concedes.']
      : ['Both know both sheets and play their best, and nobody concedes or yields.', goingOn[sequel]]),
    ...(terms === 'death' ? ['The victor kills a fallen foe.'] : []),
  ];
}
