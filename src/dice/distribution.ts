import { range } from '../common/lists.ts';
import { memo } from '../common/memo.ts';
import type { Dice } from './throw.ts';

/** The chance of each total, indexed by the total. */
export type TotalChances = Float64Array;

/** What is cut from the end of each list of chances. A pool loses less than 1e-12 in all. */
const NEGLIGIBLE = 1e-15;
/** Ten dice explode more often than this, between them, less than once in 1e16 rolls. */
const MOST_EXPLOSIONS = 25;

/** The totals from `low` up to, but not including, `high`. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

export class Distribution {
  readonly chances: TotalChances;
  private readonly tail: Float64Array;

  constructor(chances: TotalChances) {
    this.chances = chances;
    this.tail = new Float64Array(chances.length + 1);
    for (let total = chances.length - 1; total >= 0; total--)
      this.tail[total] = (this.tail[total + 1] ?? 0) + (chances[total] ?? 0);
  }

  get mean(): number {
    return this.chances.reduce((mean, chance, total) => mean + chance * total, 0);
  }

  atLeast(tn: number): number {
    return tn <= 0 ? 1 : tn < this.tail.length ? Math.min(1, this.tail[tn] ?? 0) : 0;
  }

  /** The least total that is passed no more often than this. */
  rarelyAbove(chance: number): number {
    let [low, high] = [0, this.chances.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.tail[middle + 1] as number) > chance) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The greatest total that is fallen short of no more often than this. */
  rarelyBelow(chance: number): number {
    let total = 0;
    for (let below = this.chances[0] as number; below <= chance; below += this.chances[total] as number)
      total++;
    return total;
  }

  /** Unlike one less `atLeast`, it is exactly 0 where no total is so low. */
  atMost(total: number): number {
    return this.chances.subarray(0, total + 1).reduce((all, chance) => all + chance, 0);
  }

  /** The chance that this total and the other are in their ranges, with this one ahead by `lead` or more. */
  leads(other: Distribution, lead: number, own: Range, others: Range): number {
    const above = this.atLeast(own.high);
    const end = Math.min(others.high, other.chances.length, Math.min(own.high, this.tail.length) - lead);
    const start = Math.min(end, Math.max(others.low, own.low - lead));
    let chance = other.between(others.low, start) * this.between(own.low, own.high);
    for (let total = Math.max(start, others.low); total < end; total++)
      chance += (other.chances[total] as number) * ((this.tail[total + lead] as number) - above);
    return chance;
  }

  /** The chance of a total from `low` up to, but not including, `high`. */
  between(low: number, high: number): number {
    return Math.max(0, this.atLeast(low) - this.atLeast(high));
  }

  /** The total of this roll and another together. */
  plus(other: Distribution): Distribution {
    const sums = new Float64Array(this.chances.length + other.chances.length);
    addConvolution(sums, this.chances, other.chances, 0, 1);
    return new Distribution(trimmed(sums));
  }

  /** With a flat bonus or penalty. No total goes below 0. */
  shifted(flat: number): Distribution {
    if (!flat) return this;
    const chances = new Float64Array(Math.max(1, this.chances.length + flat));
    chances.set(this.chances.subarray(Math.max(0, -flat)), Math.max(0, flat));
    if (flat < 0) chances[0] = this.atMost(-flat);
    return new Distribution(chances);
  }
}

/** The exact distribution of a pool's total. */
export function distributionOf({ pool, explodes, emphasis, keepsLowest, dropsHighest }: Dice): Distribution {
  const { rolled, kept, flat } = pool;
  const kind = keepsLowest ? 'lowest' : dropsHighest ? 'all-but-highest' : 'highest';
  const counted = keepsLowest && dropsHighest ? Math.max(0, kept - 1) : kept;
  return distribution(rolled, counted, explodes ?? null, Boolean(emphasis), kind, flat);
}

const distribution = memo(
  (
    rolled: number,
    kept: number,
    explodes: Dice['explodes'],
    emphasis: boolean,
    keeps: 'highest' | 'all-but-highest' | 'lowest',
    flat: number,
  ): Distribution => {
    if (flat) return distribution(rolled, kept, explodes, emphasis, keeps, 0).shifted(flat);
    if (keeps === 'highest' && explodes === 10) return new Distribution(exploding(rolled, kept, emphasis));
    const die = oneDie(explodes, emphasis);
    return new Distribution(
      keeps === 'lowest'
        ? keep(die, range(1, die.length - 1), rolled, kept)
        : keepHighest(die, rolled, kept, keeps !== 'highest'),
    );
  },
);

function firstFaces(emphasis: boolean): TotalChances {
  const faces = new Float64Array(11).fill(emphasis ? 0.11 : 0.1, 1);
  if (emphasis) faces[1] = 0.01;
  return faces;
}

function oneDie(explodes: Dice['explodes'], emphasis: boolean): TotalChances {
  const first = firstFaces(emphasis);
  if (!explodes) return first;
  const die = new Float64Array(10 * MOST_EXPLOSIONS);
  const again = emphasis ? oneDie(explodes, false) : die;
  for (let value = 1; value < die.length; value++) {
    const exploded = (explodes === 9 ? (again[value - 9] ?? 0) : 0) + (again[value - 10] ?? 0);
    die[value] = (value < explodes ? (first[value] ?? 0) : 0) + (first[10] ?? 0) * exploded;
  }
  return trimmed(die);
}

