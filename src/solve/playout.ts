import type { Distribution } from '../dice/distribution.ts';
import { type Random, seededRandom } from '../dice/random.ts';
import {
  ACTION_COUNTERS,
  type Actions,
  actionCount,
  actionsAfter,
  isActionCounter,
  MOST_ROUNDS_WITHOUT_HIT,
  type Pair,
  SEATS,
} from '../game/index.ts';
import { WORK } from './budget.ts';
import type { Position } from './matchup.ts';
import type { Link } from './node.ts';
import { aheadOf } from './resolution.ts';
import { ROUNDS, type Slot, type Slots } from './slots.ts';
import { EndNode } from './steps/passing.ts';
import { bandOf, expected, type Thresholds } from './steps/rerolls.ts';
import type { ValueTable } from './table.ts';
import { add, type Vector, zeros } from './vector.ts';
import { Lookahead } from './walk.ts';

/**
 * Plays duels over the graph, with true amounts and every effect, and each choice made by a table. It keeps count of
 * the luck in each: what every roll was worth by the table, less what it was expected to be.
 */
export class Playout {
  readonly walk: Lookahead;
  readonly slots: Slots;
  readonly random: Random;
  ending: EndNode = EndNode.DRAW;
  luck: Vector = [];
  /** The action dice, and other deals of the same faces that have looked the same so far. */
  deals: readonly Actions[] = [];
  /** While it is, every option is tried, and what each duelist would have gained by those passed over is added up. */
  isAudited = false;
  readonly missed: Pair<number> = { a: 0, b: 0 };
  hasStalled = false;
  /** How many times luck has had a say, in all the duels so far. */
  rolls = 0;
  private roundsWithoutHit = 0;
  private hasLanded = false;
  private readonly known = new Map<object, Map<string, unknown>>();

  constructor(
    private readonly table: ValueTable,
    seed: number,
  ) {
    this.walk = new Lookahead(table, aheadOf(table.resolution));
    this.slots = table.graph.slots;
    this.random = seededRandom(seed);
  }

  play(position: Position, start: Link): void {
    const { table } = this;
    table.enter(position);
    [this.roundsWithoutHit, this.hasLanded, this.deals] = [
      position.roundsWithoutHit,
      position.landed,
      position.actions ? [position.actions] : [],
    ];
    [this.luck, this.walk.isOpening, this.hasStalled] = [zeros(table.width), true, false];
    for (let link: Link | null = start; link; link = table.graph.resolve(link).play(this))
      table.graph.budget.spend(2 * WORK.step);
  }

  readonly once = <Result>(owner: object, make: () => Result): Result => {
    if (!this.walk.isOpening) return make();
    const known = this.known.get(owner) ?? new Map<string, unknown>();
    const key = String.fromCharCode(...this.slots.amounts);
    if (!known.has(key)) this.known.set(owner, known.set(key, make()));
    return known.get(key) as Result;
  };

  sample(totals: Distribution): number {
    return totals.rarelyAbove(this.random());
  }

  pick(shares: readonly number[]): number {
    let left = this.random();
    const at = shares.findIndex((share) => {
      left -= share;
      return left < 0;
    });
    return at < 0 ? shares.findIndex(Boolean) : at;
  }

  /** Rolls a total whose worth in each band is known. */
  roll(totals: Distribution, thresholds: Thresholds, rows: readonly Vector[]): number {
    const total = this.sample(totals);
    this.noteLuck(rows[bandOf(thresholds, total)] as Vector, expected(thresholds, rows, totals));
    return total;
  }

  noteLuck(got: Vector, expecting: Vector): void {
    add(add(this.luck, 1, got), -1, expecting);
    this.rolls++;
  }

  adjust({ at, seat, counter, max }: Slot, by: number): void {
    const { amounts } = this.slots;
    if (this.deals.length && isActionCounter(counter.key))
      this.setDeals(this.deals.map((deal) => actionsAfter(deal, seat, counter.key, by)));
    else amounts[at] = Math.max(counter.min, Math.min(max, (amounts[at] as number) + by));
  }

  wound(slot: Slot, amount: number): void {
    if (!amount) return;
    this.adjust(slot, amount);
    [this.hasLanded, this.walk.isOpening, this.slots.amounts[ROUNDS]] = [true, false, 0];
  }

  setDeals(deals: readonly Actions[]): void {
    const [{ slots }, actions] = [this, deals[0] as Actions];
    [this.deals, this.walk.isOpening] = [deals, false];
    for (const seat of SEATS)
      for (const { key } of ACTION_COUNTERS)
        slots.amounts[slots.of(seat, key).at] = actionCount(actions, seat, key);
  }

  /** A round is over. It is false if that was the last one without a hit that the limit allows. */
  mayGoOn(): boolean {
    this.roundsWithoutHit = this.hasLanded ? 0 : this.roundsWithoutHit + 1;
    [this.hasLanded, this.walk.isOpening, this.deals] = [false, false, []];
    this.table.setRoundsLeft(MOST_ROUNDS_WITHOUT_HIT - this.roundsWithoutHit);
    this.hasStalled = this.roundsWithoutHit >= MOST_ROUNDS_WITHOUT_HIT;
    return !this.hasStalled;
  }
}
