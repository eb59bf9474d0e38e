import { Refusal } from '../common/refusal.ts';
import type { Phase } from '../game/phase.ts';
import type { Seat } from '../game/seat.ts';
import type { Setup } from '../game/setup.ts';
import type { Matchup } from '../solve/matchup.ts';
import type { Goal } from '../solve/refine.ts';
import { solve } from '../solve/solve.ts';
import type { Solved } from '../solve/solver.ts';
import { type Chances, chancesFor } from './chances.ts';
import { matchupOf } from './matchup.ts';

/** For the answer that is asked for, one shown until that is ready, one of dozens, the same for their differences alone, and one of very many. */
const GOALS = {
  fine: { work: 8.5e6, spare: 1e6 },
  rough: { within: 0.015, work: 5e5, hurry: 'cheap' },
  few: { within: 0.012, work: 6.5e6 },
  compared: { within: 0.012, work: 6.5e6, isBare: true },
  many: { within: 0.03, work: 5e5, hurry: 'cheap' },
  // A search among the forms of a duelist goes by the first, and gives what it finds by the second.
  sifted: { within: 0.03, work: 5e5, hurry: 'table' },
  found: { within: 0.012, work: 6.5e6, hurry: 'cheap' },
} satisfies Record<string, Goal>;

/** One of those, or the error to aim at, as a share of the score. */
export type Accuracy = keyof typeof GOALS | number;

/** A finer error than the usual is allowed more work, up to so many times as much. */
const MOST_MORE = 10;

/** Where every figure is that of duels played, dozens of them can only be had to a wider error. */
const PLAYED: Partial<Record<Accuracy, number>> = { few: 0.035, found: 0.03 };

function goalOf(accuracy: Accuracy, { fitted }: Matchup): Goal {
  if (typeof accuracy !== 'number') {
    const within = fitted && PLAYED[accuracy];
    return { ...GOALS[accuracy], ...(within && { within }) };
  }
  return {
    within: accuracy,
    work: GOALS.fine.work * Math.max(1, Math.min(MOST_MORE, (0.005 / accuracy) ** 2)),
  };
}

/** One duel to solve, as plain data that can be sent to another thread. */
export interface OddsQuestion {
  readonly setup: Setup;
  readonly accuracy: Accuracy;
  /** The duel is taken up at the first turn of Focus or Strike, which is this duelist's. */
  readonly first?: Seat;
  /** Its answer is a whole forecast. */
  readonly inFull?: boolean;
  /** How likely the duel is to be fought at all, where it is one of many that may be. */
  readonly chance?: number;
}

/** A's chances, and how far the score may be out. */
export interface SolvedChances extends Chances {
  readonly exact: boolean;
  readonly error: number;
}

export function solvedFor({ setup, accuracy, first, chance }: OddsQuestion): Solved {
  const matchup = matchupOf(setup);
  return solve(matchup, { ...goalOf(accuracy, matchup), chance }, first && firstTurn(matchup, first));
}

export function figuresOf({ odds, error }: Solved): SolvedChances {
  return { ...chancesFor('a', odds), exact: !error, error };
}

export function figuresFor(question: OddsQuestion): SolvedChances {
  return figuresOf(solvedFor(question));
}

export function firstTurn({ rules, from }: Matchup, seat: Seat): Phase {
  if (rules.firstTurn && !from) return rules.firstTurn(seat);
  throw new Refusal(
    'bad-setup',
    `A duel ${from ? 'that starts at the fight' : `under ${rules.id}`} has no turns of Focus or Strike, so nobody can go first. Leave out --first.`,
  );
}
