import { memo } from '../common/memo.ts';
import type { Condition, Counter, Level, OptionTraits, Pair, Seat } from '../game/index.ts';
import {
  amountOf,
  countersOf,
  limitedIn,
  MOST_ROUNDS_WITHOUT_HIT,
  pair,
  pointsKey,
  priceOf,
  SEATS,
  usesLeft,
} from '../game/index.ts';
import type { Matchup, Position } from './matchup.ts';

/**
 * The first amount is how many rounds may still pass without a hit. At 0 a blow has landed, so that all of them may.
 * Its bit among those that a value has read is the lowest.
 */
export const ROUNDS = 0;
export const ROUNDS_BIT = 1;
/** Memory runs out long before a graph has so many nodes. */
const MOST_IDS = 2 ** 21;

/** One duelist's counter, other than points. Together their amounts make the key of a table's cell. */
export interface Slot<Each extends Level = Level> {
  readonly at: number;
  readonly bit: number;
  readonly seat: Seat;
  readonly counter: Counter;
  readonly levels: readonly Each[];
  /** The counter's own. Counters come in many shapes, and reading it there is slow. */
  readonly min: number;
  /** No rule tells greater amounts apart. */
  readonly max: number;
  /** What it has been seen to move by from round to round. */
  readonly steps: Set<number>;
}

/** A duelist's points, or the uses of one effect. Every combination of these is an entry of a vector. */
export interface Purse {
  readonly at: number;
  readonly seat: Seat;
  readonly effect?: string;
  readonly most: number;
}

/** What is taken from each purse. */
export type Cost = readonly { readonly purse: Purse; readonly amount: number }[];
export const FREE: Cost = [];

/** A reading of a slot that rules can turn on: the index of its level, for each amount from the least up. */
export interface SlotLevels {
  readonly slot: Slot;
  readonly indexes: readonly number[];
}

/** Where a matchup's counters stand. The walks through its graph change the amounts on the way down, and put them back. */
export class Slots {
  readonly amounts: number[] = [0];
  /** A bit for each slot that the value at hand has turned on. */
  read = 0;
  readonly all: Slot[] = [];
  readonly purses: Purse[] = [];
  readonly points: Pair<Purse>;
  /** The bits of the wounds, and of every slot that outlasts a round. */
  readonly wounded: number;
  readonly lasting: number;
  /** What it costs each to spend one point. */
  readonly point: Pair<Cost>;
  private readonly keysWithin: number = 1;
  private readonly strides: number[] = [1];

  constructor(private readonly matchup: Matchup) {
    const { rules, sheets, effects, mostPoints } = matchup;
    let stride = MOST_ROUNDS_WITHOUT_HIT + 1;
    const counters = countersOf(rules).filter(({ key }) => key !== pointsKey(rules.game));
    for (const counter of counters)
      for (const seat of counter.isShared ? SEATS.slice(0, 1) : SEATS) {
        const levels = counter.levels?.(sheets[seat], effects[seat]) ?? [];
        const max = counter === rules.wounds ? (levels.at(-1)?.from ?? 0) : counter.max;
        const at = this.amounts.push(0) - 1;
        this.all.push({ at, bit: 1 << at, seat, counter, levels, min: counter.min, max, steps: new Set() });
        this.strides.push(counter.lastsARound ? this.keysWithin : stride);
        if (counter.lastsARound) this.keysWithin *= max - counter.min + 1;
        else stride *= max - counter.min + 1;
      }
    if (Math.max(stride, this.keysWithin * MOST_IDS) > Number.MAX_SAFE_INTEGER)
      throw new RangeError(`The counters of ${rules.id} are too many to solve.`);
    this.wounded = this.bitsOf((counter) => counter === rules.wounds || counter.clearedBy !== undefined);
    this.lasting = this.bitsOf(({ lastsARound }) => !lastsARound);
    const purse = (seat: Seat, most: number, effect?: string): Purse => {
      this.purses.push({ at: this.amounts.push(0) - 1, seat, most, effect });
      return this.purses.at(-1) as Purse;
    };
    this.points = pair((seat) => purse(seat, mostPoints[seat]));
    for (const seat of SEATS)
      for (const { name, uses = 0 } of limitedIn(effects[seat])) purse(seat, uses, name);
    this.point = pair((seat) => this.cost(seat, 1, ''));
  }

