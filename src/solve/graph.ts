import { DataMap } from '../common/data-map.ts';
import { memo } from '../common/memo.ts';
import { type Distribution, distributionOf } from '../dice/distribution.ts';
import type { End, Next, Pair, Phase, Roll, Seat, Situation, Step, StepContext } from '../game/index.ts';
import { diceOf, isPhase, isStep, pair, play, pointsStat, situationOf } from '../game/index.ts';
import { Counts } from './counts.ts';
import type { Matchup, Outlook } from './matchup.ts';
import { Node, type Valuation } from './node.ts';
import { endingIn } from './odds.ts';
import { type Level, WoundStates } from './wounds.ts';

/** Values a step, or says where it leads without fail. */
export type Evaluate = (branch: Branch, step: Step) => Valuation | Node | Next;

export type ByLevel = (level: Level) => Node;

/** The steps of one matchup. Each is asked of the rules once, when it is first reached. */
export class Graph {
  readonly wounds: Pair<WoundStates>;
  readonly counts: Counts;
  /** Set once any value has rested on a grid. */
  isEstimate = false;
  /** Set once a blow has been met that can leave the duel going on. */
  carriesWounds = false;
  /** Tables that many steps use, by what each was made from. */
  readonly tables = new DataMap<object>();
  private readonly branches = new DataMap<Branch>();
  private readonly endings = new DataMap<Node>();
  private ids = 0;

  /** `isPlain` says where the duelists keep to their plainest choices. */
  constructor(
    readonly matchup: Matchup,
    readonly evaluate: Evaluate,
    readonly isPlain: (situation: Situation) => boolean,
  ) {
    const { rules, sheets } = matchup;
    this.wounds = pair((seat) => new WoundStates(rules, sheets[seat]));
    this.counts = new Counts(this.wounds.a.on(), this.wounds.b.on(), pointsStat(rules.game)?.max ?? 0);
  }

  readonly idOf = memo((_: object): number => this.ids++);

  branch(from: Outlook, levels: Pair<Level>, changes?: Partial<Outlook>): Branch {
    const situation = Object.assign(situationOf(from), { advised: from.advised ?? null }, changes, {
      round: 0,
    });
    return this.branches.obtain(
      [situation, levels.a.id, levels.b.id],
      () => new Branch(this, situation, levels),
    );
  }

  ending(end: End): Node {
    return this.endings.obtain(end, () => {
      const odds = endingIn(end.winner, end.dead);
      return new Node(this.counts, { addTo: (sum, chance) => sum.add(chance, odds) }, true);
    });
  }

  distribution(roll: Roll): Distribution {
    return distributionOf(diceOf(roll, this.matchup.rules.game.tenDice));
  }
}

/** The part of the graph in which the rules read the same: one situation, and one condition for each duelist. */
export class Branch {
  readonly duel: StepContext & Outlook;
  readonly isPlain: boolean;
  readonly damages = new DataMap<Node>();
  private readonly afters = new DataMap<ByLevel>();
  private readonly nodes = new DataMap<Node>();

  constructor(
    readonly graph: Graph,
    situation: Outlook,
    readonly levels: Pair<Level>,
  ) {
    const { rules, options, effects } = graph.matchup;
    const sheets = pair((seat) => levels[seat].sheet);
    this.duel = { rules, options, open: true, sheets, effects, unknown: () => [], ...situation };
    this.isPlain = graph.isPlain(situation);
  }

  node(next: Step | Next): Node {
    const { graph, duel } = this;
    if (isPhase(next)) {
      const known = this.nodes.get(next);
      if (known) known.remembers = true;
      return known ?? this.nodes.add(next, this.node(play(duel, next)));
    }
    if (next.kind === 'end') return graph.ending(next);
    if (next.kind === 'amend') return graph.branch(duel, this.levels, next.changes).node(next.next);
    if (!isStep(next)) return this.node(next.next);
    const valued = graph.evaluate(this, next);
    if (valued instanceof Node) return valued;
    return 'addTo' in valued ? this.nodeFor(valued) : this.node(valued);
  }

  nodeFor(valuation: Valuation): Node {
    return new Node(this.graph.counts, valuation, this.duel.verdict !== null);
  }

  /** The node that `next` leads to, for each condition that one duelist's wounds may have come to. */
  byLevel(seat: Seat, next: Next): ByLevel {
    const nodes: Node[] = [];
    return (level) => {
      if (level.id < nodes.length && nodes[level.id]) return nodes[level.id] as Node;
      const levels = pair((each) => (each === seat ? level : this.levels[each]));
      const node = this.graph.branch(this.duel, levels).node(next);
      node.remembers = true;
      nodes[level.id] = node;
      return node;
    };
  }

  /** The same for equal phases, so that what is built on it can be shared. */
  afterWounds(seat: Seat, phase: Phase): ByLevel {
    return this.afters.obtain([seat, phase], () => this.byLevel(seat, phase));
  }
}
