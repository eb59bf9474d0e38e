import type { Seat } from '../game/index.ts';
import { type Counts, Dependence, LANDED, READ } from './counts.ts';
import { Odds, type Valued } from './odds.ts';

/** How one step is valued, for whatever the counts are when it is asked. */
export interface Valuation extends Valued {
  /** It is dear enough to be remembered even if only one way leads to it. */
  readonly isDear?: boolean;
  /** How many of its values are worth the memory. */
  readonly mostValues?: number;
  /** A score that this duelist cannot beat from here. It is quicker to find than the value. */
  bestCase?(seat: Seat): number;
  /** Whether the next roll settles the result if it succeeds, so that no Raise on it can help. */
  settlesIt?(): boolean;
}

const BOTH_WOUNDS = READ.a | READ.b;
/** No chance is below 0. It is a fraction so that a row is stored as doubles from the start. */
const UNKNOWN = -0.5;

/**
 * A step of the rules, with the values that have been worked out for it. A value stays true under its old key when
 * the dependence widens, since it held for all that the key left out.
 */
export class Node extends Dependence implements Valued {
  /** The result is fixed, and only who dies is still open. */
  readonly isSettled: boolean;
  /** Set once it is dear, or more than one way leads to it. */
  remembers: boolean;
  /** Most values are in a fight, and depend on both duelists' wounds alone. Those are bare numbers, four to a value. */
  private grid: number[][] | undefined;
  private last: Odds | undefined;
  private lastKey = -1;
  private others: Map<number, Odds> | undefined;

  constructor(
    private readonly counts: Counts,
    readonly valuation: Valuation,
    isSettled: boolean = false,
  ) {
    super();
    this.isSettled = isSettled;
    this.remembers = valuation.isDear ?? false;
  }

  /** It may be shared, so it is never added to. */
  value(): Odds {
    if (this.remembers && !this.isOnGrid()) return this.remembered();
    const odds = new Odds();
    this.addTo(odds, 1);
    return odds;
  }

  addTo(sum: Odds, chance: number): void {
    if (!this.remembers) this.valuation.addTo(sum, chance);
    else if (this.isOnGrid()) this.addFromGrid(sum, chance);
    else sum.add(chance, this.remembered());
  }

  /** As far as is known from the values so far. */
  needsPoints(seat: Seat): boolean {
    return !this.remembers || (seat === 'a' ? this.pointsA : this.pointsB) > 0;
  }

  private isOnGrid(): boolean {
    return (
      this.pointsA + this.pointsB === 0 && (this.read & BOTH_WOUNDS) === BOTH_WOUNDS && !this.isPassing()
    );
  }

  /** Such a value is needed again only while its own round without a hit is worked out. */
  private isPassing(): boolean {
    return (this.read & READ.rounds) !== 0 && this.counts.rounds !== LANDED;
  }

  private addFromGrid(sum: Odds, chance: number): void {
    const { counts } = this;
    const row = this.grid?.[counts.a.wounds.index];
    const at = 4 * counts.b.wounds.index;
    if (row === undefined || at >= row.length || (row[at] as number) < 0) {
      sum.add(chance, this.workOut());
      return;
    }
    counts.read |= this.read;
    sum.win += chance * (row[at] as number);
    sum.loss += chance * (row[at + 1] as number);
    sum.diesA += chance * (row[at + 2] as number);
    sum.diesB += chance * (row[at + 3] as number);
  }

  private remembered(): Odds {
    const key = this.counts.keyFor(this);
    const odds = key === this.lastKey ? this.last : this.others?.get(key);
    if (!odds) return this.workOut();
    this.counts.dependOn(this);
    return odds;
  }

  private workOut(): Odds {
    const { counts } = this;
    const odds = counts.trace(this, this.valuation);
    counts.dependOn(this);
    if (this.isOnGrid()) this.keepOnGrid(odds);
    else this.keep(odds);
    return odds;
  }

  private keep(odds: Odds): void {
    const needsPoints = this.pointsA + this.pointsB > 0;
    if (this.last && (needsPoints || !this.isPassing())) {
      this.others ??= new Map();
      if (this.others.size < (this.valuation.mostValues ?? Number.POSITIVE_INFINITY))
        this.others.set(this.lastKey, this.last);
    }
    this.last = odds;
    this.lastKey = this.counts.keyFor(this);
  }

  private keepOnGrid(odds: Odds): void {
    const { a, b } = this.counts;
    this.grid ??= [];
    while (this.grid.length <= a.wounds.index) this.grid.push([]);
    const row = this.grid[a.wounds.index] as number[];
    const at = 4 * b.wounds.index;
    while (row.length < at + 4) row.push(UNKNOWN);
    row[at] = Math.max(0, odds.win);
    row[at + 1] = odds.loss;
    row[at + 2] = odds.diesA;
    row[at + 3] = odds.diesB;
  }
}
