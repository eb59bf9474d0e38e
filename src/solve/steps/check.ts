import { range } from '../../common/lists.ts';
import { memo, weakMemo } from '../../common/memo.ts';
import type { Distribution } from '../../dice/distribution.ts';
import { type Note, type Seat, type Check as Step, tnOf } from '../../game/index.ts';
import type { Branch } from '../graph.ts';
import type { Link } from '../node.ts';
import type { Playout } from '../playout.ts';
import { between, type Vector } from '../vector.ts';
import { AllEntriesWalk, Lookahead, type Walk } from '../walk.ts';
import { ExtraDiceSolver } from './extra-dice.ts';
import { AssignNode, EndNode } from './passing.ts';
import { middleOf, rollChancesOf, sorted, type Thresholds, totalsAfter, usable } from './rerolls.ts';
import { everyTotal, RollNode, thresholdsBelow } from './roll.ts';

const plainThresholds = memo((near: number, tn: number): Thresholds => sorted([near, tn]));
const addedThresholds = memo(
  (near: number, tn: number, bands: number): Thresholds => sorted([...thresholdsBelow(tn, bands), near, tn]),
);

const FURTHEST = 300;
const lastChange = weakMemo(({ amount }: Note) => ({
  at: range(0, FURTHEST).find((over) => amount(over) === amount(FURTHEST)) ?? FURTHEST,
}));

/** A roll against a TN. */
export class CheckNode extends RollNode {
  override readonly isCheap = true;
  override readonly isQuick: boolean;
  private readonly success: Link;
  private readonly failure: Link;
  /** The least total that misses only by its Raises, and where that leads. */
  private readonly near: number;
  private readonly nearMiss: Link;
  private readonly mayGoHigher: boolean;
  private readonly plainThresholds: Thresholds;
  /** How far over the TN a total can still change what is noted of it. */
  private readonly mostNoted: number = Number.POSITIVE_INFINITY;
  /** Only for a rule that has read or noted the total. */
  private readonly byTotal: ((total: number) => Link) | undefined;

  constructor(branch: Branch, { attempt, success, failure, nearMiss, higherIsBetter = false, notes }: Step) {
    super(attempt.seat, rollChancesOf(branch.graph, attempt), attempt.extraDice !== undefined);
    const { tn } = this.rollChances;
    let readsTotal = false;
    this.success = branch.follow(
      success(() => {
        readsTotal = true;
        return tn;
      }),
    );
    this.failure = branch.follow(failure());
    this.near = nearMiss ? tnOf(attempt.target) : tn;
    this.nearMiss = nearMiss ? branch.follow(nearMiss()) : this.failure;
    this.plainThresholds = plainThresholds(this.near, tn);
    this.mayGoHigher = higherIsBetter;
    this.isQuick = !this.buysDice;
    this.byTotal = readsTotal ? memo((total: number) => branch.later(() => success(() => total))) : undefined;
    if (!notes) return;
    const [slot, assigning] = [
      branch.graph.slots.of(attempt.seat, notes.counter),
      branch.graph.shared(AssignNode.of),
    ];
    this.byTotal = memo((total: number) => assigning(slot, notes.amount(total - tn), this.success));
    this.mostNoted = lastChange(notes).at;
  }

  /** Most checks only succeed or fail. */
  override value(walk: Walk): Vector {
    const { rollChances, near } = this;
    if (this.buysDice || this.byTotal || near < rollChances.tn || usable(walk, rollChances.rerolls).length)
      return super.value(walk);
    const chance = rollChances.totals.atLeast(rollChances.tn);
    walk.spend(3);
    if (chance === 0 || chance === 1) return walk.value(chance ? this.success : this.failure);
    return between(walk.value(this.failure), walk.value(this.success), chance);
  }

  override ceiling(walk: Walk, seat: Seat): Vector | undefined {
    if (seat !== this.seat) return undefined;
    const thresholds = this.thresholdsUpToTn(walk);
    const rows = (): Vector[] => {
      const won = walk.ending(EndNode.of(seat, false, false));
      const failed = walk.resolve(this.failure).ceiling(walk, seat) ?? walk.value(this.failure);
      return thresholds.map((total) => (total < this.near ? failed : won));
    };
    const { totals, tn, rerolls } = this.rollChances;
    // It could be no better than if every die were bought, and none paid for.
    return this.buysDice && !rerolls.length && walk instanceof AllEntriesWalk
      ? new ExtraDiceSolver(walk, seat, thresholds, tn, rows).buyingAll(totals)
      : this.worth(walk, thresholds, rows);
  }

