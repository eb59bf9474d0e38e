import { once } from '../common/memo.ts';
import type { Contest, Next, Pair, Situation, StepContext } from '../game/index.ts';
import { firstSituation, PLAINLY, pair, pointsKey, SEATS, statOf } from '../game/index.ts';
import { LANDED } from './counts.ts';
import { type Branch, Graph } from './graph.ts';
import type { Matchup, Position } from './matchup.ts';
import { isBetter, type Odds } from './odds.ts';
import { type Candidate, candidates, type Deciding, type ValuedOption, winning } from './options.ts';
import { Contesting } from './steps/contest.ts';
import { evaluate } from './steps/index.ts';

/** The most pairs of points that are followed from one exchange to the next. */
const MOST_POINT_PAIRS = 121;

export type Evaluated = Candidate & ValuedOption;

/** The chance of each answer. */
export type Strategy = readonly { readonly id: string; readonly mix: number }[];

/** Values any rule set's steps, with both sheets open and both duelists playing their best. */
export class Solver {
  /** The start of the duel. */
  readonly start: Position;
  private readonly graph: Graph;

  constructor(readonly matchup: Matchup) {
    this.start = { ...firstSituation(matchup), sheets: matchup.sheets, roundsWithoutHit: 0, landed: false };
    this.graph = new Graph(matchup, evaluate, (situation) => this.isPlain(situation));
  }

  /** False once any figure has rested on a grid. */
  get isExact(): boolean {
    return !this.graph.isEstimate;
  }

  /** Points and wounds together are too many states to follow through exchange after exchange. */
  readonly isPlainAfterResheathing: () => boolean = once(() => {
    const { rules, sheets, undecided, care } = this.matchup;
    if (undecided !== 'resheathe') return false;
    const pairs = SEATS.reduce((all, seat) => all * (statOf(sheets[seat], pointsKey(rules.game)) + 1), 1);
    if (care === 'rough' || pairs > MOST_POINT_PAIRS) return true;
    const trial = new Graph({ ...this.matchup, undecided: 'draw' }, evaluate, () => true);
    const branch = enter(trial, { ...this.start, undecided: 'draw' });
    branch.node(rules.begin(branch.duel, 'exchange')).value();
    return trial.carriesWounds;
  });

  /** The duel as the rules read it in this position. */
  context(position: Position): StepContext {
    return enter(this.graph, position).duel;
  }

  /** From `next`, or else from the start of the duel proper. */
  odds(position: Position, next?: Next): Odds {
    const branch = enter(this.graph, position);
    return branch.node(next ?? this.matchup.rules.begin(branch.duel, 'exchange')).value();
  }

  evaluate(position: Position, deciding: Deciding): Evaluated[] {
    return candidates(enter(this.graph, position), deciding).map((candidate) =>
      Object.assign(candidate.value(), candidate),
    );
  }

  /** The play that the odds take for granted. It is empty where they take the usual answer. */
  strategy(position: Position, deciding: Deciding): Strategy {
    const options = candidates(enter(this.graph, position), deciding).filter(
      ({ isConsidered }) => isConsidered,
    );
    if (options.length < 2) return options.map(({ id }) => ({ id, mix: 1 }));
    const valued = options.map(({ id, value }) => ({ id, ...value() }));
    const mixed = valued.flatMap(({ id, mix }) => (mix ? [{ id, mix }] : []));
    const best = valued.reduce((best, next) => (isBetter(deciding.seat, next.odds, best.odds) ? next : best));
    return mixed.length ? mixed : [{ id: best.id, mix: 1 }];
  }

  /** The chance that each has the better of a contest, if neither spends anything. */
  winning(position: Position, step: Contest): Pair<number> {
    const contest = new Contesting(enter(this.graph, position), step);
    return winning(step, { a: contest.rolling('a', PLAINLY), b: contest.rolling('b', PLAINLY) });
  }

  /** Once there is a verdict no choice can change the score, and the odds of dying take it that nothing is spent. */
  private isPlain({ verdict, stage }: Situation): boolean {
    return verdict !== null || stage === 'fight' || (stage === 'resheathe' && this.isPlainAfterResheathing());
  }
}

/** Sets the counts to a position's. */
function enter(graph: Graph, position: Position): Branch {
  const { counts, wounds, matchup } = graph;
  for (const seat of SEATS) {
    counts[seat].wounds = wounds[seat].on(position.sheets[seat]);
    counts[seat].points = statOf(position.sheets[seat], pointsKey(matchup.rules.game));
  }
  counts.rounds = position.landed ? LANDED : position.roundsWithoutHit;
  counts.checkRanges();
  const levels = pair((seat) => counts[seat].wounds.level);
  return graph.branch(position, levels, { undecided: matchup.undecided });
}
