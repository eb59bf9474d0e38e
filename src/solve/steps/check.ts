import { tnOf } from '../../game/roll.ts';
import type { Check } from '../../game/step.ts';
import type { Branch } from '../graph.ts';
import type { Valuation } from '../node.ts';
import { either, isBetter, type Odds } from '../odds.ts';
import { type Stopping, spendingAll, stoppingBest, withExtraDice } from './extra-dice.ts';

export interface CheckValuation extends Valuation {
  /** For the counts as they are now. */
  stopping(): Stopping;
}

export function check(branch: Branch, { attempt, success, failure }: Check): CheckValuation {
  const { graph } = branch;
  const { seat } = attempt;
  const own = graph.counts[seat];
  const roll = graph.distribution(attempt.roll);
  const tn = tnOf(attempt.target, attempt.raises);
  const chance = roll.atLeast(tn);
  const [succeeded, failed] = [branch.later(() => success(tn)), branch.later(failure)];
  const buysDice = attempt.extraDice !== undefined && !branch.isPlain;

  function stopping(): Stopping {
    const known: Odds[] = [];
    return (short, points) => {
      const at = points * 2 + Math.sign(short);
      known[at] ??= own.withPoints(points, () => (short ? failed : succeeded)().value());
      return known[at];
    };
  }

  function value(): Odds {
    const points = buysDice ? own.allPoints() : 0;
    if (!points) {
      if (!chance) return failed().value();
      return chance === 1 ? succeeded().value() : either(chance, succeeded().value(), failed().value());
    }
    const stop = stopping();
    const keeping = stop(1, points);
    const hasNothingToSaveFor = !isBetter(seat, keeping, stop(1, 0)) && isBetter(seat, stop(0, 0), keeping);
    return hasNothingToSaveFor && graph.matchup.care !== 'exhaustive'
      ? spendingAll(roll, tn, points, stop)
      : stoppingBest(seat, roll, tn, points, stop);
  }

  return {
    value,
    stopping,
    bestCase: (asking) => {
      if (asking !== seat) return 1;
      const most = withExtraDice(roll, buysDice ? own.allPoints() : 0).atLeast(tn);
      return most + (1 - most) * failed().value().score(seat);
    },
  };
}
