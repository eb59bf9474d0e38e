import type { Choice, Choose, Next, Offered, Price, Seat } from '../../game/index.ts';
import type { Branch } from '../graph.ts';
import type { Node, Valuation } from '../node.ts';
import { TIE } from '../odds.ts';
import { add, isWon, keepBetter, type Table } from '../table.ts';

/** With few Raises: none in a fight, every third number where a roll allows very many, and otherwise the first few. */
export function isTried({ graph, duel }: Branch, { declares }: Offered, choices: number): boolean {
  const raises = declares?.raises ?? 0;
  if (!graph.precision.fewRaises || !raises) return true;
  return duel.stage !== 'fight' && (choices > 20 ? raises % 3 === 0 : raises <= 2);
}

/** Of equal choices the first is taken, so those that spend nothing come first. */
export function thriftiestFirst<Each extends Offered>(choices: readonly Each[], preferred?: string): Each[] {
  const all = preferred
    ? choices.toSorted((x, y) => Number(y.id === preferred) - Number(x.id === preferred))
    : choices;
  const byPoint = all
    .filter(({ costsPoint }) => !costsPoint)
    .concat(all.filter(({ costsPoint }) => costsPoint));
  return all.some(({ invokes }) => invokes)
    ? byPoint.sort((x, y) => (x.invokes?.length ?? 0) - (y.invokes?.length ?? 0))
    : byPoint;
}

/** The choices that the odds choose between. Nobody gives up. */
export function considered(branch: Branch, step: Choose): Choice[] {
  const { seat, choices, byGm, honour, usual, preferred } = step;
  if (byGm || honour) return choices.filter(({ id }) => id === (usual ?? choices[0]?.id));
  if (branch.isSettled) return choices.slice(0, 1);
  const counts = (choice: Choice): boolean =>
    !choice.surrenders &&
    !choice.waits &&
    !(choice.redundant && branch.graph.precision.takesShortCuts) &&
    (choice.lifts?.paid ?? 0) <= branch.graph.counts.most(seat) &&
    isTried(branch, choice, choices.length);
  return thriftiestFirst(choices.filter(counts), preferred);
}

export function choose(branch: Branch, step: Choose): Node | Next {
  const choices = considered(branch, step);
  if (choices.length === 1) return (choices[0] as Choice).next(false);
  const groups: Choice[][] = [];
  for (const choice of choices) {
    const [like] = groups.at(-1) ?? [];
    if (like && !like.costsPoint === !choice.costsPoint && like.invokes === choice.invokes)
      groups.at(-1)?.push(choice);
    else groups.push([choice]);
  }
  const [free, ...paid] = groups.map((group) => new Choosing(branch, step.seat, group)) as [
    Choosing,
    ...Choosing[],
  ];
  return branch.nodeFor(paid.length ? new PayingIfBest(branch, step.seat, free, paid) : free);
}

/** The best of the free choices, or of those with each other price. */
class PayingIfBest implements Valuation {
  readonly isDear = true;

  constructor(
    private readonly branch: Branch,
    private readonly seat: Seat,
    private readonly free: Choosing,
    private readonly paid: readonly Choosing[],
  ) {}

  addTo(sum: Table, chance: number): void {
    add(sum, chance, this.table());
  }

  table(): Table {
    const { seat } = this;
    const { counts } = this.branch.graph;
    const best = this.free.table();
    for (const paid of this.paid)
      if (!isWon(seat, best, TIE) && counts.canPay(seat, paid.price))
        keepBetter(seat, best, counts.paying(seat, paid, paid.price));
    return best;
  }

  /** The price is left out, which only flatters the choices that have one. */
  mayBeat(best: Table, asking: Seat): boolean {
    const { counts } = this.branch.graph;
    return (
      this.free.mayBeat(best, asking) ||
      this.paid.some((paid) => counts.canPay(this.seat, paid.price) && paid.mayBeat(best, asking))
    );
  }

  settlesIt(): boolean {
    return this.free.settlesIt();
  }
}

/** Choices that all have one price. */
class Choosing implements Valuation {
  readonly isDear = true;
  readonly price: Price;
  private readonly nodes: Node[];

  constructor(
    private readonly branch: Branch,
    private readonly seat: Seat,
    private readonly choices: readonly Choice[],
  ) {
    this.price = branch.graph.priceOf(seat, choices[0] as Choice);
    this.nodes = new Array(choices.length);
  }

  addTo(sum: Table, chance: number): void {
    add(sum, chance, this.table());
  }

  /**
   * Riskier choices are given up once one could not beat the best so far even if its roll won outright. An estimate
   * gives them up sooner, once some in a row have bettered nothing.
   */
  table(): Table {
    const { seat, choices } = this;
    const { counts, precision, matchup } = this.branch.graph;
    const givesUpEarly = counts.isWhole && !precision.isExact;
    const patience = givesUpEarly ? matchup.rules.patience[precision.patience] : Infinity;
    const checksBestCase = precision.takesShortCuts && !Number.isFinite(patience);
    const best = counts.of(this.node(0));
    let tries = precision.takesShortCuts && choices[1]?.riskier && this.settlesIt() ? 0 : patience;
    for (let index = 1; index < choices.length && !isWon(seat, best, TIE); index++) {
      const { riskier } = choices[index] as Choice;
      if (riskier && tries <= 0) continue;
      const node = this.node(index).step();
      if (riskier && checksBestCase && node.valuation.mayBeat?.(best, seat) === false) tries = 0;
      else if (node.valuation.offerTo?.(best, seat) ?? keepBetter(seat, best, node.value())) tries = patience;
      else if (riskier) tries--;
    }
    return best;
  }

  mayBeat(best: Table, asking: Seat): boolean {
    const isSafest = asking === this.seat && this.choices.every(({ riskier }, index) => riskier || !index);
    return !isSafest || (this.node(0).step().valuation.mayBeat?.(best, asking) ?? true);
  }

  settlesIt(): boolean {
    return this.node(0).step().valuation.settlesIt?.() ?? false;
  }

  private node(index: number): Node {
    return this.nodes[index] ?? this.newNode(index);
  }

  private newNode(index: number): Node {
    const choice = this.choices[index] as Choice;
    this.nodes[index] = this.branch.ask(() => choice.next(false));
    return this.nodes[index];
  }
}
