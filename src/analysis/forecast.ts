import { Refusal } from '../common/refusal.ts';
import { QUIET_LIMIT } from '../game/ending.ts';
import type { RuleSet } from '../game/rule-set.ts';
import { type Pair, pair, SEATS, type Seat } from '../game/seat.ts';
import type { Setup } from '../game/setup.ts';
import { shortNames } from '../referee/ceremony/meeting.ts';
import type { SetupRequest } from '../referee/setup.ts';
import { rulesNamed } from '../rules/index.ts';
import type { Odds } from '../solve/odds.ts';
import { bestOf, strikesAt } from '../solve/rung.ts';
import type { Matchup, Solver } from '../solve/solver.ts';
import { type Chances, chancesFor } from './chances.ts';
import { matchupOf, oddsSetup } from './matchup.ts';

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

export interface Turn {
  readonly tn: number;
  readonly seat: Seat;
  /** If Strike is called here, each duelist's chance to hit on the dice alone. */
  readonly hits: Pair<number>;
  /** The score of the duelist whose turn it is, after each choice. */
  readonly strike: number;
  readonly focus: number | null;
  readonly best: 'focus' | 'strike';
}

/** The least error that an estimate is given, since two grids can agree by chance. */
const LEAST_ERROR = 0.002;

/** With `first`, the duel is taken up at the first turn of Focus or Strike, which is that duelist's. */
export function forecast(request: SetupRequest, first?: Seat): Forecast {
  const setup = oddsSetup(request);
  const rules = rulesNamed(setup.rules);
  const matchup = matchupOf(setup);
  const solver = rules.solving.solver(matchup);
  const standing = { sheets: matchup.sheets, quiet: 0 };
  const chances = chancesFor('a', opening(rules, solver, matchup, first));
  const names = shortNames(matchup.sheets);
  const rungs = solver.ladder?.rungs(standing, first ?? solver.ladder.opener(standing)) ?? [];
  return {
    ...chances,
    setup,
    names,
    dying: { a: chances.dies, b: chances.kills },
    exact: solver.exact,
    error: solver.exact
      ? 0
      : errorOf(
          chances,
          chancesFor('a', opening(rules, rules.solving.solver({ ...matchup, coarse: true }), matchup, first)),
        ),
    assumed: assumptions(matchup, solver),
    caveats: SEATS.flatMap((seat) => rules.caveats?.(matchup.sheets[seat]) ?? []),
    ladder: rungs.map((rung) => ({
      tn: rung.tn,
      seat: rung.seat,
      hits: pair((seat) => rung.hits[seat]),
      strike: rung.strike.score(rung.seat),
      focus: rung.focus?.score(rung.seat) ?? null,
      best: strikesAt(rung) ? 'strike' : 'focus',
    })),
    outline: solver.outline?.(standing, names) ?? [],
  };
}

/** Just the chances, for when many duels are compared. */
export function quickChances(
  request: SetupRequest,
  first?: Seat,
): Chances & Pick<Solver, 'exact' | 'plainAfterResheathing'> {
  const setup = oddsSetup(request);
  const [rules, matchup] = [rulesNamed(setup.rules), matchupOf(setup)];
  const solver = rules.solving.solver(matchup);
  return {
    ...chancesFor('a', opening(rules, solver, matchup, first)),
    exact: solver.exact,
    plainAfterResheathing: solver.plainAfterResheathing,
  };
}

function opening(rules: RuleSet, solver: Solver, { sheets }: Matchup, first: Seat | undefined): Odds {
  if (!first) return solver.exchange({ sheets, quiet: 0 });
  const [rung] = solver.ladder?.rungs({ sheets, quiet: 0 }, first) ?? [];
  if (rung) return bestOf(rung);
  throw new Refusal(
    'bad-setup',
    `A duel under ${rules.id} has no turns of Focus or Strike, so nobody can go first. Leave out --first.`,
  );
}

/** A finer grid moves the answer less than the step from a rougher one did, so that step bounds the error. */
function errorOf(fine: Chances, rough: Chances): number {
  return Math.max(LEAST_ERROR, Math.ceil(1000 * Math.abs(fine.score - rough.score)) / 1000);
}

export function assumptions(
  { terms, sequel }: Pick<Matchup, 'terms' | 'sequel'>,
  solver: Pick<Solver, 'plainAfterResheathing'>,
): string[] {
  const plainly = solver.plainAfterResheathing
    ? ' In those later exchanges they Focus and Strike well, but spend no points and make no Raises.'
    : '';
  return [
    'Both know both sheets and play their best, and nobody concedes.',
    {
      draw: 'If the strikes decide nothing, it is a draw.',
      fight:
        'If the strikes decide nothing, they fight on, and both just attack: no Raises, points, active defence or Full Attack.',
      resheathe: `If the strikes decide nothing, they resheathe and begin again, until ${QUIET_LIMIT} exchanges in a row without a blow make it a draw.${plainly}`,
    }[sequel],
    ...(terms === 'death' ? ['The victor kills a fallen foe.'] : []),
  ];
}
