import { range } from '../../common/lists.ts';
import { memo, weakMemo } from '../../common/memo.ts';
import { type Note, other, type Damage as Step, sumOf } from '../../game/index.ts';
import type { Branch } from '../graph.ts';
import type { Link, StepRole, ValuedAnswer } from '../node.ts';
import type { Playout } from '../playout.ts';
import type { Scale } from '../scale.ts';
import { type Cost, FREE, type Slot } from '../slots.ts';
import { better, sideOf, TIE, type Vector, zipRuns } from '../vector.ts';
import { Lookahead, type OneEntryWalk, type Walk } from '../walk.ts';
import {
  middleOf,
  type RollChances,
  rollChancesOf,
  sorted,
  type Thresholds,
  totalsAfter,
} from './rerolls.ts';
import { everyTotal, RollNode } from './roll.ts';
import { WoundCheckNode } from './wound-check.ts';

/** One way for its target to take a blow. The first is to take it all. */
interface Taking {
  readonly id: string;
  readonly cost: Cost;
  readonly by: number;
  readonly next: Link;
}

type Noted = { readonly slot: Slot; readonly notes: Note } | undefined;

const takingOf = (id: string, cost: Cost, by: number, next: Link): Taking => ({ id, cost, by, next });
const targetOf = (slot: Slot, reduction: number, ways: Taking[], noted: Noted): Target =>
  new Target(slot, reduction, ways, noted);
const notedOf = (slot: Slot, notes: Note): NonNullable<Noted> => ({ slot, notes });
const listOf = <Each>(before: Each[], last: Each): Each[] => [...before, last];
const damageOf = (rerolls: RollChances['rerolls'], totals: RollChances['totals'], target: Target): Damage =>
  new Damage(target, { totals, tn: 0, handicap: 0, rerolls });
const NONE: never[] = [];

/** Many choices come to the same damage dice, and many dice to the same target. Those share their values. */
export function damage(branch: Branch, { attempt, wounds, reduction, soak, notes, pull, next }: Step): Link {
  const { graph } = branch;
  const { shared, slots } = graph;
  const seat = other(attempt.seat);
  const ways = (soak?.ways ?? []).reduce(
    (all, way) =>
      shared(listOf)(all, shared(takingOf)(way.id, slots.costOf(seat, way), way.by, branch.follow(way.next))),
    shared(listOf)(NONE as Taking[], shared(takingOf)(soak?.keep ?? '', FREE, 0, branch.follow(next))),
  );
  const pulled = { ...attempt, roll: { ...attempt.roll, keepsLowest: true, again: undefined } };
  const { totals, rerolls } = rollChancesOf(
    graph,
    pull === 'usual' || attempt.roll.keepsLowest ? pulled : attempt,
  );
  const noted = notes && shared(notedOf)(slots.of(attempt.seat, notes.counter), notes);
  return shared(damageOf)(
    rerolls,
    totals,
    shared(targetOf)(slots.of(seat, wounds), sumOf(reduction), ways, noted),
  );
}

/** A duelist who is about to be wounded, and what each total would do to him. */
class Target {
  id = -1;
  readonly isLanding = false;
  private readonly thresholdsBy: (scale: Scale) => (start: number, step: number) => Thresholds;

  constructor(
    readonly slot: Slot,
    readonly reduction: number,
    readonly ways: readonly Taking[],
    readonly noted: Noted,
  ) {
    this.thresholdsBy = thresholdsFor(ways.length > 1 ? ways.map(({ by }) => by).join() : '0');
  }

  get seldomRepeats(): boolean {
    return !this.reduction;
  }

  /** For wounds that have a worst level, the totals up to the one that surely reaches it. */
  thresholds(walk: Walk): Thresholds {
    const { slot, reduction } = this;
    const scale = walk.table.scales[slot.at] as Scale;
    const step = Math.max(1, Math.round(Math.min(scale.gap / 2, (4 * slot.max) / walk.resolution.bands / 3)));
    return this.thresholdsBy(scale)(walk.slots.amount(slot) - reduction, step);
  }

  value(walk: Walk): Vector[] {
    return this.rowsFor(walk, this.thresholds(walk)) as Vector[];
  }

  vectorsIn(rows: Vector[]): number {
    return rows.reduce((all, row, at) => all + Number(row !== rows[at + 1]), 0);
  }

  rowsFor(walk: Walk, thresholds: Thresholds): readonly Vector[] {
    const dealt = thresholds.map((_, band) => Math.max(0, middleOf(thresholds, band) - this.reduction));
    let best: readonly Vector[] | undefined;
    for (const way of this.ways) {
      if (!walk.canPay(way.cost)) continue;
      const rows = walk.payingFor(way.cost, () => this.taking(walk, way, dealt));
      // Nobody is asked about a blow that does nothing.
      const asked = best && rows.map((row, band) => (dealt[band] ? row : (best?.[band] as Vector)));
      best =
        best && asked
          ? zipRuns(best, asked, (x, y) => better(sideOf(this.slot.seat), walk.entries, x, y))
          : rows;
      walk.spend(2 * Math.min(thresholds.length, 24));
    }
    return best as Vector[];
  }

