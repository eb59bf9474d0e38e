import { distributionOf } from '../dice/distribution.ts';
import { PLAINLY } from '../game/choice.ts';
import type { Next } from '../game/phase.ts';
import { firstStep } from '../game/play.ts';
import { type Attempt, diceOf, RAISE, tnOf } from '../game/roll.ts';
import type { RuleSet } from '../game/rule-set.ts';
import { type Pair, pair, type Seat } from '../game/seat.ts';
import { pointsKey, statOf } from '../game/sheet.ts';
import type { Position } from '../solve/matchup.ts';
import { isBetter } from '../solve/odds.ts';
import type { Solver } from '../solve/solver.ts';

/** One turn of Focus or Strike. */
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

export function chanceOf({ game }: RuleSet, attempt: Attempt | undefined): number {
  if (!attempt) return 0;
  return distributionOf(diceOf(attempt.roll, game.tenDice)).atLeast(tnOf(attempt.target, attempt.raises));
}

/** The turns that `next` leads to, for as long as there is a Focus left. */
export function turnsFrom(solver: Solver, position: Position, next: Next): Turn[] {
  const { rules } = solver.matchup;
  const step = firstStep(solver.context(position), next);
  if (step?.kind !== 'choose') return [];
  const { seat, choices } = step;
  const focus = choices.find(({ lifts }) => lifts);
  const strike = choices.find(({ lifts, surrenders }) => !lifts && !surrenders);
  if (!focus?.lifts || !strike) return [];

  const key = pointsKey(rules.game);
  const left = statOf(position.sheets[seat], key) - (focus.costsPoint ? 1 : 0);
  const focused = {
    ...position,
    sheets: { ...position.sheets, [seat]: { ...position.sheets[seat], [key]: left } },
  };
  const struck = solver.odds(position, strike.next(false));
  const held = left >= 0 ? solver.odds(focused, focus.next(false)) : null;
  const { own, foe } = strike.rolls?.() ?? {};
  const turn: Turn = {
    tn: focus.lifts.tn - RAISE,
    seat,
    hits: pair((each) => chanceOf(rules, each === seat ? own : foe)),
    strike: struck.score(seat),
    focus: held?.score(seat) ?? null,
    best: held && isBetter(seat, held, struck) ? 'focus' : 'strike',
  };
  return [turn, ...(held ? turnsFrom(solver, focused, focus.next(false)) : [])];
}

/** Who has the first turn, if the likelier winner of each contest wins it and then chooses well. */
export function opener(solver: Solver, next: Next): Seat | undefined {
  const { start } = solver;
  const step = firstStep(solver.context(start), next);
  if (step?.kind === 'contest') {
    const { a, b } = solver.winning(start, step);
    const isA = a > b - 1e-9;
    const outcome = { success: { a: isA, b: !isA }, band: isA ? 1 : -1 };
    return opener(solver, step.next(outcome, { a: PLAINLY, b: PLAINLY }));
  }
  if (step?.kind !== 'choose' || step.purpose === 'focuses')
    return step?.kind === 'choose' ? step.seat : undefined;
  const ways = step.choices.filter(({ surrenders }) => !surrenders).map((choice) => choice.next(false));
  const isBetterWay = (way: Next, than: Next): boolean =>
    isBetter(step.seat, solver.odds(start, way), solver.odds(start, than));
  return opener(
    solver,
    ways.reduce((best, way) => (isBetterWay(way, best) ? way : best)),
  );
}
