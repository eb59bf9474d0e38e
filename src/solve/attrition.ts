import { QUIET_LIMIT } from '../game/ending.ts';
import type { Pair } from '../game/seat.ts';
import { Odds } from './odds.ts';

/** What an attack does to its target. With the chance that is left over, nothing changes. */
export interface Blow {
  /** The chance that it ends the duel. */
  readonly fells: number;
  /** The later states that it can leave the target in, and the chance of each. */
  readonly states: readonly number[];
  readonly chances: readonly number[];
}

export const DECISIVE: Blow = { fells: 1, states: [], chances: [] };

/** One side of an ordinary fight. Its states are numbered so that a blow always leads to a later one. */
export interface Fighter {
  readonly states: number;
  /** Attacks in a round. */
  readonly actions: number;
  hits(own: number): number;
  /** What a hit does. */
  blow(own: number, target: number): Blow;
  /** The odds once this side has won. */
  readonly wins: Odds;
}

/** A moment in the fight. */
export interface Moment {
  readonly states: Pair<number>;
  /** The attacks that each has left in this round. */
  readonly left: Pair<number>;
  readonly quiet: number;
  readonly landed: boolean;
}

/**
 * An ordinary fight in which both just attack, valued exactly by one backward pass over both sides' states.
 * Rounds in which both miss lead back to the same state, and are summed in closed form.
 */
export class Attrition {
  private readonly fighters: Pair<Fighter>;
  private readonly turns: number;
  /** A's win and loss for each pair of states and each turn of a round in which a blow has landed. */
  private readonly values: Float64Array;
  /** For each pair of states, the chances that an attack of A's, and one of B's, changes nothing. */
  private readonly misses: Float64Array;

  /** `nextIsA` is the chance that A attacks next, given the attacks that each has left. */
  constructor(fighters: Pair<Fighter>, nextIsA: (a: number, b: number) => number) {
    const { a, b } = fighters;
    this.fighters = fighters;
    this.turns = (a.actions + 1) * (b.actions + 1);
    this.values = new Float64Array(a.states * b.states * this.turns * 2);
    this.misses = new Float64Array(a.states * b.states * 2);
    const order = Float64Array.from({ length: this.turns }, (_, turn) => {
      const [leftA, leftB] = [Math.floor(turn / (b.actions + 1)), turn % (b.actions + 1)];
      return leftA && leftB ? nextIsA(leftA, leftB) : Number(leftA > 0);
    });
    const scratch = {
      a: new Float64Array(this.turns * 2),
      b: new Float64Array(this.turns * 2),
      idle: new Float64Array(this.turns),
    };
    for (let i = a.states - 1; i >= 0; i--) {
      for (let j = b.states - 1; j >= 0; j--) this.solve(i, j, order, scratch);
    }
  }

  /** From the start of a round. */
  round(states: Pair<number>, quiet: number): Odds {
    const { a, b } = this.fighters;
    return this.from({ states, left: { a: a.actions, b: b.actions }, quiet, landed: false });
  }

  from({ states, left, quiet, landed }: Moment): Odds {
    const { a, b } = this.fighters;
    const state = states.a * b.states + states.b;
    const missA = this.misses[state * 2] ?? 1;
    const missB = this.misses[state * 2 + 1] ?? 1;
    const idle = missA ** a.actions * missB ** b.actions;
    // What is stored takes the count of quiet rounds to start again. Without a blow, fewer rounds are left.
    const lost = landed
      ? 0
      : missA ** left.a *
        missB ** left.b *
        (1 - rounds(idle, QUIET_LIMIT - quiet - 1) / rounds(idle, QUIET_LIMIT));
    const start = state * this.turns * 2;
    const at = start + (left.a * (b.actions + 1) + left.b) * 2;
    const value = (side: number): number =>
      (this.values[at + side] ?? 0) - lost * (this.values[start + side] ?? 0);
    return new Odds().add(value(0), a.wins).add(value(1), b.wins);
  }

  private solve(
    i: number,
    j: number,
    order: Float64Array,
    { a: byA, b: byB, idle }: Record<'a' | 'b' | 'idle', Float64Array>,
  ): void {
    const { values, turns } = this;
    const { a, b } = this.fighters;
    const state = i * b.states + j;
    const missA = this.afterBlow(byA, a.hits(i), a.blow(i, j), i * b.states, 1, 0);
    const missB = this.afterBlow(byB, b.hits(j), b.blow(j, i), j, b.states, 1);
    this.misses[state * 2] = missA;
    this.misses[state * 2 + 1] = missB;

    // First what comes of a blow landing later in this round, and then of the rounds after it if none does.
    const start = state * turns * 2;
    idle[0] = 1;
    for (let turn = 1; turn < turns; turn++) {
      const isA = order[turn] ?? 0;
      const afterA = Math.max(0, turn - b.actions - 1);
      const afterB = turn - 1;
      idle[turn] = isA * missA * (idle[afterA] ?? 0) + (1 - isA) * missB * (idle[afterB] ?? 0);
      for (let side = 0; side < 2; side++) {
        const ifA = (byA[afterA * 2 + side] ?? 0) + missA * (values[start + afterA * 2 + side] ?? 0);
        const ifB = (byB[afterB * 2 + side] ?? 0) + missB * (values[start + afterB * 2 + side] ?? 0);
        values[start + turn * 2 + side] = isA * ifA + (1 - isA) * ifB;
      }
    }
    const repeats = rounds(idle[turns - 1] ?? 0, QUIET_LIMIT);
    for (let side = 0; side < 2; side++) {
      const fresh = repeats * (values[start + (turns - 1) * 2 + side] ?? 0);
      for (let turn = 0; turn < turns; turn++) {
        values[start + turn * 2 + side] = (values[start + turn * 2 + side] ?? 0) + (idle[turn] ?? 0) * fresh;
      }
    }
  }

  /** Fills `into` with what an attack that lands is worth at each turn, and returns the chance that it does not land. */
  private afterBlow(
    into: Float64Array,
    hits: number,
    blow: Blow,
    base: number,
    stride: number,
    side: number,
  ): number {
    const { values } = this;
    const { length } = into;
    into.fill(0);
    let lands = hits * blow.fells;
    for (let at = side; at < length; at += 2) into[at] = lands;
    for (let index = 0; index < blow.states.length; index++) {
      const chance = hits * (blow.chances[index] ?? 0);
      const from = (base + (blow.states[index] ?? 0) * stride) * length;
      for (let at = 0; at < length; at++) into[at] = (into[at] ?? 0) + chance * (values[from + at] ?? 0);
      lands += chance;
    }
    return 1 - lands;
  }
}

/** How many rounds are begun, on average, when each is followed by another with chance `idle`. */
function rounds(idle: number, most: number): number {
  return idle > 1 - 1e-9 ? most : (1 - idle ** most) / (1 - idle);
}
