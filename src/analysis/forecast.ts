import { sum } from '../common/lists.ts';
import { Refusal } from '../common/refusal.ts';
import type { EffectsReport } from '../game/effects/brought.ts';
import { MOST_ROUNDS_WITHOUT_HIT } from '../game/ending.ts';
import type { Phase } from '../game/phase.ts';
import { firstStep } from '../game/play.ts';
import { chanceOf } from '../game/roll.ts';
import type { Probe } from '../game/rule-set.ts';
import { type Pair, pair, type Seat } from '../game/seat.ts';
import type { IfUndecided, Setup } from '../game/setup.ts';
import { shortNames } from '../referee/ceremony/meeting.ts';
import type { SetupRequest } from '../referee/setup.ts';
import { type Care, precisionFor } from '../solve/budget.ts';
import { errorOf } from '../solve/error.ts';
import type { Matchup } from '../solve/matchup.ts';
import type { Precision } from '../solve/precision.ts';
import { Solver } from '../solve/solver.ts';
import { type Chances, chancesFor } from './chances.ts';
import { caveatsOf, effectsInOdds } from './effects.ts';
import { opener, type Turn, turnsFrom } from './ladder.ts';
import { momentAt, winningPlainly } from './line.ts';
import { matchupOf, oddsSetup, solverOf } from './matchup.ts';

export type { Turn };

/** The open-book odds of a duel, for A. */
export interface Forecast extends Chances {
  readonly setup: Setup;
  readonly names: Pair<string>;
  readonly dying: Pair<number>;
  readonly exact: boolean;
  /** How far an estimate may be out. */
  readonly error: number;
  /** False for a rough answer that a fine one would improve on. */
  readonly isFinal: boolean;
  readonly assumed: readonly string[];
  readonly effects: Pair<EffectsReport>;
  /** Those that the odds leave out, as sentences. */
  readonly caveats: readonly string[];
  /** The turns of Focus and Strike, for as long as there is a Focus left. Empty where the rules have none. */
  readonly ladder: readonly Turn[];
  readonly outline: readonly string[];
}

/**
 * With `first`, the duel is taken up at the first turn of Focus or Strike, which is that duelist's. A `rough`
 * answer comes sooner, where the duel can go on and is too large to be solved exactly at once.
 */
export function forecast(request: SetupRequest, first?: Seat, care: 'fine' | 'rough' = 'fine'): Forecast {
  return solve(request, first, care).forecast;
}

/** A forecast, with the solver that made it. That can be large, so it is not kept for long. */
export interface Solved {
  readonly forecast: Forecast;
  readonly solver: Solver;
  readonly first: Seat | undefined;
}

export function solve(request: SetupRequest, first?: Seat, care: 'fine' | 'rough' = 'fine'): Solved {
  const setup = oddsSetup(request);
  const solver = solverOf(setup, care === 'fine' ? care : 'first');
  const { matchup } = solver;
  const { rules, sheets } = matchup;
  const chances = opening(solver, first);
  const names = shortNames(sheets);
  const duel = solver.context(solver.start);
  const turn = !setup.from && rules.firstTurn && (first ?? opener(solver, rules.begin(duel, 'exchange')));
  const effects = effectsInOdds(setup, matchup);
  const scoreWith = (precision: Precision): number => opening(new Solver(matchup, precision), first).score;
  const forecast: Forecast = {
    ...chances,
    setup,
    names,
    dying: { a: chances.dies, b: chances.kills },
    exact: solver.isExact,
    error: solver.isExact ? 0 : errorOf(solver, chances.score, care === 'fine' ? scoreWith : undefined),
    isFinal: care === 'fine' || solver.isExact,
    assumed: [...assumptions(matchup), ...(solver.precision.rerollsGoOn ? [] : [REROLLS_EARLY])],
    effects,
    caveats: caveatsOf(setup, effects),
    ladder: turn ? turnsFrom(momentAt(solver, solver.start, firstTurn(matchup, turn))) : [],
    outline: (!setup.from && rules.outline?.(duel, names, probeOf(solver))) || [],
  };
  return { forecast, solver, first };
}

const REROLLS_EARLY =
  'Luck, and other rerolls with few uses, are counted only in the first exchange or round, where most are used.';

/** Just the chances, for when many duels are compared. Those that are subtracted are given one precision. */
export function quickChances(
  setup: Setup,
  precision: Precision | Care,
  first?: Seat,
): Chances & { exact: boolean } {
  const matchup = matchupOf(setup);
  const solver = new Solver(
    matchup,
    typeof precision === 'string' ? precisionFor(matchup, precision) : precision,
  );
  return { ...opening(solver, first), exact: solver.isExact };
}

/** The ways of going on. */
export type Sequels = Record<Exclude<IfUndecided, 'draw'>, Chances & { exact: boolean }>;

/** So many draws tell a game master little. */
const MANY_DRAWS = 0.25;

/** What would happen if a duel that is so often drawn went on instead. */
export function sequels({ setup, draw }: Forecast, first?: Seat): Sequels | null {
  if (setup.undecided !== 'draw' || draw <= MANY_DRAWS) return null;
  const going = (undecided: IfUndecided): Sequels['fight'] =>
    quickChances({ ...setup, undecided }, 'bulk', first);
  return { resheathe: going('resheathe'), fight: going('fight') };
}

function opening(solver: Solver, first: Seat | undefined): Chances {
  return chancesFor('a', solver.odds(solver.start, first && firstTurn(solver.matchup, first)));
}

export function firstTurn({ rules, from }: Matchup, seat: Seat): Phase {
  if (rules.firstTurn && !from) return rules.firstTurn(seat);
  throw new Refusal(
    'bad-setup',
    `A duel ${from ? 'that starts at the fight' : `under ${rules.id}`} has no turns of Focus or Strike, so nobody can go first. Leave out --first.`,
  );
}

function probeOf(solver: Solver): Probe {
  const { start, matchup } = solver;
  return {
    chance: (attempt) => chanceOf(matchup.rules.game, attempt),
    wins(phase) {
      const step = firstStep(solver.context(start), phase);
      return step?.kind === 'contest' ? winningPlainly(matchup.rules.game, step) : pair(() => 0);
    },
    spends(phase, initiative) {
      const position = { ...start, initiative };
      const step = firstStep(solver.context(position), phase);
      return pair((seat) => {
        const options = step
          ? solver.evaluate(position, { phase, step, seat, progress: pair(() => null) })
          : [];
        return sum(options.map(({ offered, mix = 0 }) => (offered?.costsPoint ? mix : 0)));
      });
    },
  };
}

export function assumptions({
  rules,
  terms,
  undecided,
  from,
}: Omit<Matchup, 'sheets' | 'mostPoints' | 'effects'>): string[] {
  const limit = (what: string): string =>
    `until ${MOST_ROUNDS_WITHOUT_HIT} ${what} in a row without a blow make it a draw`;
  const goingOn = {
    draw: 'If the strikes decide nothing, it is a draw.',
    fight: `${from ? 'It starts with swords drawn, and they fight' : 'If the strikes decide nothing, they fight on'} as well as they can, ${limit('rounds')}.`,
    resheathe: `If the strikes decide nothing, they resheathe and begin again, ${limit('exchanges')}.`,
  };
  return [
    'Both know both sheets and play their best, and nobody concedes or yields.',
    goingOn[undecided],
    ...(undecided === 'fight' && rules.fightLeavesOut ? [rules.fightLeavesOut] : []),
    ...(terms === 'death' ? ['The victor kills a fallen foe.'] : []),
  ];
}