  readonly of = memo((seat: Seat, key: string): Slot => {
    const slot = this.all.find(
      (each) => each.counter.key === key && (each.seat === seat || each.counter.isShared),
    );
    if (!slot) throw new Error(`The counters of ${this.matchup.rules.id} do not include "${key}".`);
    return slot;
  });

  wounds(seat: Seat): Slot<Condition> {
    return this.of(seat, this.matchup.rules.wounds.key) as Slot<Condition>;
  }

  /** Levels that are alike in what is asked of them have the index of the first. */
  slotLevels<Each extends Level>(slot: Slot<Each>, areAlike: (x: Each, y: Each) => boolean): SlotLevels {
    const { levels, counter, max } = slot;
    const indexes: number[] = [];
    for (let amount = counter.min, level = 0; amount <= max; amount++) {
      while ((levels[level + 1]?.from ?? Number.POSITIVE_INFINITY) <= amount) level++;
      indexes.push(levels.findIndex((each) => areAlike(each, levels[level] as Each)));
    }
    return { slot, indexes };
  }

  indexOn({ slot, indexes }: SlotLevels): number {
    this.read |= slot.bit;
    return indexes[(this.amounts[slot.at] as number) - slot.min] as number;
  }

  amount(slot: Slot): number {
    this.read |= slot.bit;
    return this.amounts[slot.at] as number;
  }

  /** The amounts of those of these slots that outlast a round, as one number. */
  cellKey(bits: number): number {
    return this.sum(bits & (this.lasting | ROUNDS_BIT));
  }

  /** The same for the rest, together with an id. */
  keyWithin(id: number, bits: number): number {
    return id + MOST_IDS * this.sum(bits & ~(this.lasting | ROUNDS_BIT));
  }

  private sum(bits: number): number {
    const { amounts, strides } = this;
    let key = 0;
    for (let left = bits; left; left &= left - 1) {
      const at = 31 - Math.clz32(left & -left);
      key += (amounts[at] as number) * (strides[at] as number);
    }
    return key;
  }

  private bitsOf(isWanted: (counter: Counter) => boolean | undefined): number {
    return this.all.reduce((bits, { bit, counter }) => (isWanted(counter) ? bits | bit : bits), 0);
  }

  costOf(seat: Seat, option: Pick<OptionTraits, 'costsPoint' | 'invokes'>): Cost {
    const { points, uses } = priceOf(this.matchup.effects[seat], option);
    return points || uses.length ? this.cost(seat, points, uses.join('\n')) : FREE;
  }

  readonly costOfUse = memo((seat: Seat, effect: string): Cost => this.costOf(seat, { invokes: [effect] }));

  readonly cost = memo(
    (seat: Seat, points: number, uses: string): Cost =>
      this.purses.flatMap((purse) => {
        const amount = purse.effect ? Number(uses.split('\n').includes(purse.effect)) : points;
        return purse.seat === seat && amount ? { purse, amount } : [];
      }),
  );

  canPay(cost: Cost): boolean {
    return cost.every(({ purse, amount }) => (this.amounts[purse.at] as number) >= amount);
  }

  pay(cost: Cost, times: number = 1): void {
    for (const { purse, amount } of cost)
      this.amounts[purse.at] = (this.amounts[purse.at] as number) - times * amount;
  }

  enter(position: Position): void {
    const { amounts, matchup } = this;
    amounts[ROUNDS] = position.landed ? 0 : MOST_ROUNDS_WITHOUT_HIT - position.roundsWithoutHit;
    for (const { at, seat, counter, max } of this.all)
      amounts[at] = Math.min(max, amountOf(position, seat, counter.key));
    for (const { at, seat, effect } of this.purses)
      amounts[at] = effect
        ? usesLeft(position.sheets[seat], effect)
        : amountOf(position, seat, pointsKey(matchup.rules.game));
  }
}
