import { memo, once } from '../common/memo.ts';
import { type Distribution, distributionOf } from '../dice/distribution.ts';
import {
  firstSituation,
  type Next,
  type Phase,
  type Situation,
  type StepContext,
  situationOf,
} from '../game/phase.ts';
import { firstStep, isPhase, isStep, play } from '../game/play.ts';
import { diceOf, type Roll } from '../game/roll.ts';
import { type Pair, pair, SEATS, type Seat } from '../game/seat.ts';
import { pointsStat } from '../game/sheet.ts';
import type { Step } from '../game/step.ts';
import { Counts } from './counts.ts';
import { DataMap } from './data-map.ts';
import type { Matchup } from './matchup.ts';
import { Node, type Valuation } from './node.ts';
import { endingIn } from './odds.ts';
import { type Level, WoundStates } from './wounds.ts';

/** Values a step, or says where it leads without fail. */
export type Evaluate = (branch: Branch, step: Step) => Valuation | Node | Next;

export type ByLevel = (level: Level) => Node;

/** The steps of one matchup. Each is asked of the rules once, when it is first reached. */
export class Graph {
  readonly matchup: Matchup;
  readonly evaluate: Evaluate;
  /** Whether the duelists keep to their plainest choices here. */
  readonly isPlain: (situation: Situation) => boolean;
  readonly wounds: Pair<WoundStates>;
  readonly counts: Counts;
  /** Set once any value has rested on a grid. */
  isEstimate = false;
  /** Set once a blow has been met that can leave the duel going on. */
  carriesWounds = false;
  private readonly branches = new DataMap<Branch>();

  constructor(matchup: Matchup, evaluate: Evaluate, isPlain: (situation: Situation) => boolean) {
    const { rules, sheets } = matchup;
    this.matchup = matchup;
    this.evaluate = evaluate;
    this.isPlain = isPlain;
    this.wounds = pair((seat) => new WoundStates(rules, sheets[seat]));
    this.counts = new Counts(
      this.wounds.a.on(sheets.a),
      this.wounds.b.on(sheets.b),
      pointsStat(rules.game)?.max ?? 0,
    );
  }

  /** A place to keep one thing for each different list of what it is made from. */
  readonly shared = memo((..._: [unknown, ...unknown[]]): object => ({}));

  private ids = 0;
  readonly idOf = memo((_: object): number => this.ids++);

  readonly ending = memo((winner: Seat | null, diesA: boolean, diesB: boolean): Node => {
    const odds = endingIn(
      winner,
      SEATS.filter((seat) => (seat === 'a' ? diesA : diesB)),
    );
    return new Node(this.counts, { addTo: (sum, chance) => sum.add(chance, odds) }, true);
  });

  branch(from: Situation, levels: Pair<Level>): Branch {
    const situation = situationOf(from);
    situation.round = 0;
    const key = [situation, levels.a.id, levels.b.id];
    return this.branches.get(key) ?? this.branches.add(key, new Branch(this, situation, levels));
  }

  /** How many actions each has in a round of the ordinary fight. */
  actionsARound(): Pair<number> {
    const { rules, sheets } = this.matchup;
    const levels = pair((seat) => this.wounds[seat].on(sheets[seat]).level);
    const { duel } = this.branch(firstSituation(this.matchup), levels);
    const step = firstStep(duel, rules.begin(duel, 'fight'));
    return pair((seat) =>
      step?.kind === 'action-dice' ? diceOf(step.rolls[seat], rules.game.tenDice).pool.kept : 1,
    );
  }

  distribution(roll: Roll): Distribution {
    return distributionOf(diceOf(roll, this.matchup.rules.game.tenDice));
  }
}

/** The part of the graph in which the rules read the same: one situation, and one condition for each duelist. */
export class Branch {
  readonly graph: Graph;
  readonly duel: StepContext;
  readonly isPlain: boolean;
  readonly levels: Pair<Level>;
  readonly damages = new DataMap<Node>();
  private readonly afters = new DataMap<ByLevel>();
  private readonly nodes = new DataMap<Node>();
  private readonly others = new DataMap<Branch>();

  constructor(graph: Graph, situation: Situation, levels: Pair<Level>) {
    const { rules, options, effects } = graph.matchup;
    const sheets = pair((seat) => levels[seat].sheet);
    this.graph = graph;
    this.duel = { rules, options, open: true, sheets, effects, unknown: () => [], ...situation };
    this.isPlain = graph.isPlain(situation);
    this.levels = levels;
  }

  node(next: Next): Node {
    if (!isPhase(next)) {
      if (next.kind === 'amend') return this.amended(next.changes).node(next.next);
      if (next.kind !== 'end') return this.node(next.next);
      return this.graph.ending(next.winner, next.dead.includes('a'), next.dead.includes('b'));
    }
    const known = this.nodes.get(next);
    if (known) {
      known.remembers = true;
      return known;
    }
    return this.nodes.add(next, this.nodeOf(play(this.duel, next)));
  }

  /** A node that is made only if it is needed. */
  later(next: () => Next): () => Node {
    return once(() => this.node(next()));
  }

  /** The node that `next` leads to, for each condition that one duelist's wounds may have come to. */
  byLevel(seat: Seat, next: Next): ByLevel {
    const nodes: Node[] = [];
    return (level) => {
      if (level.id < nodes.length && nodes[level.id]) return nodes[level.id] as Node;
      const node = this.withLevel(seat, level).node(next);
      node.remembers = true;
      nodes[level.id] = node;
      return node;
    };
  }

  /** The same for equal phases, so that what is built on it can be shared. */
  afterWounds(seat: Seat, phase: Phase): ByLevel {
    const key = [seat, phase];
    return this.afters.get(key) ?? this.afters.add(key, this.byLevel(seat, phase));
  }

  nodeFor(valuation: Valuation): Node {
    return new Node(this.graph.counts, valuation, this.duel.verdict !== null);
  }

  private nodeOf(step: Step | Next): Node {
    const valued = isStep(step) ? this.graph.evaluate(this, step) : step;
    if (valued instanceof Node) return valued;
    return 'addTo' in valued ? this.nodeFor(valued) : this.node(valued);
  }

  private amended(changes: Partial<Situation>): Branch {
    const find = (): Branch => this.graph.branch(Object.assign(situationOf(this.duel), changes), this.levels);
    return this.others.get(changes) ?? this.others.add(changes, find());
  }

  private withLevel(seat: Seat, level: Level): Branch {
    if (level === this.levels[seat]) return this;
    const key = [seat, level.id];
    const find = (): Branch =>
      this.graph.branch(
        this.duel,
        pair((each) => (each === seat ? level : this.levels[each])),
      );
    return this.others.get(key) ?? this.others.add(key, find());
  }
}
