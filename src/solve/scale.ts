import { range } from '../common/lists.ts';
import { distributionOf } from '../dice/distribution.ts';
import { type Condition, type Counter, diceOf, type RuleSet, statOf } from '../game/index.ts';
import type { Matchup } from './matchup.ts';
import type { Resolution } from './resolution.ts';
import type { Slot } from './slots.ts';

/** The amounts of one counter that a table has values for. Any other counts as partly the mark on each side of it. */
export class Scale {
  /** For each amount from the least up, the marks at or below it and at or above it. */
  private readonly lows: number[] = [];
  private readonly highs: number[] = [];
  private readonly shares: number[] = [];
  readonly isComplete: boolean;
  /** For wounds that are rolled against, how far apart the amounts are at which that roll is valued. Otherwise 0. */
  readonly checkStep: number;

  /** `gap` is about how far apart the marks are. Each of the `edges` is the first amount of a stretch that goes by its own marks alone. */
  constructor(
    readonly slot: Slot,
    readonly marks: readonly number[],
    readonly gap: number = 1,
    readonly edges: readonly number[] = [],
    readonly fell: number = Number.POSITIVE_INFINITY,
    /** It moves by small steps, so an amount that is put on a mark early may be well out a few rounds later. */
    readonly creeps: boolean = false,
  ) {
    for (let amount = slot.min, at = 0; amount <= slot.max; amount++) {
      while (at + 1 < marks.length && (marks[at + 1] as number) <= amount) at++;
      const [low = 0, high = low] = [marks[at], amount > (marks[at] as number) ? marks[at + 1] : undefined];
      const edge = edges.find((each) => each > low && each <= high);
      const along = (amount - low) / (high - low || 1);
      const slope = edge === undefined ? 1 : edge >= fell ? 0 : SLOPE;
      const share = slope * along + (1 - slope) * Number(amount >= (edge ?? 0));
      this.lows.push(share === 1 ? high : low);
      this.highs.push(share > 0 ? high : low);
      this.shares.push(share % 1);
    }
    this.isComplete = marks.length === this.lows.length;
    this.checkStep = !slot.counter.clearedBy ? 0 : this.isComplete ? 1 : 1 + 2 * Math.ceil(gap / 2.8);
  }

  below(amount: number): number {
    return this.lows[amount - this.slot.min] as number;
  }

  /** How much an amount counts as the mark above it. */
  share(amount: number): number {
    return this.shares[amount - this.slot.min] as number;
  }

  above(amount: number): number {
    return this.highs[amount - this.slot.min] as number;
  }
}

/** Wounds with no more amounts than this come one or two at a time. */
const FEW_AMOUNTS = 12;
/** How far the marks reach on a wide counter that is not wounds. */
const REACH = 10;
const SLOPE = 0.7;

export function scaleOf(
  { rules, sheets }: Matchup,
  slot: Slot,
  { marks: count, checkedMarks: marks }: Resolution,
): Scale {
  const { counter, seat, max } = slot;
  if (
    count === Number.POSITIVE_INFINITY ||
    (counter !== rules.wounds && Math.max(FEW_AMOUNTS, slot.levels.length) > max - counter.min)
  ) {
    const fell = (slot.levels as readonly Partial<Condition>[]).find(({ fights }) => fights === false);
    return new Scale(slot, range(counter.min, max), 1, [], fell?.from);
  }
  if (counter.clearedBy) {
    // Wounds that are well past an ordinary roll against them are seldom kept.
    const { mean } = distributionOf(diceOf(counter.clearedBy(sheets[seat]), rules.game.tenDice));
    const kept = range(1, marks - 1).map((at) =>
      Math.round((1.1 * mean * (at + 0.5)) / Math.sqrt(2.25 * (marks - 1))),
    );
    return new Scale(slot, [...new Set([0, ...kept])], Math.max(mean / marks, 1));
  }
  return isAroundZero(rules, counter)
    ? aroundZero(slot, count)
    : byLevels(slot as Slot<Condition>, statOf(sheets[seat], counter.key), count);
}

/** Such as a lead in initiative. Where its marks go turns on the steps that it has been seen to move by. */
export function isAroundZero({ wounds }: RuleSet, counter: Counter): boolean {
  return counter !== wounds && !counter.clearedBy;
}

/** For a counter whose rules change at 0. What matters is which few of its steps would bring it there. */
function aroundZero(slot: Slot, count: number): Scale {
  const each = Math.ceil(count / 13);
  const [below, above] = [-1, 1].map((side) => {
    const steps = [...slot.steps].filter((by) => side * by < 0).map(Math.abs);
    const [least, ...greater] = steps.toSorted((x, y) => x - y);
    if (!least) return { marks: slot.steps.size ? [REACH / 2] : [1, REACH + 3], edges: [] };
    const half = least >> 1;
    const near = range(0, each).map((at) => at * least + half);
    const far = [...greater.flatMap((step) => [step + half - least, step + half]), 2 * REACH];
    const marks = [...near, ...far.filter((mark, at) => mark >= Math.max(...near, far[at - 1] ?? 0) + least)];
    return { marks, edges: [...new Set([...range(1, each).map((at) => at * least), ...greater])] };
  }) as [Side, Side];
  const marks = [...below.marks.map((far) => -1 - far).reverse(), ...above.marks];
  const edges = [...below.edges.map((far) => -far), 0, ...above.edges];
  const creeps = count > 3 && [...slot.steps].some((by) => Math.abs(by) < REACH);
  return new Scale(slot, marks, REACH / each, edges, slot.min, creeps);
}

interface Side {
  readonly marks: number[];
  readonly edges: number[];
}

/**
 * With enough marks each level has its own, and nothing is taken to lie between two levels. With fewer, that holds only
 * between fighting on and falling.
 */
function byLevels(slot: Slot<Condition>, start: number, count: number): Scale {
  const { levels, max } = slot;
  const spans = levels.map(({ from, fights }, at) => {
    const next = levels[at + 1];
    return { low: Math.max(from, start), high: next ? next.from - 1 : max, fights };
  });
  const standing = spans.filter(({ low, high, fights }) => fights && low <= high);
  const last = standing.at(-1)?.high ?? start;
  const wide = (last - start + 1) / count;
  const gap = wide > 2 ? wide : 1;
  const fallen = spans.filter(({ fights }) => !fights).map(({ low }) => [low]);
  const within = (low: number, high: number): number[] => {
    const marks = Math.max(1, Math.round((high - low + 1) / gap));
    if (gap <= 2 && count > 3) return range(low, high);
    // Where a blow adds only one or two, it matters most whether the next will be the last.
    if (last < FEW_AMOUNTS && count <= 3) return [...new Set([low, Math.round((low + high) / 2), high])];
    const all = range(1, marks).map((at) => low + Math.floor(((at - 0.5) * (high - low + 1)) / marks));
    return low === start ? [start, ...all.slice(1)] : all;
  };
  const isFine = count > 3 && (gap === 1 || count > standing.length);
  const groups = isFine ? standing.map(({ low, high }) => within(low, high)) : [within(start, last)];
  const edges = [...(isFine ? standing.slice(1).map(({ low }) => low) : []), ...fallen.flat()];
  return new Scale(slot, [...groups, ...fallen].flat(), gap, edges, last + 1);
}
