import { range } from '../../common/lists.ts';
import { memo } from '../../common/memo.ts';
import { certainly, type Distribution } from '../../dice/distribution.ts';
import { EXTRA_DICE_CHOICES, LET_IT_STAND, rerollId, type Seat } from '../../game/index.ts';
import { type Link, Node, type StepRole, type ValuedAnswer } from '../node.ts';
import type { Playout } from '../playout.ts';
import type { Cost } from '../slots.ts';
import { sideOf, TIE, type Vector } from '../vector.ts';
import { AllEntriesWalk, type OneEntryWalk, type Walk } from '../walk.ts';
import { ExtraDiceSolver, withDice } from './extra-dice.ts';
import {
  addsDice,
  bandOf,
  expected,
  type RerollOption,
  type RollChances,
  type SeenRoll,
  type Thresholds,
  totalsAfter,
  usable,
  withOneReroll,
  withRerolls,
} from './rerolls.ts';

/** Something that can be paid for to change a total, and how the roll then stands. */
export interface Retry {
  readonly id: string;
  readonly cost: Cost;
  readonly totals: Distribution;
  readonly rerolls: readonly RerollOption[];
  readonly rows: readonly Vector[];
  readonly value: Vector;
}

/** Each of these effects, used on a total. */
export function retriesOf(seen: SeenRoll, total: number, rerolls: readonly RerollOption[]): Retry[] {
  return rerolls.map((reroll) => {
    const { walk, thresholds } = seen;
    const [totals, left] = [totalsAfter(reroll, certainly(total)), rerolls.filter((each) => each !== reroll)];
    const rows = walk.payingFor(reroll.cost, () => withRerolls(seen, left));
    return {
      id: rerollId(reroll),
      cost: reroll.cost,
      totals,
      rerolls: left,
      rows,
      value: expected(thresholds, rows, totals),
    };
  });
}

/** The best of these, if any beats leaving things as they are. */
export function bestRetry(side: number, kept: Vector, retries: readonly Retry[]): Retry | undefined {
  return retries.reduce<Retry | undefined>(
    (best, each) =>
      side * ((each.value[0] as number) - ((best?.value ?? kept)[0] as number)) > TIE ? each : best,
    undefined,
  );
}

export const everyTotal = memo((most: number): Thresholds => range(0, most));

/** The totals below a TN that are told apart, for a roll that dice may be added to. The nearest matter most. */
export function thresholdsBelow(tn: number, bands: number): number[] {
  const thresholds: number[] = [];
  for (let step = 40 / bands, short = step; short < Math.min(tn, 2 * bands + 10); step *= 1.4, short += step)
    thresholds.push(tn - Math.round(short));
  return thresholds;
}

/** One duelist's roll, which he may pay to better once he has seen it. */
export abstract class RollNode extends Node {
  /** Whether it matters how far short a total is. */
  protected readonly isAddedTo: boolean;

  constructor(
    readonly seat: Seat,
    readonly rollChances: RollChances,
    readonly buysDice: boolean,
  ) {
    super();
    this.isAddedTo = buysDice || rollChances.rerolls.some(addsDice);
  }

  protected abstract thresholds(walk: Walk): Thresholds;
  /** What each band leads to, if nothing more is done about it. */
  protected abstract rows(walk: Walk, thresholds: Thresholds): readonly Vector[];
  /** The least total that nothing may be paid to better. */
  protected abstract enough(walk: Walk): number;
  /** Takes a playout on from the final total. */
  protected abstract lead(playout: Playout, total: number): Link;

  value(walk: Walk): Vector {
    const thresholds = this.thresholds(walk);
    return this.worth(walk, thresholds, () => this.rows(walk, thresholds));
  }

