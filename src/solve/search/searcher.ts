import { once } from '../../common/memo.ts';
import { chanceToReach } from '../../dice/keeping.ts';
import { plainlyBetter } from '../../dice/keeps.ts';
import {
  counterReader,
  type FittedNet,
  keepId,
  keepsOpen,
  type Next,
  other,
  pair,
  type Seat,
  type StepContext,
} from '../../game/index.ts';
import { OutOfBudget } from '../budget.ts';
import { type Matchup, type Position, startOf } from '../matchup.ts';
import { isBetter, Odds } from '../odds.ts';
import type { Goal } from '../refine.ts';
import type { DecisionPoint, EvaluatedAnswer, Solved, Solver, Strategy } from '../solver.ts';
import { DEPTH, DepthSearch } from './depth-search.ts';
import { FullSearch } from './full-search.ts';
import { SearchGraph } from './graph.ts';
import { netOf } from './net.ts';
import { isCounted, SearchChoice, type SearchLink, SearchRoll, SearchSealed } from './nodes.ts';
import { Playouts } from './playouts.ts';
import type { TreeSearch } from './tree-search.ts';

/** What each kind of work counts as, in the units of a goal. */
const WORK = { position: 6, ask: 7, fitted: 4.1 };
const BYTES_AN_ASK = 700;

/** The sampling error that is usually aimed at, and how far a duel that is followed to its end may be out for the lines that are cut short. */
const WITHIN = { sampled: 0.015, cutShort: 0.008 };
const FEWEST_DUELS = { certain: 100, unlikely: 8 };

/** The share of the work on advice that may go on following a duel to its end. */
const ENDGAME = 0.002;

function unlessTooLarge<Result>(run: () => Result): Result | undefined {
  try {
    return run();
  } catch (error) {
    if (error instanceof OutOfBudget) return undefined;
    throw error;
  }
}

/** The odds of a duel with too many counters for a table: by following it to its end if it is short, and otherwise by playing it. */
export function search(
  matchup: Matchup,
  fitted: FittedNet,
  { work, within = WITHIN.sampled, spare = 0, hurry, chance = 1 }: Goal,
): Solved {
  const [graph, position] = [new SearchGraph(matchup), startOf(matchup)];
  const whole = new FullSearch(graph, work / WORK.position);
  graph.board.enter(position);
  const odds = unlessTooLarge(() => whole.value(graph.start(), 0, null));
  if (odds) {
    whole.most = Number.POSITIVE_INFINITY;
    return {
      odds,
      error: whole.isExact ? 0 : WITHIN.cutShort,
      solver: new Searcher(graph, fitted, 0, whole),
    };
  }
  const walk = new DepthSearch(new SearchGraph(matchup), netOf(fitted));
  const [start, solver] = [walk.graph.start(), new Searcher(walk.graph, fitted, 0)];
  if (hurry === 'table') return { odds: solver.odds(position), error: within, solver };
  const spent = (): number => WORK.ask * walk.graph.asks + WORK.fitted * walk.fitted.asks;
  const playouts = new Playouts(
    walk,
    1,
    pair(() => DEPTH.quick),
  );
  // Where duels are cheap, a few seconds to spare buy a much smaller error.
  const allowed = (error: number): number => (error > within ? work : error > within / 3 ? 3 * spare : 0);
  const fewest = Math.max(FEWEST_DUELS.unlikely, chance * FEWEST_DUELS.certain);
  const error = (): number => Math.sqrt(chance) * playouts.byChance;
  while (playouts.duels < fewest || spent() < chance * allowed(error())) playouts.play(position, start);
  return { odds: playouts.odds, error: Math.ceil(1000 * error()) / 1000, solver };
}

/** Says what each answer is worth, as a master sees it. */
export class Searcher implements Solver {
  readonly matchup: Matchup;
  readonly start: Position;
  readonly isExact: boolean;
  readonly mastersGap: number | undefined;
  readonly firstBytes: number;

  /** `whole` has followed the duel from its start to every end. */
  constructor(
    private readonly graph: SearchGraph,
    private readonly fitted: FittedNet,
    private readonly work: number,
    private readonly whole?: FullSearch,
  ) {
    this.matchup = graph.matchup;
    this.start = startOf(graph.matchup);
    this.isExact = whole?.isExact ?? false;
    this.mastersGap = whole ? undefined : fitted.gap;
    this.firstBytes = this.bytes;
  }

