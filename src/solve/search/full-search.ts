import { OutOfBudget } from '../budget.ts';
import type { Odds } from '../odds.ts';
import type { BoardSlot } from './board.ts';
import { MOST_LISTED } from './depth-search.ts';
import type { SearchGraph } from './graph.ts';
import { SearchChoice, type SearchRoll, SearchSealed } from './nodes.ts';
import { TreeSearch } from './tree-search.ts';

/** A duel with more sealed choices in a row than this has come to another round, and is far too large. */
const MOST_SEALED = 3;

/** How many successes past the TN are followed: where only they count, and where there is too much else to follow. */
const CHAIN = { plain: 16, short: 3 };

/** There, bonus dice are not followed on a line that is less likely than this. */
const REMOTE = 0.001;

interface Memo {
  /** The counters whose levels its values have turned on, and those whose very amounts. */
  levels: BoardSlot[];
  amounts: BoardSlot[];
  readonly values: Map<number, Odds>;
}

/** Best play, by following every line to its end. Its depth is the number of sealed choices on the way. */
export class FullSearch extends TreeSearch {
  positions = 0;
  private throwing = false;
  private hasSpent = false;
  private readonly memos = new Map<object, Memo>();

  /** It `isExact` until a line is cut short. Once it has met a roll with something to spend, it gives up after the `most` positions. */
  constructor(
    graph: SearchGraph,
    public most: number,
    public isExact: boolean = true,
  ) {
    super(graph);
  }

  protected enough({ roll, tn }: SearchRoll): number {
    this.isExact &&= !roll.stakes.spends;
    return this.isExact ? roll.pool.ring + tn + CHAIN.plain : Math.max(tn + CHAIN.short, roll.pool.ring + 1);
  }

  protected worth(node: SearchChoice | SearchSealed | SearchRoll, depth: number): Odds {
    const { board } = this.graph;
    const memo = this.memos.get(node) ?? { levels: [], amounts: [], values: new Map() };
    const since = ++board.clock;
    const known = memo.values.get(this.keyOf(memo));
    if (known) return known;
    if (++this.positions > this.most && this.hasSpent) throw new OutOfBudget();
    const odds = this.workOut(node, depth);
    const { levelRead, amountRead, slots } = board;
    let reads = 0;
    for (let at = 0; at < slots.length; at++)
      reads += (amountRead[at] as number) >= since ? 2 : Number((levelRead[at] as number) >= since);
    if (reads > memo.levels.length + 2 * memo.amounts.length) {
      memo.amounts = slots.filter(({ at }) => (amountRead[at] as number) >= since);
      memo.levels = slots.filter(
        ({ at }) => (levelRead[at] as number) >= since && (amountRead[at] as number) < since,
      );
      memo.values.clear();
    }
    memo.values.set(this.keyOf(memo), odds);
    this.memos.set(node, memo);
    return odds;
  }

  private workOut(node: SearchChoice | SearchSealed | SearchRoll, depth: number): Odds {
    if (node instanceof SearchChoice) return this.best(node, depth).odds;
    if (node instanceof SearchSealed ? depth >= MOST_SEALED : node.step.warded) throw new OutOfBudget();
    // Each way that a roll can be spent would have a whole sealed choice of its own to solve.
    if (node instanceof SearchSealed && !depth && this.throwing) throw new OutOfBudget();
    if (node instanceof SearchSealed) return this.standoff(node, depth + 1).odds;
    const { pool, stakes } = node.roll;
    if (stakes.spends && (pool.ring + pool.skill > MOST_LISTED || this.positions > this.most))
      throw new OutOfBudget();
    const was = this.throwing;
    this.throwing ||= stakes.spends;
    this.hasSpent ||= stakes.spends;
    const odds = this.keeping(node, depth, stakes.spends ? REMOTE : 0).expected(pool);
    this.throwing = was;
    return odds;
  }

  /** It reads them, as working the value out would. Among a million positions of one node, a clash of 53 bits is one chance in 20,000. */
  private keyOf({ levels, amounts }: Memo): number {
    const { board } = this.graph;
    let one = 1;
    let two = 2;
    for (let at = 0; at < levels.length + amounts.length; at++) {
      const read =
        at < levels.length
          ? board.levelIndex(levels[at] as BoardSlot)
          : board.read(amounts[at - levels.length] as BoardSlot);
      one = Math.imul(one ^ (one >>> 15) ^ read, 0x2c1b3c6d) + 1;
      two = Math.imul(two ^ (two >>> 13) ^ read, 0x297a2d39) + 7;
    }
    return (one >>> 0) * 2 ** 21 + ((two ^ (two >>> 16)) >>> 11);
  }
}
