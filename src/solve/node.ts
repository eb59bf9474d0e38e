import type { Seat } from '../game/seat.ts';
import { type Counts, Dependence, LANDED, READ } from './counts.ts';
import type { Odds } from './odds.ts';

/** How one step is valued, for whatever the counts are when it is asked. */
export interface Valuation {
  value(): Odds;
  /** It is dear enough to be remembered even if only one way leads to it. */
  readonly isDear?: boolean;
  /** A score that this duelist cannot beat from here. It is quicker to find than the value. */
  bestCase?(seat: Seat): number;
  /** Where the duel most often goes from here, under best play. */
  likeliest?(): Node;
  /** Whose turn it is to Focus or Strike. */
  readonly focusing?: Seat;
}

/** Values for a round without a hit are needed only while that round is worked out, so few are held at once. */
const MOST_PASSING = 100_000;

export class Memory {
  readonly counts: Counts;
  private held = 0;
  private readonly passing = new Set<Map<number, Odds>>();

  constructor(counts: Counts) {
    this.counts = counts;
  }

  holdBriefly(values: Map<number, Odds>, key: number, odds: Odds): void {
    if (++this.held > MOST_PASSING) {
      for (const each of this.passing) each.clear();
      this.passing.clear();
      this.held = 0;
    }
    if (!values.size) this.passing.add(values);
    values.set(key, odds);
  }
}

/** A step of the rules, with the values that have been worked out for it. */
export class Node {
  readonly valuation: Valuation;
  /** Set once it is dear, or more than one way leads to it. */
  remembers: boolean;
  private readonly memory: Memory;
  private readonly on = new Dependence();
  private lasting: Map<number, Odds> | undefined;
  private passing: Map<number, Odds> | undefined;

  constructor(memory: Memory, valuation: Valuation) {
    this.memory = memory;
    this.valuation = valuation;
    this.remembers = valuation.isDear ?? false;
  }

  value(): Odds {
    if (!this.remembers) return this.valuation.value();
    const { counts } = this.memory;
    const odds =
      (this.isPassing() ? this.passing : this.lasting)?.get(counts.keyFor(this.on)) ?? this.workOut();
    counts.dependOn(this.on);
    return odds;
  }

  private isPassing(): boolean {
    return (this.on.read & READ.rounds) !== 0 && this.memory.counts.rounds !== LANDED;
  }

  /** A value stays true under its old key when the dependence widens, since it held for all that the key left out. */
  private workOut(): Odds {
    const { counts } = this.memory;
    const odds = counts.tracing(this.on, this.valuation.value);
    const key = counts.keyFor(this.on);
    if (this.isPassing()) {
      this.passing ??= new Map();
      this.memory.holdBriefly(this.passing, key, odds);
    } else {
      this.lasting ??= new Map();
      this.lasting.set(key, odds);
    }
    return odds;
  }
}