  private readonly lookahead = once(() => new DepthSearch(this.graph, netOf(this.fitted)));

  get bytes(): number {
    return BYTES_AN_ASK * this.graph.asks;
  }

  context({ sheets, tallies }: Position): StepContext {
    return { ...this.graph.duel, sheets, ...counterReader(tallies) };
  }

  odds(position: Position, next?: Next): Odds {
    return this.looking(position, DEPTH.master, (walk, depth) =>
      walk.value(walk.graph.start(next), depth, null),
    );
  }

  evaluate(position: Position, deciding: DecisionPoint, far: number = DEPTH.master): EvaluatedAnswer[] {
    return this.looking(position, far, (walk, depth) => answersAt(walk, depth, deciding));
  }

  strategy(position: Position, deciding: DecisionPoint): Strategy {
    const answers = this.evaluate(position, deciding, DEPTH.quick).filter(({ isLeftOut }) => !isLeftOut);
    const mixed = answers.flatMap(({ id, mix }) => (mix ? [{ id, mix }] : []));
    if (mixed.length || !answers.length) return mixed;
    const { id } = answers.reduce((best, next) =>
      isBetter(deciding.seat, next.odds, best.odds) ? next : best,
    );
    return [{ id, mix: 1 }];
  }

  private looking<Result>(
    position: Position,
    far: number,
    look: (walk: TreeSearch, depth: number) => Result,
  ): Result {
    const by = (walk: TreeSearch, depth: number): Result => {
      walk.graph.board.enter(position);
      return look(walk, depth);
    };
    if (this.whole) return by(this.whole, 0);
    const { overrules } = position;
    const graph = overrules ? new SearchGraph(this.matchup, overrules) : this.graph;
    return (
      unlessTooLarge(() => by(new FullSearch(graph, (ENDGAME * this.work) / WORK.position, false), 0)) ??
      by(overrules ? new DepthSearch(graph, netOf(this.fitted)) : this.lookahead(), far)
    );
  }
}

function answersAt(
  walk: TreeSearch,
  depth: number,
  { phase, step, seat, progress }: DecisionPoint,
): EvaluatedAnswer[] {
  const { graph } = walk;
  if (step.kind === 'choose') {
    const node = new SearchChoice(step, phase, graph.board.points(seat));
    const open = step.honour ? [] : step.choices.filter((each) => isCounted(each) && walk.canPay(each, seat));
    const ways = open.map((offered) => node.wayOf(offered));
    // A chance to succeed is no reason for a roll, beside a choice that needs none.
    const chances = ways.flatMap(({ link }) => chanceAfter(graph, link, seat) ?? []);
    return ways.map(({ offered, link }, at) => ({
      ...{ id: offered.id, offered, odds: walk.value(link, depth, seat), isLeftOut: offered.isLesser },
      hits: chances.length === ways.length ? chances[at] : undefined,
    }));
  }
  if (step.kind === 'sealed') {
    const { offered, mix, cell } = walk.standoff(
      new SearchSealed(step, phase, { a: graph.board.points('a'), b: graph.board.points('b') }),
      depth,
    );
    return offered[seat].map((each, own) => ({
      ...{ id: each.id, offered: each, mix: mix[seat][own] },
      odds: mix[other(seat)].reduce(
        (odds, share, foes) =>
          share ? odds.add(share, seat === 'a' ? cell(own, foes) : cell(foes, own)) : odds,
        new Odds(),
      ),
    }));
  }
  const hand = progress[seat]?.hand;
  if (step.kind !== 'symbol-check' || !hand) return [];
  const keeping = walk.keeping(graph.throwOf(step, phase), depth);
  return keepsOpen(step, hand)
    .ways.sort((x, y) => Number(x.isLesser) - Number(y.isLesser) || plainlyBetter(x.keep, y.keep))
    .map(({ keep, isLesser }) => ({
      id: keepId(keep),
      odds: keeping.worth(keep),
      isLeftOut: isLesser,
    }));
}

/** The chance to succeed, if a link leads straight to a roll of this duelist's. */
function chanceAfter(graph: SearchGraph, link: SearchLink, seat: Seat): number | undefined {
  const { moves } = graph.board;
  const node = graph.advance(link);
  graph.board.takeBackTo(moves);
  if (!(node instanceof SearchRoll) || node.seat !== seat) return undefined;
  return chanceToReach(node.roll.pool, node.tn, node.roll.stakes.strife === 'barred');
}
