import { once } from '../../common/memo.ts';
import { chanceToReach } from '../../dice/keeping.ts';
import { symbolsIn } from '../../dice/keeps.ts';
import {
  type Fitted,
  keepId,
  keepsOpen,
  type Next,
  other,
  reading,
  type Seat,
  type StepContext,
  type WayToKeep,
} from '../../game/index.ts';
import { OutOfBudget } from '../budget.ts';
import { type Matchup, type Position, startOf } from '../matchup.ts';
import { isBetter, Odds } from '../odds.ts';
import type { Goal } from '../refine.ts';
import type { Deciding, Evaluated, Solved, Solver, Strategy } from '../solver.ts';
import { Flow } from './flow.ts';
import { Lookahead, MASTERS_DEPTH } from './lookahead.ts';
import { netOf } from './net.ts';
import { Both, isCounted, type Link, Pick, Throw } from './nodes.ts';
import { Playouts } from './playouts.ts';
import { ToTheEnd } from './to-the-end.ts';
import type { Walk } from './walk.ts';

/** What each kind of work counts as, in the units of a goal. */
const WORK = { position: 8, ask: 4, hunch: 2.5 };
const BYTES_AN_ASK = 700;

/** The sampling error that is usually aimed at, and how far a duel that is followed to its end may be out for the lines that are cut short. */
const WITHIN = { sampled: 0.015, cutShort: 0.005 };
const FEWEST_DUELS = 60;

/** The share of the work on advice that may go on following a duel to its end. */
const ENDGAME = 0.03;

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
  { work, within = WITHIN.sampled, hurry }: Goal,
): Solved {
  const [flow, position] = [new Flow(matchup), startOf(matchup)];
  const whole = new ToTheEnd(flow, work / WORK.position);
  flow.board.enter(position);
  const odds = unlessTooLarge(() => whole.value(flow.start(), 0, null));
  if (odds) {
    whole.most = Number.POSITIVE_INFINITY;
    return { odds, error: whole.isExact ? 0 : WITHIN.cutShort, solver: new Searcher(flow, fitted, 0, whole) };
  }
  const solver = new Searcher(new Flow(matchup), fitted, 0);
  if (hurry === 'table') return { odds: solver.odds(position), error: within, solver };
  const walk = solver.lookahead();
  const [playouts, start] = [new Playouts(walk, 1), walk.flow.start()];
  const spent = (): number => WORK.ask * walk.flow.asks + WORK.hunch * walk.hunch.asks;
  while (playouts.duels < FEWEST_DUELS || (playouts.byChance > within && spent() < work))
    playouts.play(position, start);
  return { odds: playouts.odds, error: Math.ceil(1000 * playouts.byChance) / 1000, solver };
}

/** Says what each answer is worth, as a master sees it. */
export class Searcher implements Solver {
  readonly matchup: Matchup;
  readonly start: Position;
  readonly isExact: boolean;
  readonly mastersGap: number | undefined;

  /** `whole` has followed the duel from its start to every end. */
  constructor(
    private readonly flow: Flow,
    private readonly fitted: Fitted,
    private readonly work: number,
    private readonly whole?: ToTheEnd,
    private readonly depth: number = MASTERS_DEPTH,
  ) {
    this.matchup = flow.matchup;
    this.start = startOf(flow.matchup);
    this.isExact = whole?.isExact ?? false;
    this.mastersGap = whole ? undefined : fitted.gap;
  }

  readonly lookahead = once(() => new Lookahead(this.flow, netOf(this.fitted)));

  get bytes(): number {
    return BYTES_AN_ASK * this.flow.asks;
  }

  context({ sheets, tallies }: Position): StepContext {
    return { ...this.flow.duel, sheets, ...reading(tallies) };
  }

  odds(position: Position, next?: Next): Odds {
    return this.looking(position, (walk, depth) => walk.value(walk.flow.start(next), depth, null));
  }

  evaluate(position: Position, deciding: Deciding): Evaluated[] {
    return this.looking(position, (walk, depth) => answersAt(walk, depth, deciding));
  }

  strategy(position: Position, deciding: Deciding): Strategy {
    const answers = this.evaluate(position, deciding).filter(({ isLeftOut }) => !isLeftOut);
    const mixed = answers.flatMap(({ id, mix }) => (mix ? [{ id, mix }] : []));
    if (mixed.length || !answers.length) return mixed;
    const { id } = answers.reduce((best, next) =>
      isBetter(deciding.seat, next.odds, best.odds) ? next : best,
    );
    return [{ id, mix: 1 }];
  }

  private looking<Result>(position: Position, look: (walk: Walk, depth: number) => Result): Result {
    const by = (walk: Walk, depth: number): Result => {
      walk.flow.board.enter(position);
      return look(walk, depth);
    };
    if (this.whole) return by(this.whole, 0);
    const { overrules } = position;
    const flow = overrules ? new Flow(this.matchup, overrules) : this.flow;
    return (
      unlessTooLarge(() => by(new ToTheEnd(flow, (ENDGAME * this.work) / WORK.position), 0)) ??
      by(overrules ? new Lookahead(flow, netOf(this.fitted)) : this.lookahead(), this.depth)
    );
  }
}

function answersAt(walk: Walk, depth: number, { phase, step, seat, progress }: Deciding): Evaluated[] {
  const { flow } = walk;
  if (step.kind === 'choose') {
    const node = new Pick(step, phase, flow.board.points(seat));
    const open = step.honour ? [] : step.choices.filter((each) => isCounted(each) && walk.canPay(each, seat));
    return open.map((offered) => {
      const { link } = node.wayOf(offered);
      return {
        id: offered.id,
        offered,
        odds: walk.value(link, depth, seat),
        isLeftOut: offered.isLesser,
        hits: chanceAfter(flow, link, seat),
      };
    });
  }
  if (step.kind === 'sealed') {
    const { offered, mix, cell } = walk.standoff(
      new Both(step, phase, { a: flow.board.points('a'), b: flow.board.points('b') }),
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
  // Where the odds are the same, successes are still worth having.
  const plainly = ({ keep, isLesser }: WayToKeep): number => {
    const { successes, opportunities, strife } = symbolsIn(keep);
    return 100 * successes - 10 * strife + opportunities - 1e4 * Number(isLesser);
  };
  return keepsOpen(step, hand)
    .ways.sort((x, y) => plainly(y) - plainly(x))
    .map(({ keep, isLesser }) => ({
      id: keepId(keep),
      odds: keeping.worth(keep),
      isLeftOut: isLesser,
    }));
}

/** The chance to succeed, if a link leads straight to a roll of this duelist's. */
function chanceAfter(flow: Flow, link: Link, seat: Seat): number | undefined {
  const { moves } = flow.board;
  const node = flow.advance(link);
  flow.board.takeBackTo(moves);
  if (!(node instanceof Throw) || node.seat !== seat) return undefined;
  return chanceToReach(node.roll.pool, node.tn, node.roll.stakes.strife === 'barred');
}
