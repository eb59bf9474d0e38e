import { memo } from '../../common/memo.ts';
import { Distribution } from '../../dice/distribution.ts';
import type { WoundCheck as Step } from '../../game/index.ts';
import type { Branch } from '../graph.ts';
import type { Link } from '../node.ts';
import type { Playout } from '../playout.ts';
import { ROUNDS_BIT, type Slot } from '../slots.ts';
import type { Vector } from '../vector.ts';
import type { Walk } from '../walk.ts';
import { ExtraDiceSolver } from './extra-dice.ts';
import { expected, rollChancesOf, sorted, type Thresholds } from './rerolls.ts';
import { everyTotal, RollNode, thresholdsBelow } from './roll.ts';

/** A check's total less the damage, plus the most that the damage can be, so that it is never below 0. */
const lessDamage = memo((check: Distribution, damage: Distribution) =>
  check.plus(new Distribution(damage.chances.toReversed())),
);

/** A roll against the roller's own wounds. If it fails they clear, and turn into graver ones. */
export class WoundCheckNode extends RollNode {
  private readonly wounds: Slot;
  private readonly graver: Slot;
  private readonly passed: Link;
  private readonly failed: (taken: number) => Link;
  private readonly taken: Step['taken'];

  constructor(branch: Branch, { attempt, wounds, graver, taken, passed, failed }: Step) {
    super(attempt.seat, rollChancesOf(branch.graph, attempt), attempt.extraDice !== undefined);
    this.wounds = branch.graph.slots.of(attempt.seat, wounds);
    this.graver = branch.graph.slots.of(attempt.seat, graver);
    this.passed = branch.follow(passed);
    this.failed = memo((each: number) => branch.later(() => failed(each)));
    this.taken = taken;
  }

  override get needs(): Slot {
    return this.wounds;
  }

  /** Damage and then this check, as one roll. That holds only if nothing afterwards reads the wounds that are kept. */
  after(walk: Walk, damage: Distribution, reduction: number): Vector | undefined {
    const { slots } = walk;
    const { needs, seat, rollChances } = this;
    const before = slots.amount(needs);
    const { read } = slots;
    slots.read = 0;
    walk.landed(() => walk.value(this.passed));
    const isRead = slots.read & (needs.bit | ROUNDS_BIT);
    slots.read |= read;
    if (isRead || rollChances.rerolls.length) return undefined;
    const [totals, tn] = [
      lessDamage(rollChances.totals, damage),
      before - reduction + damage.chances.length - 1,
    ];
    const thresholds = everyTotal(tn);
    const rows = (): Vector[] => walk.landed(() => this.rowsAgainst(walk, thresholds, tn));
    return this.buysDice
      ? new ExtraDiceSolver(walk, seat, thresholds, tn, rows).expected(totals)
      : expected(thresholds, rows(), totals);
  }

  protected override tn(walk: Walk): number {
    return walk.slots.amount(this.needs);
  }

  protected enough(walk: Walk): number {
    return this.tn(walk);
  }

  protected thresholds(walk: Walk): Thresholds {
    return walk.takesEachTotal
      ? everyTotal(this.tn(walk))
      : this.thresholdsAgainst(this.tn(walk), walk.resolution.bands);
  }

  protected rows(walk: Walk, thresholds: Thresholds): Vector[] {
    return this.rowsAgainst(walk, thresholds, this.tn(walk));
  }

  protected lead(playout: Playout, total: number): Link {
    const tn = this.tn(playout.walk);
    const taken = this.taken(tn - total);
    if (!taken) return this.passed;
    playout.adjust(this.needs, -tn);
    playout.adjust(this.graver, taken);
    return this.failed(taken);
  }

  /** Each total at which it costs one graver wound less, with those just short of that if dice may be added. */
  private readonly thresholdsAgainst = memo((tn: number, bands: number): Thresholds => {
    const edges = everyTotal(tn).filter((total) => this.taken(tn - total) !== this.taken(tn - total + 1));
    const near = edges.flatMap((edge, at) =>
      thresholdsBelow(edge, edge === tn ? bands : bands / 2).filter(
        (threshold) => threshold > (edges[at - 1] ?? 0) + 3,
      ),
    );
    return sorted([...edges, ...(this.isAddedTo ? near : [])]);
  });

  private rowsAgainst(walk: Walk, thresholds: Thresholds, tn: number): Vector[] {
    const { needs, graver } = this;
    const had = walk.slots.amount(graver);
    const known: Vector[] = [];
    const failing = (taken: number): Vector =>
      walk.setting([needs], [0], () => walk.wounding(graver, this.failed(taken))(had + taken));
    return thresholds.map((total) => {
      const taken = Math.min(this.taken(tn - total), Math.max(1, graver.max - had));
      known[taken] ??= taken ? failing(taken) : walk.value(this.passed);
      return known[taken];
    });
  }
}
