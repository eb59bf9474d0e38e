import { type Pair, pair, type Seat } from '../../game/index.ts';
import { Odds } from '../odds.ts';
import type { BoardSlot } from './board.ts';
import { featuresOfCounter, featuresOfDuel, featuresOfStep } from './features.ts';
import type { SearchGraph } from './graph.ts';
import { FIRST, type Net } from './net.ts';
import { type SearchChoice, type SearchRoll, SearchSealed } from './nodes.ts';
import { type CachedSign, cachedSignsFor } from './signs.ts';

/** The first sums for one duelist's side, and the amounts that they were last brought up to. */
interface Side {
  readonly sums: Int32Array;
  readonly amounts: Int16Array;
  readonly rows: (Int32Array | undefined)[][];
  readonly steps: Map<object, Int32Array>;
  readonly cachedSigns: readonly CachedSign<Int32Array>[];
  /** What each sign adds to the sums, and for each counter a bit for every sign that has read it. */
  readonly signRows: (Int32Array | undefined)[];
  readonly readers: Int32Array;
}

const NEVER = -0x8000;
const NOTHING = new Int32Array(FIRST);

function swap(sums: Int32Array, was: Int32Array, now: Int32Array): void {
  if (was !== now)
    for (let at = 0; at < FIRST; at++)
      sums[at] = (sums[at] as number) + (now[at] as number) - (was[at] as number);
}

/** What the fitted value makes of the position on the board. Positions come in runs that differ little, so only the changes are added. */
export class FittedValue {
  /** How many positions it has been asked about. */
  asks = 0;
  private readonly sides: Pair<Side>;

  constructor(
    private readonly graph: SearchGraph,
    private readonly net: Net,
  ) {
    const { slots } = graph.board;
    this.sides = pair((seat) => {
      const readers = new Int32Array(slots.length);
      const heed = (sign: number, { at }: BoardSlot): void => {
        readers[at] = (readers[at] as number) | (1 << sign);
      };
      return {
        sums: net.sumsOf(featuresOfDuel(graph.matchup, seat)),
        amounts: new Int16Array(slots.length).fill(NEVER),
        rows: slots.map(() => []),
        steps: new Map(),
        cachedSigns: cachedSignsFor(
          graph,
          graph.matchup.fitted?.signs ?? [],
          seat,
          (seen) => net.sumsOf(seen),
          heed,
        ),
        signRows: [],
        readers,
      };
    });
  }

  of(node: SearchChoice | SearchSealed | SearchRoll): Odds {
    if (node instanceof SearchSealed)
      return new Odds().add(0.5, this.seenBy('a', node)).add(0.5, this.seenBy('b', node));
    return this.seenBy(node.seat, node);
  }

  private seenBy(seat: Seat, node: SearchChoice | SearchSealed | SearchRoll): Odds {
    const { net, graph } = this;
    const { sums, amounts, steps, cachedSigns, signRows, readers } = this.sides[seat];
    const now = graph.board.amounts;
    let stale = signRows.length ? 0 : -1;
    for (let at = 0; at < now.length; at++) {
      if (amounts[at] === now[at]) continue;
      const was = amounts[at] === NEVER ? NOTHING : this.row(seat, at, amounts[at] as number);
      amounts[at] = now[at] as number;
      swap(sums, was, this.row(seat, at, now[at] as number));
      stale |= readers[at] as number;
    }
    for (let at = 0; at < cachedSigns.length; at++) {
      if (!(stale & (1 << at))) continue;
      const row = (cachedSigns[at] as CachedSign<Int32Array>).now;
      swap(sums, signRows[at] ?? NOTHING, row);
      signRows[at] = row;
    }
    let step = steps.get(node);
    if (!step) {
      step = net.sumsOf(featuresOfStep(node, seat));
      steps.set(node, step);
    }
    this.asks++;
    net.run(sums, step);
    const { out } = net;
    return seat === 'a' ? new Odds(out[0], out[1], out[2], out[3]) : new Odds(out[1], out[0], out[3], out[2]);
  }

  private row(seat: Seat, at: number, amount: number): Int32Array {
    const slot = this.graph.board.slots[at] as BoardSlot;
    const rows = this.sides[seat].rows[at] as (Int32Array | undefined)[];
    rows[amount - slot.min] ??= this.net.sumsOf(featuresOfCounter(this.graph.matchup, slot, amount, seat));
    return rows[amount - slot.min] as Int32Array;
  }
}
