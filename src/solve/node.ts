import type { Seat } from '../game/seat.ts';
import { type Counts, Dependence, LANDED, READ } from './counts.ts';
import { type Odds, oddsOf, type Valued } from './odds.ts';

/** How one step is valued, for whatever the counts are when it is asked. */
export interface Valuation extends Valued {
  /** It is dear enough to be remembered even if only one way leads to it. */
  readonly isDear?: boolean;
  /** A score that this duelist cannot beat from here. It is quicker to find than the value. */
  bestCase?(seat: Seat): number;
  /** Whether the next roll settles the result if it succeeds, so that no Raise on it can help. */
  settlesIt?(): boolean;
  /** Where the duel most often goes from here, under best play. */
  likeliest?(): Node;
  /** Whose turn it is to Focus or Strike. */
  readonly focusing?: Seat;
}

const BOTH_WOUNDS = READ.a | READ.b;
/** No chance is below 0. It is a fraction so that a row is stored as doubles from the start. */
const UNKNOWN = -0.5;

/**
 * A step of the rules, with the values that have been worked out for it. A value stays true under its old key when
 * the dependence widens, since it held for all that the key left out.
 */
export class Node extends Dependence implements Valued {
  readonly valuation: Valuation;
  /** The result is fixed, and only who dies is still open. */
  readonly isSettled: boolean;
  /** Set once it is dear, or more than one way leads to it. */
  remembers: boolean;
  private readonly counts: Counts;
  /** Most values are in a fight, and depend on both duelists' wounds alone. Those are bare numbers, four to a value. */
  private grid: number[][] | undefined;
  /** Where points do not matter, a value is needed again only while its own round is worked out. */
  private last: Odds | undefined;
  private lastKey = -1;
  private others: Map<number, Odds> | undefined;

  constructor(counts: Counts, valuation: Valuation, isSettled: boolean = false) {
    super();
    this.counts = counts;
    this.valuation = valuation;
    this.isSettled = isSettled;
    this.remembers = valuation.isDear ?? false;
  }

  value(): Odds {
    return this.remembers && !this.isOnGrid() ? this.remembered() : oddsOf(this);
  }

  addTo(sum: Odds, chance: number): void {
    const { counts } = this;
    if (!this.remembers) {
      this.valuation.addTo(sum, chance);
      return;
    }
    const row = this.isOnGrid() ? this.grid?.[counts.a.wounds.index] : undefined;
    const at = 4 * counts.b.wounds.index;
    if (row === undefined || at >= row.length || (row[at] as number) < 0) {
      sum.add(chance, this.remembered());
      return;
    }
    counts.read |= this.read;
    sum.win += chance * (row[at] as number);
    sum.loss += chance * (row[at + 1] as number);
    sum.diesA += chance * (row[at + 2] as number);
    sum.diesB += chance * (row[at + 3] as number);
  }

  /** As far as is known from the values so far. */
  needsPoints(seat: Seat): boolean {
    return !this.remembers || (seat === 'a' ? this.pointsA : this.pointsB) > 0;
  }

  private isOnGrid(): boolean {
    return (
      (this.read & BOTH_WOUNDS) === BOTH_WOUNDS && this.pointsA + this.pointsB === 0 && !this.isPassing()
    );
  }

  private isPassing(): boolean {
    return (this.read & READ.rounds) !== 0 && this.counts.rounds !== LANDED;
  }

  private remembered(): Odds {
    const { counts } = this;
    const key = counts.keyFor(this);
    const odds =
      (key === this.lastKey ? this.last : this.others?.get(key)) ??
      this.keep(counts.trace(this, this.valuation));
    counts.dependOn(this);
    return odds;
  }

  private keep(odds: Odds): Odds {
    const { a, b } = this.counts;
    if (this.isOnGrid()) {
      this.grid ??= [];
      const row = this.grid[a.wounds.index] ?? [];
      const at = 4 * b.wounds.index;
      while (row.length < at + 4) row.push(UNKNOWN);
      this.grid[a.wounds.index] = row;
      row[at] = Math.max(0, odds.win);
      row[at + 1] = odds.loss;
      row[at + 2] = odds.diesA;
      row[at + 3] = odds.diesB;
      return odds;
    }
    if (this.last && (this.pointsA + this.pointsB > 0 || !this.isPassing())) {
      this.others ??= new Map();
      this.others.set(this.counts.keyFor(this), odds);
    } else {
      this.last = odds;
      this.lastKey = this.counts.keyFor(this);
    }
    return odds;
  }
}