  answers(walk: OneEntryWalk, dealt: number): (Taking & ValuedAnswer)[] {
    return this.ways
      .filter(({ cost }) => walk.canPay(cost))
      .map((way) => ({
        value: walk.paying(way.cost, () => this.taking(walk, way, [dealt])[0] as Vector),
        ...way,
      }));
  }

  private taking(walk: Walk, { by, next }: Taking, dealt: readonly number[]): Vector[] {
    const [at, before] = [walk.wounding(this.slot, next), walk.slots.amount(this.slot)];
    const { noted } = this;
    const taken = (amount: number): Vector =>
      noted
        ? walk.setting([noted.slot], [noted.notes.amount(amount)], () =>
            walk.wounding(this.slot, next)(before + amount),
          )
        : at(before + amount);
    // From the worst wounds down, so that each cell's successors are known and the walk stays shallow.
    return dealt
      .toReversed()
      .map((each) => taken(Math.max(0, each - by)))
      .reverse();
  }
}

const thresholdsFor = memo((soaks: string) =>
  weakMemo((scale: Scale) =>
    memo((start: number, step: number) => thresholdsOn(scale, start, step, soaks.split(',').map(Number))),
  ),
);

/** Even steps, with a threshold wherever the blow just fells or just kills, whichever of these amounts is taken off it. */
function thresholdsOn(
  { slot, edges, fell }: Scale,
  start: number,
  step: number,
  bys: readonly number[],
): Thresholds {
  if (step === 1) return everyTotal(slot.max - start + Math.max(...bys));
  const even =
    edges.length > 3 ? [] : range(1, (fell - start + Math.max(...bys)) / step - 0.5).map((at) => at * step);
  const low = range(1, ((edges[0] ?? 0) - start) / step - 0.5).map((at) => at * step);
  return sorted([...even, ...low, ...edges.flatMap((edge) => bys.map((by) => edge - start + by))]);
}

/** For wounds that are rolled against. Each band's middle brings them to a round number, so that blows share the check. */
const checkedThresholds = memo((before: number, step: number, most: number): Thresholds => {
  const first = step - ((before + (step >> 1)) % step);
  return sorted(range(0, most / step + 1).map((at) => first + at * step));
});

class Damage extends RollNode {
  constructor(
    private readonly target: Target,
    rollChances: RollChances,
  ) {
    super(other(target.slot.seat), rollChances, false);
  }

  override value(walk: Walk): Vector {
    const {
      slot,
      reduction,
      ways: [only, more],
    } = this.target;
    const { totals, rerolls } = this.rollChances;
    const isPlain = walk.resolution.isExact && slot.counter.clearedBy && only && !more && !rerolls.length;
    const check = isPlain && !totals.atMost(reduction) && walk.resolve(only.next);
    return (check instanceof WoundCheckNode && check.after(walk, totals, reduction)) || super.value(walk);
  }

  override answers(walk: OneEntryWalk, part: StepRole): ValuedAnswer[] {
    const { seat, progress } = part;
    if (seat !== this.seat) return this.target.answers(walk, progress[seat]?.total ?? 0);
    // Whether to pull a blow is a matter of honour.
    return progress[seat]?.mayReroll ? super.answers(walk, part) : [];
  }

  protected thresholds(walk: Walk): Thresholds {
    const { slot, reduction } = this.target;
    if (!slot.counter.clearedBy) return this.target.thresholds(walk);
    const { totals, rerolls } = this.rollChances;
    const { isExact, tail } = walk.table.resolution;
    const most = rerolls.reduce((all, each) => totalsAfter(each, all), totals).rarelyAbove(tail);
    if (isExact) return everyTotal(most);
    const step = walk instanceof Lookahead ? 3 : (walk.table.scales[slot.at] as Scale).checkStep;
    return checkedThresholds(walk.slots.amount(slot) - reduction + step * reduction, step, most);
  }

  protected rows(walk: Walk, thresholds: Thresholds): readonly Vector[] {
    const { target } = this;
    const isShared = walk === walk.table.whole && !target.slot.counter.clearedBy;
    return isShared ? walk.table.remember(target) : target.rowsFor(walk, thresholds);
  }

  protected enough(): number {
    return Number.POSITIVE_INFINITY;
  }

  protected lead(playout: Playout, total: number): Link {
    const { slot, reduction, ways, noted } = this.target;
    const dealt = Math.max(0, total - reduction);
    const side = sideOf(slot.seat);
    const isAsked = dealt && ways.some(({ cost }, at) => at && playout.slots.canPay(cost));
    const way = isAsked
      ? this.target
          .answers(playout.walk, dealt)
          .reduce((best, each) =>
            side * ((each.value[0] as number) - (best.value[0] as number)) > TIE ? each : best,
          )
      : (ways[0] as Taking);
    playout.slots.pay(way.cost);
    playout.wound(slot, Math.max(0, dealt - way.by));
    if (noted) playout.slots.amounts[noted.slot.at] = noted.notes.amount(Math.max(0, dealt - way.by));
    return way.next;
  }
}
