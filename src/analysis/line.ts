import { distributionOf } from '../dice/distribution.ts';
import { declarationOf, type OfferedOption, PLAINLY } from '../game/choice.ts';
import { adjusted, assigned } from '../game/context.ts';
import { priceOf } from '../game/effects/price.ts';
import { assign, type Next, type Phase } from '../game/phase.ts';
import { isPhase, isStep, play } from '../game/play.ts';
import type { Declaration } from '../game/prompt.ts';
import { diceOf } from '../game/roll.ts';
import { type Pair, pair, SEATS, type Seat } from '../game/seat.ts';
import { type Game, pointsKey, statOf } from '../game/sheet.ts';
import type { Contest, Step } from '../game/step.ts';
import type { Position } from '../solve/matchup.ts';
import type { DecisionPoint, Solver } from '../solve/solver.ts';
import { choicesOf } from '../solve/steps/contest.ts';
import { Outcomes, sideIn } from '../solve/steps/outcomes.ts';

/** A step that a line of play has come to. */
export interface Moment {
  readonly solver: Solver;
  readonly position: Position;
  readonly phase: Phase;
  readonly step: Step;
}

/** The first step that `next` comes to, if the duel does not end first. */
export function momentAt(solver: Solver, position: Position, next: Next): Moment | null {
  if (isPhase(next)) {
    const step = play(solver.context(position), next);
    return isStep(step) ? { solver, position, phase: next, step } : momentAt(solver, position, step);
  }
  if (next.kind === 'end') return null;
  const { rules } = solver.matchup;
  const counted =
    next.kind === 'adjust'
      ? adjusted(rules, position, next.seat, next.counter, next.by)
      : next.kind === 'assign' && assigned(rules, position, next.seat, next.counter, next.to);
  return momentAt(solver, { ...position, ...(next.kind === 'amend' ? next.changes : counted) }, next.next);
}

export function decidingAt({ phase, step }: Moment, seat: Seat): DecisionPoint {
  return { phase, step, seat, progress: { a: null, b: null } };
}

/** The answers that a duelist has at a step, before any dice. */
export function offeredAt({ step }: Pick<Moment, 'step'>, seat: Seat): readonly OfferedOption[] {
  if (step.kind === 'choose') return step.seat === seat ? step.choices : [];
  return step.kind === 'contest' || step.kind === 'sealed' ? choicesOf(step, seat) : [];
}

export function pointsAt({ solver, position }: Pick<Moment, 'solver' | 'position'>, seat: Seat): number {
  return statOf(position.sheets[seat], pointsKey(solver.matchup.rules.game));
}

/**
 * Where a step leads if each takes the answer that best play most often does, unless one is `chosen`. It goes
 * through choices, contests and rolls that only set a number, and no further.
 */
export function nextMoments(
  at: Moment,
  chosen: Partial<Pair<OfferedOption>> = {},
): { chance: number; moment: Moment }[] {
  const { solver, step } = at;
  const { game } = solver.matchup.rules;
  const answers = pair((seat) => chosen[seat] ?? likeliest(at, seat));
  const declared = pair((seat) => (answers[seat] ? declarationOf(answers[seat]) : PLAINLY));
  const sheets = pair((seat) => {
    const sheet = at.position.sheets[seat];
    const { points } = priceOf(solver.matchup.effects[seat], answers[seat] ?? {});
    return points ? { ...sheet, [pointsKey(game)]: pointsAt(at, seat) - points } : sheet;
  });
  const to = (chance: number, next: () => Next | undefined): ReturnType<typeof nextMoments> => {
    const way = chance > NEGLIGIBLE && next();
    const moment = way && momentAt(solver, { ...at.position, sheets }, way);
    return moment ? [{ chance, moment }] : [];
  };
  switch (step.kind) {
    case 'choose':
      return to(1, () => step.choices.find(({ id }) => id === answers[step.seat]?.id)?.next(false));
    case 'sealed':
      return to(1, () =>
        step.next(
          declared,
          pair((seat) => answers[seat]?.id ?? ''),
        ),
      );
    case 'contest':
      return outcomesIn(game, step, declared)
        .likely()
        .flatMap(({ outcome, chance }) => to(chance, () => step.next(outcome, declared)));
    case 'check': {
      const { attempt, notes } = step;
      if (!notes || attempt.target) return [];
      const totals = distributionOf(diceOf(attempt.roll, game.tenDice));
      return SPREAD.map((share) => totals.rarelyAbove(share)).flatMap((total) =>
        to(1 / SPREAD.length, () =>
          assign(
            attempt.seat,
            notes.counter,
            notes.amount(total),
            step.success(() => total),
          ),
        ),
      );
    }
    case 'use':
      return to(1, () => step.otherwise);
    case 'tie':
      return SEATS.flatMap((seat) => to(0.5, () => step.next(seat)));
    default:
      return [];
  }
}

const NEGLIGIBLE = 0.01;
/** The totals that stand for a roll, by how often each is passed. */
const SPREAD = [0.1, 0.3, 0.5, 0.7, 0.9];

/** The chance that each has the better of a contest, if neither spends anything. */
export function winningPlainly(game: Game, step: Contest): Pair<number> {
  return outcomesIn(game, step, { a: PLAINLY, b: PLAINLY }).winning();
}

function outcomesIn(game: Game, step: Contest, declared: Pair<Declaration>): Outcomes {
  return new Outcomes(
    step,
    pair((seat) => sideIn(game, step.sides[seat]?.attempt(declared[seat]))),
  );
}

function likeliest(at: Moment, seat: Seat): OfferedOption | undefined {
  const offered = offeredAt(at, seat);
  if (!offered.length) return undefined;
  const [best] = at.solver.strategy(at.position, decidingAt(at, seat)).toSorted((x, y) => y.mix - x.mix);
  return offered.find(({ id }) => id === best?.id) ?? offered[0];
}
