import { memo } from '../../common/memo.ts';
import type { WoundCheck } from '../../game/step.ts';
import { READ } from '../counts.ts';
import type { Branch } from '../graph.ts';
import type { Odds } from '../odds.ts';
import type { CheckValuation } from './check.ts';
import { type Stopping, stoppingBest } from './extra-dice.ts';

/** What follows a Wound Check, for the counts as they are now. */
export interface AfterCheck {
  /** The check is passed, and so many wounds stay. */
  passed(amount: number): Odds;
  failed(taken: number): Odds;
}

export function afterCheck(branch: Branch, step: WoundCheck): AfterCheck {
  const { counts, wounds } = branch.graph;
  const { seat } = step.attempt;
  const [own, states] = [counts[seat], wounds[seat]];
  const passed = branch.byLevel(seat, step.passed);
  const failed = memo((taken: number) => branch.byLevel(seat, step.failed(taken)));
  return {
    passed(amount) {
      const before = own.wounds;
      own.wounds = states.track(before, step.wounds).at(amount);
      const odds = passed(own.wounds.level).value();
      own.wounds = before;
      return odds;
    },
    failed(taken) {
      const before = own.wounds;
      const graver = states.track(states.track(before, step.wounds).at(0), step.graver);
      const had = before.amounts[step.graver] ?? 0;
      // Wounds past those that fell a duelist change nothing.
      const counted = Math.min(taken, graver.fellsAt - had);
      own.wounds = graver.at(had + counted);
      const odds = failed(counted)(own.wounds.level).value();
      own.wounds = before;
      return odds;
    },
  };
}

export function woundCheck(branch: Branch, step: WoundCheck): CheckValuation {
  const { graph } = branch;
  const { seat, roll, extraDice } = step.attempt;
  const own = graph.counts[seat];
  const after = afterCheck(branch, step);
  const tn = (): number => own.wounds.amounts[step.wounds] ?? 0;

  function stopping(): Stopping {
    graph.counts.read |= READ[seat];
    const having = memo((taken: number, points: number) =>
      own.withPoints(points, () => (taken ? after.failed(taken) : after.passed(tn()))),
    );
    return (short, points) => having(step.taken(short), points);
  }

  function value(): Odds {
    const stop = stopping();
    const buysDice = extraDice && !branch.isPlain;
    const unspent: Stopping = (short) => stop(short, own.points);
    return stoppingBest(
      seat,
      graph.distribution(roll),
      tn(),
      buysDice ? own.allPoints() : 0,
      buysDice ? stop : unspent,
    );
  }

  return { value, stopping, isDear: true };
}