  protected thresholds(walk: Walk): Thresholds {
    const { totals, tn, rerolls } = this.rollChances;
    const { isExact, tail } = walk.table.resolution;
    if (!this.byTotal) return this.thresholdsUpToTn(walk);
    // A reroll or a die that makes a success can take it further than the roll itself would.
    if (isExact)
      return everyTotal(
        tn +
          Math.min(
            this.mostNoted,
            rerolls.reduce((most, each) => totalsAfter(each, most), totals).rarelyAbove(tail),
          ),
      );
    return thresholdsAbove(this.thresholdsUpToTn(walk), this.knots(walk), this.stepIn(walk));
  }

  protected rows(walk: Walk, thresholds: Thresholds): Vector[] {
    if (walk.table.resolution.isExact || !this.byTotal)
      return this.rowsBy(walk, thresholds, (total) => this.linkAt(total));
    const knots = this.knots(walk);
    const values = knots.map((total) => walk.value(this.linkAt(total)));
    const failing = this.rowsBy(walk, thresholds.slice(0, thresholds.indexOf(this.rollChances.tn)), (total) =>
      this.linkAt(total),
    );
    return thresholds.map((_, band) => {
      if (band < failing.length || !this.stepIn(walk))
        return failing[band] ?? (values[band - failing.length] as Vector);
      const total = middleOf(thresholds, band);
      const at = Math.max(
        0,
        knots.findLastIndex((knot, index) => knot <= total && index + 1 < knots.length),
      );
      const [low = 0, high = low] = [knots[at], knots[at + 1]];
      return between(
        values[at] as Vector,
        values[at + 1] ?? (values[at] as Vector),
        Math.min(1, (total - low) / (high - low || 1)),
      );
    });
  }

  protected enough(): number {
    return this.mayGoHigher ? Number.POSITIVE_INFINITY : this.rollChances.tn;
  }

  protected lead(_: Playout, total: number): Link {
    return this.linkAt(total);
  }

  /** What is noted of a total is valued at the same few amounts after any roll, so that what follows is shared. */
  private knots({ table }: Walk): number[] {
    const { totals, tn } = this.rollChances;
    const count = Math.ceil(table.resolution.bands / 8);
    return Number.isFinite(this.mostNoted)
      ? evenKnots(tn, this.mostNoted, count)
      : knotsOf(totals, tn, count);
  }

  /** How far apart the bands between knots are. At 0 each knot has one band. */
  private stepIn(walk: Walk): number {
    return walk instanceof Lookahead ? 3 : Number.isFinite(this.mostNoted) ? 6 : 0;
  }

  private linkAt(total: number): Link {
    if (total >= this.rollChances.tn) return this.byTotal?.(total) ?? this.success;
    return total < this.near ? this.failure : this.nearMiss;
  }

  private thresholdsUpToTn(walk: Walk): Thresholds {
    const { tn } = this.rollChances;
    if (!this.isAddedTo) return this.plainThresholds;
    return walk.takesEachTotal ? everyTotal(tn) : addedThresholds(this.near, tn, walk.resolution.bands);
  }

  private rowsBy(walk: Walk, thresholds: Thresholds, linkAt: (total: number) => Link): Vector[] {
    const rows: Vector[] = [];
    for (let band = 0, last: Link | undefined; band < thresholds.length; band++) {
      const link = linkAt(middleOf(thresholds, band));
      const isSame = link === last || (last && this.byTotal && walk.resolve(link) === walk.resolve(last));
      rows.push(isSame ? (rows[band - 1] as Vector) : walk.value(link));
      last = link;
    }
    return rows;
  }
}

/** The successful totals that stand for all, where it matters which. They are the middles of equal shares. */
const knotsOf = memo((totals: Distribution, tn: number, count: number): number[] => {
  const above = (share: number): number => Math.max(tn, totals.rarelyAbove(share * totals.atLeast(tn)));
  return [...new Set(range(1, count).map((at) => above(1 - (at - 0.5) / count)))];
});

const evenKnots = memo((tn: number, most: number, count: number): number[] =>
  range(0, count).map((at) => tn + Math.round((at * most) / count)),
);

const thresholdsAbove = memo((below: Thresholds, knots: readonly number[], step: number): Thresholds => {
  const [tn, last] = [below.at(-1) as number, knots.at(-1) as number];
  const halfway = knots.slice(1).map((knot, at) => Math.ceil((knot + (knots[at] as number) + 1) / 2));
  return sorted([
    ...below,
    ...(step ? range(1, (last - tn) / step + 1).map((at) => tn + step * at) : halfway),
  ]);
});
