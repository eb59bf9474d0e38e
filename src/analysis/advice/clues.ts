import { sum } from '../../common/lists.ts';
import { certainly } from '../../dice/distribution.ts';
import type { Next, StepContext } from '../../game/phase.ts';
import { situationOf } from '../../game/phase.ts';
import { firstStep, isPhase, play } from '../../game/play.ts';
import { other, pair, SEATS, type Seat } from '../../game/seat.ts';
import type { ChoiceSeen, ContestSeen } from '../../referee/clue.ts';
import { newProgress } from '../../referee/state.ts';
import type { Position } from '../../solve/matchup.ts';
import type { Solver } from '../../solve/solver.ts';
import { Outcomes, sideIn } from '../../solve/steps/outcomes.ts';

/** Secret points, bonuses and rulings can bring about any outcome. */
const SURPRISE = 0.02;

/** The chance that a contest would have gone as this duelist saw it go, between the sheets of `duel`. */
export function chanceOfContest(
  duel: StepContext,
  seat: Seat,
  { phase, own, foePaid, led }: ContestSeen,
): number {
  const step = firstStep(duel, phase);
  if (step?.kind !== 'contest') return 1;
  const declared = pair((each) => (each === seat ? own : { raises: 0, point: foePaid }));
  const sides = pair((each) => ({
    ...sideIn(duel.rules.game, step.sides[each]?.attempt(declared[each])),
    ...(each === seat && { totals: certainly(own.total) }),
  }));
  const seen = JSON.stringify([led?.phase, led && situationOf(led.situation)]);
  const leadsThere = (from: StepContext, next: Next): number => {
    if (!isPhase(next))
      return next.kind === 'end'
        ? 0
        : leadsThere(next.kind === 'amend' ? { ...from, ...next.changes } : from, next.next);
    if (JSON.stringify([next, situationOf(from)]) === seen) return 1;
    const tie = play(from, next);
    return 'kind' in tie && tie.kind === 'tie'
      ? sum(SEATS.map((winner) => leadsThere(from, tie.next(winner)))) / 2
      : 0;
  };
  return (
    SURPRISE +
    sum(
      new Outcomes(step, sides)
        .likely()
        .map(({ outcome, chance }) => chance * leadsThere(duel, step.next(outcome, declared))),
    )
  );
}

/** How often an opponent chooses by the odds, by habit, and at random. */
const STYLES = { odds: 0.6, habit: 0.3, whim: 0.1 };
/** An answer that is so much worse is taken e times less often, since he cannot be sure of the odds either. */
const DOUBT = 0.03;

/** The chance that the other would have made the choice that this duelist saw, in this position. */
export function chanceOfChoice(
  solver: Solver,
  position: Position,
  seat: Seat,
  { phase, pick, total }: ChoiceSeen,
): number {
  const foe = other(seat);
  const step = firstStep(solver.context(position), phase);
  if (!step) return 1;
  const progress = pair((each) => (each === foe && total !== null ? newProgress({ total }) : null));
  const options = solver.evaluate(position, { phase, step, seat: foe, progress });
  const scores = options.map(({ odds }) => odds.score(foe));
  const appeal = scores.map((score) => Math.exp((score - Math.max(...scores)) / DOUBT));
  const picked = options.findIndex(({ id }) => id === pick);
  if (picked < 0) return SURPRISE;
  const byOdds = (appeal[picked] ?? 0) / sum(appeal);
  const usual = step.kind === 'choose' && (options.find(({ id }) => id === step.usual) ?? options[0]);
  return (
    STYLES.odds * byOdds +
    STYLES.habit * (usual ? Number(usual.id === pick) : byOdds) +
    STYLES.whim / options.length
  );
}
