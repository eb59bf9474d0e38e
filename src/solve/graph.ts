import { once } from '../common/memo.ts';
import { type Distribution, distributionOf } from '../dice/distribution.ts';
import { firstSituation, type Next, type Situation, type StepContext, situationOf } from '../game/phase.ts';
import { firstStep, isPhase, isStep, play } from '../game/play.ts';
import { diceOf, type Roll } from '../game/roll.ts';
import { type Pair, pair, type Seat } from '../game/seat.ts';
import { pointsStat } from '../game/sheet.ts';
import type { Step } from '../game/step.ts';
import { Counts } from './counts.ts';
import type { Matchup } from './matchup.ts';
import { Memory, Node, type Valuation } from './node.ts';
import { endingIn } from './odds.ts';
import { type Level, WoundStates } from './wounds.ts';

/** Values a step, or says where it leads without fail. */
export type Evaluate = (branch: Branch, step: Step) => Valuation | Next;

/** The steps of one matchup. Each is asked of the rules once, when it is first reached. */
export class Graph {
  readonly matchup: Matchup;
  readonly evaluate: Evaluate;
  /** Whether the duelists keep to their plainest choices here. */
  readonly isPlain: (situation: Situation) => boolean;
  readonly wounds: Pair<WoundStates>;
  readonly counts: Counts;
  readonly memory: Memory;
  /** Set once any value has rested on a grid. */
  isEstimate = false;
  /** Set once a blow has been met that can leave the duel going on. */
  carriesWounds = false;
  private readonly branches = new Map<string, Branch>();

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
    this.memory = new Memory(this.counts);
  }

  branch(from: Situation, levels: Pair<Level>): Branch {
    const situation = { ...situationOf(from), round: 0 };
    const key = JSON.stringify([situation, levels.a.id, levels.b.id]);
    const branch = this.branches.get(key) ?? new Branch(this, situation, levels);
    this.branches.set(key, branch);
    return branch;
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
  private readonly levels: Pair<Level>;
  private readonly nodes = new Map<string, Node>();
  private readonly others = new Map<Level | string, Branch>();

  constructor(graph: Graph, situation: Situation, levels: Pair<Level>) {
    const { rules, options, effects } = graph.matchup;
    const sheets = pair((seat) => levels[seat].sheet);
    this.graph = graph;
    this.duel = { ...situation, rules, options, open: true, sheets, effects, unknown: () => [] };
    this.isPlain = graph.isPlain(situation);
    this.levels = levels;
  }

  node(next: Next): Node {
    if (!isPhase(next)) {
      if (next.kind === 'amend') return this.amended(next.changes).node(next.next);
      if (next.kind !== 'end') return this.node(next.next);
      const odds = endingIn(next.winner, next.dead);
      return new Node(this.graph.memory, { value: () => odds });
    }
    const key = JSON.stringify(next);
    const known = this.nodes.get(key);
    if (known) known.remembers = true;
    const node = known ?? this.nodeOf(play(this.duel, next));
    this.nodes.set(key, node);
    return node;
  }

  /** A node that is made only if it is needed. */
  later(next: () => Next): () => Node {
    return once(() => this.node(next()));
  }

  /** The node that `next` leads to, for each condition that one duelist's wounds may have come to. */
  byLevel(seat: Seat, next: Next): (level: Level) => Node {
    const nodes: Node[] = [];
    return (level) => {
      const node = nodes[level.id] ?? this.withLevel(seat, level).node(next);
      node.remembers = true;
      nodes[level.id] = node;
      return node;
    };
  }

  private nodeOf(step: Step | Next): Node {
    const valued = isStep(step) ? this.graph.evaluate(this, step) : step;
    return 'value' in valued ? new Node(this.graph.memory, valued) : this.node(valued);
  }

  private amended(changes: Partial<Situation>): Branch {
    return this.other(JSON.stringify(changes), () =>
      this.graph.branch({ ...this.duel, ...changes }, this.levels),
    );
  }

  private withLevel(seat: Seat, level: Level): Branch {
    return this.other(level, () => this.graph.branch(this.duel, { ...this.levels, [seat]: level }));
  }

  private other(key: Level | string, find: () => Branch): Branch {
    const branch = this.others.get(key) ?? find();
    this.others.set(key, branch);
    return branch;
  }
}
