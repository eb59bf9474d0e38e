import { DataMap } from '../../common/data-map.ts';
import {
  type Condition,
  firstSituation,
  isPhase,
  isStep,
  type Level,
  type Next,
  type Overrules,
  type Phase,
  pair,
  play,
  ruledSymbols,
  SEATS,
  type Seat,
  type Step,
  type StepContext,
} from '../../game/index.ts';
import { type Matchup, withoutCounters } from '../matchup.ts';
import { endingIn } from '../odds.ts';
import { Board, type BoardSlot } from './board.ts';
import {
  CounterMove,
  LazyRule,
  LevelFork,
  SearchChoice,
  type SearchLink,
  type SearchNode,
  SearchRoll,
  SearchSealed,
  SearchTie,
} from './nodes.ts';

/** The steps of one matchup, as far as they have been reached. */
export class SearchGraph {
  readonly board: Board;
  readonly duel: StepContext;
  /** How many times a rule has been asked. */
  asks = 0;
  private readonly places = new DataMap<LazyRule>();
  private asked: BoardSlot[] = [];

  /** With `overrules`, every such roll is as the game master has ruled the next one. */
  constructor(
    readonly matchup: Matchup,
    private readonly overrules?: Overrules,
  ) {
    const { rules, options, effects } = matchup;
    const board = new Board(matchup);
    const level = (seat: Seat, key: string): Level => {
      const slot = board.slot(seat, key);
      if (!this.asked.includes(slot)) this.asked.push(slot);
      return slot.levels[board.levelIndex(slot)] as Level;
    };
    const condition = (seat: Seat): Condition => level(seat, rules.wounds.key) as Condition;
    this.board = board;
    this.duel = {
      ...{ rules, options, effects, open: true, unknown: () => [], level, condition, standing: condition },
      ...firstSituation(matchup),
      sheets: pair((seat) => withoutCounters(matchup, seat)),
    };
  }

  start(next?: Next): SearchLink {
    return new LazyRule(() => next ?? this.matchup.rules.begin(this.duel, this.duel.stage));
  }

  /** The node that a link comes to. The counters are moved on the way. */
  advance(from: SearchLink): SearchNode {
    const { board } = this;
    for (let link = from; ; ) {
      if (link instanceof LazyRule) {
        let way = link.way;
        while (way instanceof LevelFork) way = way.ways[board.levelIndex(way.slot)];
        link = way ?? this.ask(link);
      } else if (link instanceof CounterMove) {
        board.move(link.slot, link.amount, link.isAssigned);
        link = link.next;
      } else return link as SearchNode;
    }
  }

  private ask(place: LazyRule): SearchLink {
    this.asks++;
    this.asked = [];
    const said = place.ask();
    const link = isStep(said) ? this.nodeOf(said, place.phase as Phase) : this.follow(said);
    const forks = (known: SearchLink | undefined, depth: number): SearchLink => {
      const slot = this.asked[depth];
      if (!slot) return link;
      const [fork, index] = [
        known instanceof LevelFork ? known : new LevelFork(slot),
        this.board.levelIndex(slot),
      ];
      fork.ways[index] = forks(fork.ways[index], depth + 1);
      return fork;
    };
    place.way = forks(place.way, 0);
    return link;
  }

  private follow(next: Next): SearchLink {
    if (isPhase(next)) return this.places.obtain(next, () => new LazyRule(() => play(this.duel, next), next));
    if (next.kind === 'end') return endingIn(next.winner, next.dead);
    if (next.kind === 'amend') throw new Error('A search follows counters, and no situation.');
    const onward = this.follow(next.next);
    if (next.kind !== 'adjust' && next.kind !== 'assign') return onward;
    const slot = this.board.slot(next.seat, next.counter);
    return next.kind === 'adjust'
      ? new CounterMove(slot, next.by, false, onward)
      : new CounterMove(slot, next.to, true, onward);
  }

  nodeOf(step: Step, phase: Phase): SearchLink {
    const { board } = this;
    switch (step.kind) {
      case 'choose': {
        const node = new SearchChoice(step, phase, board.points(step.seat));
        return node.ways.length > 1 ? node : (node.ways[0]?.link as SearchLink);
      }
      case 'sealed':
        return new SearchSealed(
          step,
          phase,
          pair((seat) => board.points(seat)),
        );
      case 'symbol-check':
        return this.throwOf(step, phase);
      case 'tie':
        return new SearchTie(SEATS.map((seat) => new LazyRule(() => step.next(seat))));
      default:
        throw new Error(`A search has no way to value a step of the kind "${step.kind}".`);
    }
  }

  throwOf(step: Step & { kind: 'symbol-check' }, phase: Phase): SearchRoll {
    return new SearchRoll(step, phase, ruledSymbols(this.overrules, step.roll));
  }
}
