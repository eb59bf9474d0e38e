import { range } from '../../common/lists.ts';
import { memo } from '../../common/memo.ts';
import type { KeepSolver } from '../../dice/keeping.ts';
import { countedAs, type Keep, keepOf, ONE, type Stakes, shortlistOf, symbolsIn } from '../../dice/keeps.ts';
import { type Random, seededRandom } from '../../dice/random.ts';
import { type DieKind, kindsIn, sidesOf } from '../../dice/symbols.ts';
import type { Seat } from '../../game/index.ts';
import type { Odds } from '../odds.ts';
import { FittedValue } from './fitted-value.ts';
import type { SearchGraph } from './graph.ts';
import type { Net } from './net.ts';
import { SearchChoice, SearchRoll, type SearchSealed } from './nodes.ts';
import { meanOdds, TreeSearch } from './tree-search.ts';

/**
 * How far ahead is seen. Each of a duelist's own choices takes 1, and a roll 2. Each step from one of these to the next is
 * about eight times the work.
 */
export const DEPTH = { quick: 1, master: 3, deep: 5 };
const ROLL = 2;

/** The throws of more dice than this are too many to list, so some are drawn. */
export const MOST_LISTED = 7;
const DRAWN = { toChoose: 200, forLuck: 24 };

interface Side {
  readonly counts: Keep;
  /** For a success, how sorry its roller would be to lose it. */
  readonly prize?: number;
}

const sidesUnder = memo((kind: DieKind, strife: Stakes['strife'], spends: boolean): Side[] =>
  sidesOf(kind).map((die) => {
    const { successes, strife: strain } = symbolsIn(keepOf(die));
    return {
      counts: countedAs(die, { strife, spends }),
      prize: successes ? keepOf(die) - 2 * strain * ONE.strife : undefined,
    };
  }),
);

export function sideOf(kind: DieKind, { strife, spends }: Stakes, random: Random): Side {
  const sides = sidesUnder(kind, strife, spends);
  return sides[Math.floor(random() * sides.length)] as Side;
}

/** The keeps that are worth a thought, of one throw. */
export function sampleKeeps({ roll: { pool, stakes }, step }: SearchRoll, random: Random): Keep[] {
  const dice = kindsIn(pool).map((kind) => ({ kind, side: sideOf(kind, stakes, random) }));
  const successes = step.warded ? dice.filter(({ side }) => side.prize !== undefined) : [];
  for (const die of successes.sort((x, y) => (x.side.prize ?? 0) - (y.side.prize ?? 0)).slice(0, step.warded))
    die.side = sideOf(die.kind, stakes, random);
  return shortlistOf(
    dice.map(({ side }) => side.counts),
    pool.ring,
    stakes,
  );
}

/** Looks a little way ahead, and leaves the rest to the fitted value. */
export class DepthSearch extends TreeSearch {
  readonly fitted: FittedValue;

  constructor(graph: SearchGraph, net: Net) {
    super(graph);
    this.fitted = new FittedValue(graph, net);
  }

  protected enough({ roll, tn }: SearchRoll): number {
    return Math.max(tn, roll.pool.ring);
  }

  protected worth(node: SearchChoice | SearchSealed | SearchRoll, depth: number, thinker: Seat | null): Odds {
    if (node instanceof SearchRoll && depth >= ROLL)
      return this.expected(node, this.keeping(node, depth - ROLL), seededRandom(1), DRAWN.toChoose);
    if (node instanceof SearchChoice && depth > 0 && node.seat === (thinker ?? node.seat))
      return this.best(node, depth - 1).odds;
    return this.fitted.of(node);
  }

  /** Each of the many cells of a sealed choice is seen less far. */
  override standoff(node: SearchSealed, depth: number): ReturnType<TreeSearch['standoff']> {
    return super.standoff(node, Math.max(0, depth - 1));
  }

  expected(node: SearchRoll, keeping: KeepSolver<Odds>, random: Random, drawn: number = DRAWN.forLuck): Odds {
    const { pool } = node.roll;
    if (pool.ring + pool.skill <= MOST_LISTED && !node.step.warded) return keeping.expected(pool);
    const values = range(1, drawn).map(() => keeping.worth(keeping.best(sampleKeeps(node, random))));
    return meanOdds(
      values,
      values.map(() => 1 / drawn),
    );
  }
}
