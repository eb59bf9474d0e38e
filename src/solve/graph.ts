import { DataMap } from '../common/data-map.ts';
import { range } from '../common/lists.ts';
import { memo } from '../common/memo.ts';
import type {
  Condition,
  Level,
  Next,
  Phase,
  RunningEffect,
  Seat,
  Situation,
  Step,
  StepContext,
} from '../game/index.ts';
import {
  circumstancesAwaited,
  isPhase,
  isStep,
  overruling,
  pair,
  play,
  pointsKey,
  SEATS,
  situationOf,
} from '../game/index.ts';
import { Budget, WORK } from './budget.ts';
import { type Matchup, type OverruledSituation, withoutCounters } from './matchup.ts';
import type { Link, Node } from './node.ts';
import { type SlotLevels, Slots } from './slots.ts';
import { nodeOf } from './steps/index.ts';
import { AdjustNode, AssignNode, EndNode, UseNode } from './steps/passing.ts';

/** What a rule says, which may turn on the levels that it reads. */
type Way = Link | Fork;

/** Most forks are only ever taken one way, which is kept at hand: a walk spends much of its time passing them. */
class Fork {
  usual: Way | undefined;
  others: (Way | undefined)[] | undefined;

  constructor(
    readonly slotLevels: SlotLevels,
    readonly first: number,
  ) {}

  at(index: number): Way | undefined {
    return index === this.first ? this.usual : this.others?.[index];
  }

  set(index: number, way: Way): this {
    if (index === this.first) this.usual = way;
    else {
      this.others ??= [];
      this.others[index] = way;
    }
    return this;
  }
}

/** A rule that is asked when it is first reached, and again only at a level of some counter that it has read. */
export class Place {
  way: Way | undefined;
  /** The same phase with only brief effects running, for a table that leaves out the others. */
  plain: Place | undefined;

  constructor(
    readonly branch: Branch,
    public ask: (() => Step | Next) | undefined,
    readonly phase?: Phase,
  ) {}
}

const BYTES_AN_ASK = 500;

/** The steps of one matchup, as far as they have been reached. */
export class Graph {
  readonly slots: Slots;
  readonly budget = new Budget();
  /** How many nodes have been given an id. */
  nodes = 0;
  hasSlightOptions = false;
  /** All that a rule may read, but for the situation. */
  readonly context: Omit<StepContext, keyof Situation>;
  private readonly branches = new DataMap<Branch>();
  private asked: SlotLevels[] = [];

  constructor(readonly matchup: Matchup) {
    const { rules, options, effects } = matchup;
    const slots = new Slots(matchup);
    const levelsOf = memo((seat: Seat, key: string) => slots.slotLevels(slots.of(seat, key), Object.is));
    const conditions = pair((seat) => levelsOf(seat, rules.wounds.key));
    const standings = pair((seat) =>
      slots.slotLevels<Condition>(slots.wounds(seat), (x, y) => x.fights === y.fights && x.dead === y.dead),
    );
    this.slots = slots;
    this.context = {
      ...{ rules, options, effects, open: true, unknown: () => [] },
      sheets: pair((seat) => withoutCounters(matchup, seat)),
      level: (seat, key) => this.reading(levelsOf(seat, key)),
      condition: (seat) => this.reading(conditions[seat]) as Condition,
      standing: (seat) => this.reading(standings[seat]) as Condition,
    };
  }

  /** Makes each thing once for the same arguments, so that nodes which are alike are shared. */
  readonly shared = memo((make: (...args: never[]) => object) =>
    memo(make as (first: unknown) => object),
  ) as <Make extends (...args: never[]) => object>(make: Make) => Make;

  /** No rule turns on the number of the round or the faces of action dice, or tells a later exchange from the first. */
  branch(from: Readonly<OverruledSituation>, changes?: Partial<OverruledSituation>): Branch {
    const { effects, undecided } = this.matchup;
    const { overrules } = from;
    const situation: OverruledSituation = Object.assign(situationOf(from), { overrules }, changes, {
      round: 0,
      actions: null,
      undecided,
    });
    const isCounted = (seat: Seat, name: string): boolean => effects[seat].some((each) => each.name === name);
    situation.recent = pair((seat) =>
      situation.recent[seat].filter((each) => circumstancesAwaited(effects[seat]).has(each)),
    );
    situation.running = situation.running.filter(({ seat, name }) => isCounted(seat, name));
    if (situation.stage === 'resheathe') situation.stage = 'exchange';
    return this.branches.obtain(situation, () => new Branch(this, situation));
  }