/** Dice that all failed to show 10. The chances add up to the chance of that. */
const withoutTens = memo((rolled: number, kept: number, emphasis: boolean) =>
  keepHighest(firstFaces(emphasis).subarray(0, 10), rolled, kept),
);

/** The dice that show 10 beat all the others, and are each 10 more than a fresh exploding die. */
const exploding: (rolled: number, kept: number, emphasis: boolean) => TotalChances = memo(
  (rolled: number, kept: number, emphasis: boolean) => {
    if (!kept) return Float64Array.of(1);
    const ten = emphasis ? 0.11 : 0.1;
    const totals = new Float64Array(9 * kept + 10 * MOST_EXPLOSIONS);
    // When every die shows 10 the pool starts over. That case comes last, and reads what is already in `totals`.
    for (let tens = 0; tens <= rolled; tens++) {
      const top = Math.min(tens, kept);
      const again = tens === rolled && !emphasis ? totals : exploding(tens, top, false);
      const rest =
        tens < kept
          ? withoutTens(rolled - tens, kept - tens, emphasis)
          : Float64Array.of((1 - ten) ** (rolled - tens));
      addConvolution(totals, again, rest, 10 * top, choose(rolled, tens) * ten ** tens);
    }
    return trimmed(totals);
  },
);

function keepHighest(
  die: TotalChances,
  rolled: number,
  kept: number,
  dropsFirst: boolean = false,
): TotalChances {
  return keep(die, range(1, die.length - 1).reverse(), rolled, kept, dropsFirst);
}

/** Counts by faces, in the order in which they are kept, so that the dice never need to be listed. */
function keep(
  die: TotalChances,
  faces: readonly number[],
  rolled: number,
  kept: number,
  dropsFirst: boolean = false,
): TotalChances {
  if (!kept) return Float64Array.of(1);
  const length = Math.min((die.length - 1) * kept + 1, die.length + 30 * kept);
  const totals = new Float64Array(length);
  // sums[n] has the sums of the n dice known to be kept before the present face.
  const sums = Array.from({ length: kept }, () => new Float64Array(length));
  sums[0]?.fill(1, 0, 1);
  let below = die.reduce((all, chance) => all + chance, 0);
  for (const face of faces) {
    const chance = die[face] ?? 0;
    below = Math.max(0, below - chance);
    for (let above = kept - 1; above >= 0; above--) {
      const from = sums[above] ?? totals;
      const dropped = Number(dropsFirst && !above);
      let enough = 0;
      for (let here = 1; here <= rolled - above; here++) {
        const ways = choose(rolled - above, here) * chance ** here;
        const into = sums[above + here];
        if (into) addShifted(into, from, (here - dropped) * face, ways);
        else enough += ways * below ** (rolled - above - here);
      }
      addShifted(totals, from, (kept - above - dropped) * face, enough);
    }
  }
  return trimmed(totals);
}

function addShifted(into: TotalChances, from: TotalChances, shift: number, weight: number): void {
  const end = Math.min(from.length, into.length - shift);
  for (let at = 0; at < end; at++) into[at + shift] = (into[at + shift] ?? 0) + weight * (from[at] ?? 0);
}

function addConvolution(
  into: TotalChances,
  long: TotalChances,
  short: TotalChances,
  shift: number,
  weight: number,
): void {
  for (let at = 0; at < short.length; at++) {
    const chance = short[at];
    if (chance) addShifted(into, long, shift + at, weight * chance);
  }
}

function trimmed(chances: TotalChances): TotalChances {
  let end = chances.length;
  for (let cut = 0; end > 1 && cut + (chances[end - 1] ?? 0) < NEGLIGIBLE; end--)
    cut += chances[end - 1] ?? 0;
  return chances.subarray(0, end);
}

export function choose(n: number, k: number): number {
  let ways = 1;
  for (let step = 1; step <= k; step++) ways = (ways * (n - k + step)) / step;
  return ways;
}

/** A total that is already known. */
export const certainly = memo((total: number) => new Distribution(Float64Array.of(1)).shifted(total));

/** The totals from `low` up to, but not including, `high`, given that it is one of them. */
export const given = memo((all: Distribution, low: number, high: number): Distribution => {
  if (high === low + 1) return certainly(low);
  const chances = all.chances.slice(0, high).fill(0, 0, low);
  const chance = chances.reduce((total, each) => total + each, 0);
  return new Distribution(chances.map((each) => each / chance));
});

/** The higher of two totals. */
export const higherOf = memo((one: Distribution, two: Distribution): Distribution => {
  const chances = new Float64Array(Math.max(one.chances.length, two.chances.length));
  for (let total = 0, belowOne = 0, belowTwo = 0; total < chances.length; total++) {
    const [first, second] = [one.chances[total] ?? 0, two.chances[total] ?? 0];
    chances[total] = first * (belowTwo + second) + second * belowOne;
    belowOne += first;
    belowTwo += second;
  }
  return new Distribution(chances);
});
