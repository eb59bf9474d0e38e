import { Distribution } from '../../dice/distribution.ts';
import type { Contest, Declaration, Offered, Pair, Sealed, Seat } from '../../game/index.ts';
import { declarationOf, PLAINLY, pair, tnOf } from '../../game/index.ts';
import { READ } from '../counts.ts';
import type { Branch } from '../graph.ts';
import { type Equilibrium, equilibrium } from '../matrix-game.ts';
import type { Node, Valuation } from '../node.ts';
import { Odds } from '../odds.ts';
import { isTriedRoughly, thriftiestFirst } from './choose.ts';
import { type Likelihood, outcomesOf, type Rolling } from './outcomes.ts';

const NO_ROLL: Rolling = { totals: new Distribution(Float64Array.of(1)), tn: 1, handicap: 0 };

/** What it may cost the score to value the furthest bands of a contest as one. */
const NEGLIGIBLE = { exhaustive: -1, fine: 1e-11, coarse: 1e-11, rough: 3e-3 };
const FEW_BANDS = 3;

/** What can come of one pair of declarations. */
interface Cell {
  readonly declared: Pair<Declaration>;
  readonly outcomes: readonly Likelihood[];
  readonly nodes: Node[];
}

export function choicesOf(step: Contest | Sealed, seat: Seat): readonly Offered[] {
  return (step.kind === 'sealed' ? step.sides[seat] : step.sides[seat]?.declaring)?.choices ?? [];
}

/** Secret declarations are a small zero-sum game, in which each cell is a sum over what the dice then do. */
export class Contesting implements Valuation {
  readonly isDear: boolean;
  private readonly countsSuccess: boolean;
  private readonly all: Pair<Declaration[]>;
  private readonly rolls: Pair<Rolling[]> = { a: [], b: [] };
  private readonly cells: Cell[][] = [];
  private triesRaises: boolean | undefined;

  constructor(
    private readonly branch: Branch,
    private readonly step: Contest | Sealed,
  ) {
    this.countsSuccess = step.kind === 'contest' && step.countsSuccess === true;
    this.all = pair((seat) => this.considered(seat));
    this.isDear = this.all.a.length * this.all.b.length > 1;
  }

  addTo(sum: Odds, chance: number): void {
    if (this.isDear) sum.add(chance, this.solve().odds);
    else this.addCell(sum, chance, this.cell(PLAINLY, PLAINLY));
  }

  /** The declarations that each has to choose from, for the counts as they are now. */
  declarations(): Pair<Declaration[]> {
    const { counts } = this.branch.graph;
    return pair((seat) =>
      this.all[seat].filter(
        ({ raises, point }) => (!raises || this.raisesCanHelp()) && (!point || counts[seat].canPay()),
      ),
    );
  }

  solve(): Equilibrium {
    const { a, b } = this.declarations();
    this.branch.graph.counts.read |= READ.choice;
    return equilibrium(a.length, b.length, (row, column) =>
      this.oddsWith(a[row] ?? PLAINLY, b[column] ?? PLAINLY),
    );
  }

  oddsWith(a: Declaration, b: Declaration): Odds {
    const { counts } = this.branch.graph;
    const odds = new Odds();
    counts.a.points -= Number(a.point);
    counts.b.points -= Number(b.point);
    this.addCell(odds, 1, this.cell(a, b));
    counts.a.points += Number(a.point);
    counts.b.points += Number(b.point);
    return odds;
  }

  /** For declarations that are paid for, and perhaps rolled. */
  oddsAfter(declared: Pair<Declaration>, rolls: Pair<Rolling>): Odds {
    const odds = new Odds();
    this.addCell(odds, 1, this.cellOf(declared, rolls));
    return odds;
  }