  /** The node that a link comes to, with the counters as they are. */
  resolve(link: Link, forgets: boolean = false): Node {
    let way: Way | undefined = link;
    while (way instanceof Place) {
      const place: Place = forgets && way.phase ? way.branch.plain(way) : way;
      way = place.way;
      while (way instanceof Fork) way = way.at(this.slots.indexOn(way.slotLevels));
      way ??= this.ask(place);
    }
    return way as Node;
  }

  private reading(slotLevels: SlotLevels): Level {
    if (!this.asked.includes(slotLevels)) this.asked.push(slotLevels);
    return slotLevels.slot.levels[this.slots.indexOn(slotLevels)] as Level;
  }

  private ask(place: Place): Link {
    this.budget.asking += WORK.ask;
    this.budget.spend(WORK.ask, BYTES_AN_ASK);
    this.asked = [];
    const { branch, phase, ask } = place;
    const link = branch.follow(ask ? ask() : play(branch.duel, phase as Phase));
    const forks = (known: Way | undefined, depth: number): Way => {
      const slotLevels = this.asked[depth];
      if (!slotLevels) return link;
      const index = this.slots.indexOn(slotLevels);
      const fork = known instanceof Fork ? known : new Fork(slotLevels, index);
      return fork.set(index, forks(fork.at(index), depth + 1));
    };
    place.way = forks(place.way, 0);
    if (place.way === link) place.ask = undefined;
    return link;
  }
}

/** It was chosen, and ends with the round, so it adds few positions. */
function isBrief({ lasts, afterHit }: RunningEffect): boolean {
  return lasts === 1 && !afterHit;
}

/** The part of the graph that is in one situation. */
export class Branch {
  readonly duel: StepContext & OverruledSituation;
  private readonly places = new DataMap<Place>();
  private readonly amended = new DataMap<Branch>();
  private readonly isPlain: boolean;

  constructor(
    readonly graph: Graph,
    situation: OverruledSituation,
  ) {
    this.duel = { ...graph.context, ...situation };
    this.isPlain = situation.running.every(isBrief) && SEATS.every((seat) => !situation.recent[seat].length);
  }

  /** It is the one exchange before a fight. */
  get isOpening(): boolean {
    return this.duel.stage === 'exchange' && this.duel.undecided === 'fight';
  }

  follow(next: Step | Next): Link {
    const { graph } = this;
    if (isPhase(next)) return this.places.obtain(next, () => new Place(this, undefined, next));
    if (isStep(next)) {
      if (!this.duel.overrules) return nodeOf(this, next);
      const { step, left } = overruling(this.duel.overrules, next);
      return nodeOf(this.after({ overrules: left }), step);
    }
    if (next.kind === 'end') return EndNode.of(next.winner, next.dead.includes('a'), next.dead.includes('b'));
    if (next.kind === 'amend') return this.after(next.changes).follow(next.next);
    if (next.kind === 'assign')
      return graph.shared(AssignNode.of)(
        graph.slots.of(next.seat, next.counter),
        next.to,
        this.follow(next.next),
      );
    if (next.kind !== 'adjust') return this.follow(next.next);
    const { seat, counter, by } = next;
    const onward = this.follow(next.next);
    if (counter !== pointsKey(graph.matchup.rules.game))
      return graph.shared(AdjustNode.of)(graph.slots.of(seat, counter), by, onward);
    // One at a time, so that a duelist loses as many as he has.
    const cost = graph.slots.cost(seat, -Math.sign(by), '');
    return range(1, Math.abs(by)).reduce((rest: Link) => new UseNode(cost, rest, onward), onward);
  }

  /** For what is costly to follow, and may never be reached. */
  later(next: () => Step | Next): Place {
    return new Place(this, next);
  }

  plain(place: Place): Place {
    place.plain ??= this.isPlain
      ? place
      : (this.after({ running: this.duel.running.filter(isBrief), recent: { a: [], b: [] } }).follow(
          place.phase as Phase,
        ) as Place);
    return place.plain;
  }

  private after(changes: Partial<OverruledSituation>): Branch {
    return this.amended.obtain(changes, () => this.graph.branch(this.duel, changes));
  }
}
