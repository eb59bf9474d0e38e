import type { Distribution } from '../../dice/distribution.ts';
import { type Check, type Seat, tnOf } from '../../game/index.ts';
import type { WoundsAndPoints } from '../counts.ts';
import type { Branch } from '../graph.ts';
import type { Node, Valuation } from '../node.ts';
import { isBetter, type Odds } from '../odds.ts';
import { type Stopping, spendingAll, stoppingBest, withExtraDice } from './extra-dice.ts';

export class Checking implements Valuation {
  private readonly seat: Seat;
  private readonly own: WoundsAndPoints;
  private readonly roll: Distribution;
  private readonly tn: number;
  private readonly chance: number;
  private readonly buysDice: boolean;
  private chances: number[] | undefined;
  private success: Check['success'] | Node;
  private failure: Check['failure'] | Node;

  constructor(
    private readonly branch: Branch,
    { attempt, success, failure }: Check,
  ) {
    this.seat = attempt.seat;
    this.own = branch.graph.counts[attempt.seat];
    this.roll = branch.graph.distribution(attempt.roll);
    this.tn = tnOf(attempt.target, attempt.raises);
    this.chance = this.roll.atLeast(this.tn);
    this.buysDice = attempt.extraDice !== undefined && !branch.isPlain;
    this.success = success;
    this.failure = failure;
  }

  addTo(sum: Odds, weight: number): void {
    const { chance } = this;
    if (this.buysDice && this.own.allPoints()) {
      this.addWithDice(sum, weight);
      return;
    }
    if (chance > 0) this.succeeded().addTo(sum, weight * chance);
    if (chance < 1) this.failed().addTo(sum, weight * (1 - chance));
  }

  bestCase(asking: Seat): number {
    if (asking !== this.seat) return 1;
    const most = this.buysDice ? this.chanceWith(this.own.allPoints()) : this.chance;
    return most < 1 ? most + (1 - most) * this.failed().value().score(asking) : 1;
  }

  settlesIt(): boolean {
    return this.succeeded().isSettled;
  }

  /** For the counts as they are now. */
  stopping(): Stopping {
    const known: Odds[] = [];
    return (short, points) => {
      const at = points * 2 + Math.sign(short);
      known[at] ??= this.own.withPoints(points, () => (short ? this.failed() : this.succeeded()).value());
      return known[at];
    };
  }

  private addWithDice(sum: Odds, weight: number): void {
    const { seat, roll, tn, own } = this;
    const takesShortCuts = this.branch.graph.matchup.care !== 'exhaustive';
    const succeeded = this.succeeded();
    const failed = this.failed();
    succeeded.remembers = failed.remembers = true;
    const success = succeeded.value();
    const failure = failed.value();
    if (takesShortCuts && !succeeded.needsPoints(seat) && !failed.needsPoints(seat)) {
      const chance = this.chanceWith(isBetter(seat, success, failure) ? own.points : 0);
      sum.add(weight * chance, success).add(weight * (1 - chance), failure);
      return;
    }
    const stop = this.stopping();
    const hasNothingToSaveFor = !isBetter(seat, failure, stop(1, 0)) && isBetter(seat, stop(0, 0), failure);
    const odds =
      takesShortCuts && hasNothingToSaveFor
        ? spendingAll(roll, tn, own.points, stop)
        : stoppingBest(seat, roll, tn, own.points, stop);
    sum.add(weight, odds);
  }

  private chanceWith(dice: number): number {
    this.chances ??= [];
    while (this.chances.length <= dice)
      this.chances.push(withExtraDice(this.roll, this.chances.length).atLeast(this.tn));
    return this.chances[dice] as number;
  }

  private succeeded(): Node {
    if (typeof this.success === 'function') this.success = this.branch.node(this.success(this.tn));
    return this.success;
  }

  private failed(): Node {
    if (typeof this.failure === 'function') this.failure = this.branch.node(this.failure());
    return this.failure;
  }
}