  rolling(seat: Seat, declared: Declaration): Rolling {
    const { step, rolls } = this;
    const known = rolls[seat][indexOf(declared)];
    const attempt = !known && step.kind === 'contest' && step.sides[seat]?.attempt(declared);
    if (!attempt) return known ?? NO_ROLL;
    const { roll, target, raises, handicap } = attempt;
    const totals = this.branch.graph.distribution(roll);
    const rolling = { totals, tn: tnOf(target, raises), handicap: handicap?.[1] ?? 0 };
    rolls[seat][indexOf(declared)] = rolling;
    return rolling;
  }

  private considered(seat: Seat): Declaration[] {
    const { isPlain, graph } = this.branch;
    const choices = isPlain ? [] : choicesOf(this.step, seat);
    const isTried = (choice: Offered): boolean =>
      !choice.abstains &&
      (this.countsSuccess || !choice.declares?.raises) &&
      (graph.matchup.care !== 'rough' || isTriedRoughly(choice, choices.length));
    return choices.length ? thriftiestFirst(choices.filter(isTried)).map(declarationOf) : [PLAINLY];
  }

  /** None can where any success settles the result. */
  private raisesCanHelp(): boolean {
    const cell = this.cell(PLAINLY, PLAINLY);
    this.triesRaises ??=
      this.branch.graph.matchup.care === 'exhaustive' ||
      cell.outcomes.some(
        ({ outcome: { success } }, index) => (success.a || success.b) && !this.node(cell, index).isSettled,
      );
    return this.triesRaises;
  }

  private cell(a: Declaration, b: Declaration): Cell {
    this.cells[indexOf(a)] ??= [];
    const row = this.cells[indexOf(a)] as Cell[];
    row[indexOf(b)] ??= this.cellOf({ a, b }, { a: this.rolling('a', a), b: this.rolling('b', b) });
    return row[indexOf(b)] as Cell;
  }

  private cellOf(declared: Pair<Declaration>, rolls: Pair<Rolling>): Cell {
    return {
      declared,
      outcomes: this.step.kind === 'sealed' ? SURE : outcomesOf(this.step, rolls),
      nodes: [],
    };
  }

  private node({ declared, outcomes, nodes }: Cell, index: number): Node {
    const { step } = this;
    nodes[index] ??= this.branch.node(
      step.kind === 'sealed'
        ? step.next(declared)
        : step.next((outcomes[index] as Likelihood).outcome, declared),
    );
    return nodes[index];
  }

  private addCell(sum: Odds, weight: number, cell: Cell): void {
    const { outcomes } = cell;
    if (this.countsSuccess || outcomes.length <= FEW_BANDS) {
      for (let index = 0; index < outcomes.length; index++) {
        const { chance } = outcomes[index] as Likelihood;
        if (chance) this.node(cell, index).addTo(sum, weight * chance);
      }
      return;
    }
    const level = outcomes.findLastIndex(({ outcome }) => outcome.band >= 0);
    const ahead = outcomes[level]?.atLeast ?? 0;
    this.addOutwards(sum, weight, cell, 'a', level, ahead);
    this.addOutwards(sum, weight, cell, 'b', level + 1, 1 - ahead);
  }

  /** A greater lead is never worse, so once a band is as good as won, the rarer ones beyond it need no look. */
  private addOutwards(
    sum: Odds,
    weight: number,
    cell: Cell,
    leader: Seat,
    from: number,
    share: number,
  ): void {
    const negligible = NEGLIGIBLE[this.branch.graph.matchup.care];
    let beyond = share;
    for (let index = from; cell.outcomes[index]; index += leader === 'a' ? -1 : 1) {
      const { chance } = cell.outcomes[index] as Likelihood;
      const value = this.node(cell, index).value();
      beyond = Math.max(0, beyond - chance);
      const isLast = beyond * (1 - value.score(leader)) <= negligible;
      sum.add(weight * (isLast ? chance + beyond : chance), value);
      if (isLast) return;
    }
  }
}

const SURE = outcomesOf({}, { a: NO_ROLL, b: NO_ROLL });

function indexOf({ raises, point }: Declaration): number {
  return 2 * raises + Number(point);
}
