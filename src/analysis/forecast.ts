import { sum } from '../common/lists.ts';
import { Refusal } from '../common/refusal.ts';
import { MOST_ROUNDS_WITHOUT_HIT } from '../game/ending.ts';
import type { Phase } from '../game/phase.ts';
import { firstStep } from '../game/play.ts';
import type { Probe, RuleSet } from '../game/rule-set.ts';
import { type Pair, pair, SEATS, type Seat } from '../game/seat.ts';
import type { Setup } from '../game/setup.ts';
import { shortNames } from '../referee/ceremony/meeting.ts';
import type { SetupRequest } from '../referee/setup.ts';
import type { Matchup } from '../solve/matchup.ts';
import { Solver } from '../solve/solver.ts';
import { type Chances, chancesFor } from './chances.ts';
import { chanceOf, opener, type Turn, turnsFrom } from './ladder.ts';
import { matchupOf, oddsSetup } from './matchup.ts';

export type { Turn };

/** The open-book odds of a duel, for A. */
export interface Forecast extends Chances {
  readonly setup: Setup;
  readonly names: Pair<string>;
  readonly dying: Pair<number>;
  readonly exact: boolean;
  /** How far an estimate may be out. */
  readonly error: number;
  readonly assumed: readonly string[];
  /** What the sheets have that the odds leave out. */
  readonly caveats: readonly string[];
  /** The turns of Focus and Strike, for as long as there is a Focus left. Empty where the rules have none. */
  readonly ladder: readonly Turn[];
  readonly outline: readonly string[];
}

/** The least error that an estimate is given, since two grids can agree by chance. */
const LEAST_ERROR = 0.002;

/** With `first`, the duel is taken up at the first turn of Focus or Strike, which is that duelist's. */
export function forecast(request: SetupRequest, first?: Seat): Forecast {
  const setup = oddsSetup(request);
  const matchup = matchupOf(setup);
  const { rules, sheets } = matchup;
  const solver = new Solver(matchup);
  const chances = opening(solver, first);
  const exact = solver.isExact;
  const names = shortNames(sheets);
  const duel = solver.context(solver.start);
  const turn = rules.firstTurn && (first ?? opener(solver, rules.begin(duel, 'exchange')));
  return {
    ...chances,
    setup,
    names,
    dying: { a: chances.dies, b: chances.kills },
    exact,
    error: exact ? 0 : errorOf(chances, opening(new Solver({ ...matchup, care: 'coarse' }), first)),
    assumed: assumptions(matchup, solver.isPlainAfterResheathing()),
    caveats: SEATS.flatMap((seat) => rules.caveats?.(sheets[seat]) ?? []),
    ladder: turn ? turnsFrom(solver, solver.start, firstTurn(rules, turn)) : [],
    outline: rules.outline?.(duel, names, probeOf(solver)) ?? [],
  };
}

/** Just the chances, for when many duels are compared. */
export function quickChances(
  request: SetupRequest,
  first?: Seat,
): Chances & { exact: boolean; plainAfterResheathing: boolean } {
  const solver = new Solver(matchupOf(oddsSetup(request)));
  return {
    ...opening(solver, first),
    exact: solver.isExact,
    plainAfterResheathing: solver.isPlainAfterResheathing(),
  };
}

function opening(solver: Solver, first: Seat | undefined): Chances {
  return chancesFor('a', solver.odds(solver.start, first && firstTurn(solver.matchup.rules, first)));
}

export function firstTurn(rules: RuleSet, seat: Seat): Phase {
  if (rules.firstTurn) return rules.firstTurn(seat);
  throw new Refusal(
    'bad-setup',
    `A duel under ${rules.id} has no turns of Focus or Strike, so nobody can go first. Leave out --first.`,
  );
}

function probeOf(solver: Solver): Probe {
  const { start, matchup } = solver;
  return {
    chance: (attempt) => chanceOf(matchup.rules, attempt),
    wins(phase) {
      const step = firstStep(solver.context(start), phase);
      return step?.kind === 'contest' ? solver.winning(start, step) : pair(() => 0);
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

/** A finer grid moves the answer less than the step from a rougher one did, so that step bounds the error. */
function errorOf(fine: Chances, rough: Chances): number {
  return Math.max(LEAST_ERROR, Math.ceil(1000 * Math.abs(fine.score - rough.score)) / 1000);
}

export function assumptions(
  { terms, undecided }: Pick<Matchup, 'terms' | 'undecided'>,
  plainAfterResheathing: boolean,
): string[] {
  const plainly = plainAfterResheathing
    ? ' In those later exchanges they Focus and Strike well, but spend no points and make no Raises.'
    : '';
  return [
    'Both know both sheets and play their best, and nobody concedes.',
    {
      draw: 'If the strikes decide nothing, it is a draw.',
      fight:
        'If the strikes decide nothing, they fight on, and both just attack: no Raises, points, active defence or Full Attack.',
      resheathe: `If the strikes decide nothing, they resheathe and begin again, until ${MOST_ROUNDS_WITHOUT_HIT} exchanges in a row without a blow make it a draw.${plainly}`,
    }[undecided],
    ...(terms === 'death' ? ['The victor kills a fallen foe.'] : []),
  ];
}
