import type { Next } from '../../game/phase.ts';
import { chanceOf, RAISE } from '../../game/roll.ts';
import { type Pair, pair, type Seat } from '../../game/seat.ts';
import { isBetter } from '../../solve/odds.ts';
import type { Solver } from '../../solve/solver.ts';
import { decidingAt, type Moment, momentAt, nextMoments } from '../line.ts';

/** One turn of Focus or Strike. */
export interface LadderAdvice {
  readonly tn: number;
  readonly seat: Seat;
  /** If Strike is called here, each duelist's chance to hit on the dice alone. */
  readonly hits: Pair<number>;
  /** The score of the duelist whose turn it is, after each choice. */
  readonly strike: number;
  readonly focus: number | null;
  readonly best: 'focus' | 'strike';
}

/** The turns from this one on, for as long as there is a Focus left. */
export function turnsFrom(at: Moment | null | undefined): LadderAdvice[] {
  if (at?.step.kind !== 'choose') return [];
  const { solver, position } = at;
  const { seat, choices } = at.step;
  const options = solver.evaluate(position, decidingAt(at, seat));
  const focus = choices.find(({ lifts }) => lifts);
  const [held, struck] = [true, false].map((lifts) =>
    options.find(({ offered }) => (offered === focus) === lifts),
  );
  const { own, foe } = struck?.offered?.rolls?.() ?? {};
  if (!focus?.lifts || !struck || !own || !foe) return [];
  const turn: LadderAdvice = {
    tn: focus.lifts.tn - RAISE,
    seat,
    hits: pair((each) => chanceOf(solver.matchup.rules.game, each === seat ? own : foe)),
    strike: struck.odds.score(seat),
    focus: held?.odds.score(seat) ?? null,
    best: held && isBetter(seat, held.odds, struck.odds) ? 'focus' : 'strike',
  };
  return [turn, ...(held ? turnsFrom(nextMoments(at, { [seat]: focus })[0]?.moment) : [])];
}

/** Who is the likelier to have the first turn. */
export function likelyFirstTurn(solver: Solver, start: Next): Seat {
  const leadOfA = (at: Moment): number => {
    if (at.step.kind === 'choose' && at.step.purpose === 'focuses') return at.step.seat === 'a' ? 1 : -1;
    return nextMoments(at).reduce((lead, { chance, moment }) => lead + chance * leadOfA(moment), 0);
  };
  const first = momentAt(solver, solver.start, start);
  return first && leadOfA(first) < -1e-9 ? 'b' : 'a';
}