  play(playout: Playout): Link {
    const { walk } = playout;
    const seen = this.seen(walk);
    let rerolls = usable(walk, this.rollChances.rerolls);
    const rows = playout.once(this, () => withRerolls(seen, rerolls));
    let total = playout.roll(this.rollChances.totals, seen.thresholds, rows);
    while (total < seen.enough && (rerolls.length || this.mayBuy(walk))) {
      const kept = this.rows(walk, seen.thresholds)[bandOf(seen.thresholds, total)] as Vector;
      const retry = bestRetry(seen.side, kept, [
        ...this.oneMoreDie(walk, seen, total),
        ...retriesOf(seen, total, rerolls),
      ]);
      if (!retry) break;
      playout.slots.pay(retry.cost);
      rerolls = usable(walk, retry.rerolls);
      total = playout.roll(retry.totals, seen.thresholds, retry.rows);
    }
    return this.lead(playout, total);
  }

  override answers(walk: OneEntryWalk, { seat, progress }: StepRole): ValuedAnswer[] {
    const { total = null, mayReroll } = progress[seat] ?? {};
    if (total === null) return [];
    const seen = this.seen(walk);
    const [band, tn] = [bandOf(seen.thresholds, total), this.tn(walk)];
    if (!mayReroll) {
      const kept = { id: EXTRA_DICE_CHOICES.keep, value: this.rows(walk, seen.thresholds)[band] as Vector };
      return [kept, ...this.oneMoreDie(walk, seen, total)].map(({ id, value }) => ({
        id,
        value,
        short: Math.max(0, tn - total),
      }));
    }
    const kept = { id: LET_IT_STAND, value: seen.rows()[band] as Vector, totals: certainly(total) };
    return [kept, ...retriesOf(seen, total, usable(walk, this.rollChances.rerolls, progress[seat]))].map(
      ({ id, value, totals }) => ({ id, value, isReroll: true, succeeds: tn ? totals.atLeast(tn) : 0 }),
    );
  }

  protected tn(_walk: Walk): number {
    return this.rollChances.tn;
  }

  protected worth(
    walk: Walk,
    thresholds: Thresholds,
    rows: () => readonly Vector[],
    totals: Distribution = this.rollChances.totals,
  ): Vector {
    const rerolls = usable(walk, this.rollChances.rerolls);
    walk.spend(2 + Math.min(thresholds.length, 12));
    const [only, more] = rerolls;
    if (only && !more && !this.isAddedTo && walk instanceof AllEntriesWalk)
      return withOneReroll(walk, sideOf(this.seat), thresholds, rows(), this.enough(walk), totals, only);
    if (only) return expected(thresholds, withRerolls(this.seen(walk, thresholds, rows), rerolls), totals);
    if (!this.mayBuy(walk)) return expected(thresholds, rows(), totals);
    return new ExtraDiceSolver(walk, this.seat, thresholds, this.enough(walk), rows).expected(totals);
  }

  private seen(
    walk: Walk,
    thresholds: Thresholds = this.thresholds(walk),
    plain = (): readonly Vector[] => this.rows(walk, thresholds),
  ): SeenRoll {
    const enough = this.enough(walk);
    const rows = (): readonly Vector[] =>
      this.mayBuy(walk) ? new ExtraDiceSolver(walk, this.seat, thresholds, enough, plain).rows() : plain();
    return { walk, side: sideOf(this.seat), lanes: walk.entries, thresholds, enough, rows };
  }

  private mayBuy(walk: Walk): boolean {
    return this.buysDice && walk.canPay(walk.slots.point[this.seat]);
  }

  private oneMoreDie(walk: OneEntryWalk, seen: SeenRoll, total: number): Retry[] {
    if (!this.mayBuy(walk)) return [];
    const [cost, totals] = [walk.slots.point[this.seat], withDice(certainly(total), 1)];
    const rows = walk.paying(cost, seen.rows);
    return [
      {
        id: EXTRA_DICE_CHOICES.spend,
        cost,
        totals,
        rerolls: [],
        rows,
        value: expected(seen.thresholds, rows, totals),
      },
    ];
  }
}
