import { once } from '../../common/memo.ts';
import { chanceToReach } from '../../dice/keeping.ts';
import { plainlyBetter } from '../../dice/keeps.ts';
import {
  type Fitted,
  keepId,
  keepsOpen,
  type Next,
  other,
  pair,
  reading,
  type Seat,
  type StepContext,
} from '../../game/index.ts';
import { OutOfBudget } from '../budget.ts';
import { type Matchup, type Position, startOf } from '../matchup.ts';
import { isBetter, Odds } from '../odds.ts';
import type { Goal } from '../refine.ts';
import type { Deciding, Evaluated, Solved, Solver, Strategy } from '../solver.ts';
import { DEPTH, DepthSearch } from './depth-search.ts';
import { Flow } from './flow.ts';
import { FullSearch } from './full-search.ts';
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
  fitted: Fitted,
  { work, within = WITHIN.sampled, spare = 0, hurry, chance = 1 }: Goal,
): Solved {
  const [flow, position] = [new Flow(matchup), startOf(matchup)];
  const whole = new FullSearch(flow, work / WORK.position);
  flow.board.enter(position);
  const odds = unlessTooLarge(() => whole.value(flow.start(), 0, null));
  if (odds) {
    whole.most = Number.POSITIVE_INFINITY;
    return { odds, error: whole.isExact ? 0 : WITHIN.cutShort, solver: new Searcher(flow, fitted, 0, whole) };
  }
  const walk = new DepthSearch(new Flow(matchup), netOf(fitted));
  const [start, solver] = [walk.flow.start(), new Searcher(walk.flow, fitted, 0)];
  if (hurry === 'table') return { odds: solver.odds(position), error: within, solver };
  const spent = (): number => WORK.ask * walk.flow.asks + WORK.fitted * walk.fitted.asks;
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
    private readonly flow: Flow,
    private readonly fitted: Fitted,
    private readonly work: number,
    private readonly whole?: FullSearch,
  ) {
    this.matchup = flow.matchup;
    this.start = startOf(flow.matchup);
    this.isExact = whole?.isExact ?? false;
    this.mastersGap = whole ? undefined : fitted.gap;
    this.firstBytes = this.bytes;
  }

  private readonly lookahead = once(() => new DepthSearch(this.flow, netOf(this.fitted)));

  get bytes(): number {
    return BYTES_AN_ASK * this.flow.asks;
  }

  context({ sheets, tallies }: Position): StepContext {
    return { ...this.flow.duel, sheets, ...reading(tallies) };
  }

  odds(position: Position, next?: Next): Odds {
    return this.looking(position, DEPTH.master, (walk, depth) =>
      walk.value(walk.flow.start(next), depth, null),
    );
  }

  evaluate(position: Position, deciding: Deciding, far: number = DEPTH.master): Evaluated[] {
    return this.looking(position, far, (walk, depth) => answersAt(walk, depth, deciding));
  }

  strategy(position: Position, deciding: Deciding): Strategy {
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
      walk.flow.board.enter(position);
      return look(walk, depth);
    };
    if (this.whole) return by(this.whole, 0);
    const { overrules } = position;
    const flow = overrules ? new Flow(this.matchup, overrules) : this.flow;
    return (
      unlessTooLarge(() => by(new FullSearch(flow, (ENDGAME * this.work) / WORK.position, false), 0)) ??
      by(overrules ? new DepthSearch(flow, netOf(this.fitted)) : this.lookahead(), far)
    );
  }
}

function answersAt(walk: TreeSearch, depth: number, { phase, step, seat, progress }: Deciding): Evaluated[] {
  const { flow } = walk;
  if (step.kind === 'choose') {
    const node = new SearchChoice(step, phase, flow.board.points(seat));
    const open = step.honour ? [] : step.choices.filter((each) => isCounted(each) && walk.canPay(each, seat));
    const ways = open.map((offered) => node.wayOf(offered));
    // A chance to succeed is no reason for a roll, beside a choice that needs none.
    const chances = ways.flatMap(({ link }) => chanceAfter(flow, link, seat) ?? []);
    return ways.map(({ offered, link }, at) => ({
      ...{ id: offered.id, offered, odds: walk.value(link, depth, seat), isLeftOut: offered.isLesser },
      hits: chances.length === ways.length ? chances[at] : undefined,
    }));
  }
  if (step.kind === 'sealed') {
    const { offered, mix, cell } = walk.standoff(
      new SearchSealed(step, phase, { a: flow.board.points('a'), b: flow.board.points('b') }),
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
  const keeping = walk.keeping(flow.throwOf(step, phase), depth);
  return keepsOpen(step, hand)
    .ways.sort((x, y) => Number(x.isLesser) - Number(y.isLesser) || plainlyBetter(x.keep, y.keep))
    .map(({ keep, isLesser }) => ({
      id: keepId(keep),
      odds: keeping.worth(keep),
      isLeftOut: isLesser,
    }));
}

/** The chance to succeed, if a link leads straight to a roll of this duelist's. */
function chanceAfter(flow: Flow, link: SearchLink, seat: Seat): number | undefined {
  const { moves } = flow.board;
  const node = flow.advance(link);
  flow.board.takeBackTo(moves);
  if (!(node instanceof SearchRoll) || node.seat !== seat) return undefined;
  return chanceToReach(node.roll.pool, node.tn, node.roll.stakes.strife === 'barred');
}
