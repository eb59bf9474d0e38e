import { type Distribution, distributionOf } from '../../dice/distribution.ts';
import { EXTRA_DIE, type Seat } from '../../game/index.ts';
import { isBetter, Odds } from '../odds.ts';

/** The odds of stopping this far short of the TN, with so many points left. 0 short is a success. */
export type Stopping = (short: number, points: number) => Odds;

const known = new WeakMap<Distribution, Distribution[]>();

/** A roll with this many extra dice added, as it is for one who spends until it succeeds. */
export function withExtraDice(roll: Distribution, dice: number): Distribution {
  if (!dice) return roll;
  const totals = known.get(roll) ?? [];
  if (!totals.length) known.set(roll, totals);
  totals[dice] ??= withExtraDice(roll, dice - 1).plus(distributionOf(EXTRA_DIE));
  return totals[dice];
}

/** The odds of buying one more die and then playing best, for each shortfall up to `most`. */
export function spendingOn(seat: Seat, points: number, most: number, stop: Stopping): Odds[] {
  const success = stop(0, points - 1);
  const again = points > 1 ? spendingOn(seat, points - 1, most, stop) : [];
  const [best, spending] = [[success], [success]];
  // The faces 1 to 9 are a window that slides along `best`, and a 10 is the same choice again, 10 nearer.
  const window = new Odds().add(9, success);
  for (let short = 1; short <= most; short++) {
    spending.push(new Odds().add(0.1, window).add(0.1, spending[short - 10] ?? success));
    const chosen = better(seat, stop(short, points - 1), again[short]);
    best.push(chosen);
    window.add(1, chosen).add(-1, best[short - 9] ?? success);
  }
  return spending;
}

/** The odds of a roll on which extra dice are bought only where they pay. */
export function stoppingBest(
  seat: Seat,
  roll: Distribution,
  tn: number,
  points: number,
  stop: Stopping,
): Odds {
  const spending = points ? spendingOn(seat, points, tn, stop) : [];
  const odds = new Odds().add(roll.atLeast(tn), stop(0, points));
  for (let total = 0; total < Math.min(tn, roll.chances.length); total++) {
    const chance = roll.chances[total];
    if (chance) odds.add(chance, better(seat, stop(tn - total, points), spending[tn - total]));
  }
  return odds;
}

/** The odds of buying extra dice until the roll succeeds. That is best where failing is no worse for having tried. */
export function spendingAll(roll: Distribution, tn: number, points: number, stop: Stopping): Odds {
  const odds = new Odds();
  let reached = 0;
  for (let spent = 0; spent <= points && reached < 1; spent++) {
    const succeeds = withExtraDice(roll, spent).atLeast(tn);
    if (succeeds > reached) odds.add(succeeds - reached, stop(0, points - spent));
    reached = Math.max(reached, succeeds);
  }
  return odds.add(1 - reached, stop(1, 0));
}

function better(seat: Seat, stopping: Odds, spending: Odds | undefined): Odds {
  return spending && isBetter(seat, spending, stopping) ? spending : stopping;
}
