import type { Distribution } from '../../../dice/distribution.ts';
import type { Seat } from '../../../game/seat.ts';
import { either, isBetter, Odds } from '../../../solve/odds.ts';
import { spread } from '../../weighing.ts';
import { DRAMA_DIE } from '../formulas.ts';
import { seventhSeaGame } from '../sheet.ts';

/** The odds of stopping this far short of the TN, with so many Drama Dice left. 0 short is a success. */
export type Stopping = (short: number, dice: number) => Odds;

const withDice = new WeakMap<Distribution, Distribution[]>();

/** A roll with this many Drama Dice added, as it is for one who spends until it succeeds. */
export function withDrama(roll: Distribution, dice: number): Distribution {
  if (!dice) return roll;
  const known = withDice.get(roll) ?? [];
  withDice.set(roll, known);
  known[dice] ??= withDrama(roll, dice - 1).plus(spread(DRAMA_DIE, seventhSeaGame));
  return known[dice];
}

/** The odds of spending one more Drama Die and then playing best, for each shortfall up to `most`. */
export function spendingOn(seat: Seat, dice: number, most: number, stop: Stopping): Odds[] {
  const success = stop(0, dice - 1);
  const again = dice > 1 ? spendingOn(seat, dice - 1, most, stop) : [];
  const [best, spending] = [[success], [success]];
  // The faces 1 to 9 are a window that slides along `best`, and a 10 is the same choice again, 10 nearer.
  const window = new Odds().add(9, success);
  for (let short = 1; short <= most; short++) {
    spending.push(new Odds().add(0.1, window).add(0.1, spending[short - 10] ?? success));
    const chosen = better(seat, stop(short, dice - 1), again[short]);
    best.push(chosen);
    window.add(1, chosen).add(-1, best[short - 9] ?? success);
  }
  return spending;
}

/** The odds of a roll on which Drama Dice are spent only where they pay. */
export function rollWithDrama(
  seat: Seat,
  roll: Distribution,
  tn: number,
  dice: number,
  hit: (dice: number) => Odds,
  miss: (dice: number) => Odds,
): Odds {
  if (!dice) return either(roll.atLeast(tn), hit(0), miss(0));
  const spending = spendingOn(seat, dice, tn, (short, left) => (short ? miss(left) : hit(left)));
  const odds = new Odds().add(roll.atLeast(tn), hit(dice));
  for (const [total, chance] of roll.chances.subarray(0, tn).entries())
    odds.add(chance, better(seat, miss(dice), spending[tn - total]));
  return odds;
}

function better(seat: Seat, stopping: Odds, spending: Odds | undefined): Odds {
  return spending && isBetter(seat, spending, stopping) ? spending : stopping;
}
