import { once } from '../common/memo.ts';
import type { Choice, Next, StepContext } from '../game/index.ts';
import { counterReader, situationOf } from '../game/index.ts';
import { errorOf } from './error.ts';
import { Graph } from './graph.ts';
import { type Matchup, type Position, startOf } from './matchup.ts';
import type { Link, StepRole, ValuedAnswer } from './node.ts';
import { type Odds, oddsIn } from './odds.ts';
import { aheadOf, RARITY, rarityOf, SKETCH, sideTable } from './resolution.ts';
import { Sample } from './sample.ts';
import type { DecisionPoint, EvaluatedAnswer, Solver, Strategy } from './solver.ts';
import { ChooseNode, openChoices } from './steps/choose.ts';
import { ValueTable } from './table.ts';
import { ValueTables } from './tables.ts';
import { sideOf, TIE, WIDE } from './vector.ts';
import { Lookahead } from './walk.ts';

export function tablesFor(graph: Graph, position: Position, next?: Next): ValueTables {
  const branch = graph.branch(position);
  return new ValueTables(
    graph,
    position,
    branch.later(() => next ?? graph.matchup.rules.begin(branch.duel, position.stage)),
  );
}

/** Says what each answer is worth, anywhere in a duel, by one table. */
export class TableSolver implements Solver {
  readonly matchup: Matchup;
  readonly start: Position;
  readonly firstBytes: number;
  private readonly walk: Lookahead;

  constructor(private readonly table: ValueTable) {
    this.matchup = table.graph.matchup;
    this.start = startOf(this.matchup);
    this.firstBytes = this.bytes;
    this.walk = new Lookahead(table, aheadOf(table.resolution));
  }

  /** With the finest table that so much work allows, up to the level at which more makes little difference to a choice. With none it is a sketch. */
  static within(matchup: Matchup, work: number): TableSolver {
    const tables = tablesFor(new Graph(matchup), startOf(matchup));
    const exact = work ? tables.exact(work) : tables.plainlyExact();
    if (exact) return new TableSolver(exact);
    // A single exchange is quick enough at the first level, whose points are all told apart.
    const first = tables.first(
      FIRST_OVERRUN * work || (matchup.undecided === 'draw' ? SKETCH_WORK : 0),
      WIDE,
    );
    return new TableSolver((tables.finer(work, WIDE) ?? first).fix());
  }

  get isExact(): boolean {
    return this.table.resolution.isExact;
  }

  get bytes(): number {
    return this.table.graph.budget.bytes;
  }

  context(position: Position): StepContext {
    const { graph } = this.table;
    const { actions, sheets, tallies } = position;
    return {
      ...graph.context,
      ...situationOf(graph.branch(position).duel),
      actions,
      sheets,
      ...counterReader(tallies),
    };
  }

  odds(position: Position, next?: Next): Odds {
    this.table.enter(position);
    return oddsIn(this.walk.value(tablesFor(this.table.graph, position, next).start));
  }

  played(
    position: Position,
    next: Next | undefined,
    duels: number,
  ): { odds: Odds; error: number; byChance: number } {
    const tables = tablesFor(this.table.graph, position, next);
    const sample = new Sample(
      this.table,
      position,
      tables.start,
      duels,
      this.table.resolution === SKETCH ? 0 : undefined,
    );
    const { budget } = this.table.graph;
    // The work turns on what has been asked before, so only the very dearest duels stop for that.
    const until = budget.work + MOST_CHECKING;
    sample.playWhile(
      () => sample.duels < duels && sample.rolls < ROLLS_A_DUEL * duels && budget.work < until,
    );
    return { odds: sample.odds, error: errorOf(sample), byChance: sample.byChance };
  }

  evaluate(position: Position, deciding: DecisionPoint): EvaluatedAnswer[] {
    const { step } = deciding;
    if (step.kind === 'choose' && step.honour) return [];
    const branch = this.table.graph.branch(position);
    const asAdvised = (choice: Choice): Choice =>
      choice.ifAgreed ? { ...choice, next: choice.ifAgreed } : choice;
    this.table.enter(position);
    const link =
      step.kind === 'choose'
        ? new ChooseNode(branch, step, step.choices.filter(({ surrenders }) => !surrenders).map(asAdvised))
        : branch.follow(step);
    const answers = this.answers(link, deciding).map(({ value, ...answer }) => ({
      odds: oddsIn(value),
      ...answer,
    }));
    return link instanceof ChooseNode && this.weighsSlight(link)
      ? this.withSlight(link, deciding, answers)
      : answers;
  }

  strategy(position: Position, deciding: DecisionPoint): Strategy {
    const { phase, step, seat } = deciding;
    const { graph } = this.table;
    this.table.enter(position);
    const branch = graph.branch(position);
    const [only, more] = step.kind === 'choose' ? openChoices(branch, step) : [];
    if (only && !more) return [{ id: only.id, mix: 1 }];
    const node = graph.resolve(branch.follow(phase));
    if (node instanceof ChooseNode) {
      const slight = this.weighsSlight(node) ? node.chosen(this.side()) : undefined;
      const isSlight = slight && rarityOf(this.matchup.rules, slight) === RARITY.slight;
      return [{ id: (isSlight ? slight : node.chosen(this.walk)).id, mix: 1 }];
    }
    const answers = this.answers(node, deciding).filter(({ isLeftOut }) => !isLeftOut);
    const mixed = answers.flatMap(({ id, mix }) => (mix ? [{ id, mix }] : []));
    const isBetter = (x: ValuedAnswer, y: ValuedAnswer): boolean =>
      sideOf(seat) * ((x.value[0] as number) - (y.value[0] as number)) > TIE;
    if (mixed.length || !answers.length) return mixed;
    return [{ id: answers.reduce((best, next) => (isBetter(next, best) ? next : best)).id, mix: 1 }];
  }

  private weighsSlight({ hasSlightOptions }: ChooseNode): boolean {
    return hasSlightOptions && this.table.resolution.rarest === RARITY.rare;
  }

  private readonly side = once(() => {
    const table = new ValueTable(this.table.graph, sideTable(RARITY.slight), 1);
    return new Lookahead(table, aheadOf(table.resolution));
  });

  /** Each slight option is put as far from the best of the others as the small table has it. */
  private withSlight(
    node: ChooseNode,
    { seat }: StepRole,
    answers: readonly EvaluatedAnswer[],
  ): EvaluatedAnswer[] {
    const all = node.answers(this.side());
    const slight = all.filter(({ id }) => !answers.some((each) => each.id === id));
    const side = sideOf(seat);
    const rival =
      side *
      Math.max(...all.flatMap((each) => (slight.includes(each) ? [] : side * (each.value[0] as number))));
    const best = answers.reduce((one, two) => (two.odds.score(seat) > one.odds.score(seat) ? two : one));
    return [
      ...answers,
      ...slight.map(({ value, ...answer }) => ({
        ...answer,
        odds: best.odds.shifted((value[0] as number) - rival),
      })),
    ];
  }

  private answers(link: Link, part: StepRole): ValuedAnswer[] {
    return this.table.graph.resolve(link).answers(this.walk, part);
  }
}

/** Where only a few duels are played, long ones are fewer still. */
const ROLLS_A_DUEL = 25;
const MOST_CHECKING = 3e6;
const SKETCH_WORK = 3e5;
/** A sketch can be thirty points out, so the first table may take so many times the work. */
const FIRST_OVERRUN = 3;
