import type { Choice, Choose, Next, Offered, Seat } from '../../game/index.ts';
import { READ } from '../counts.ts';
import type { Branch } from '../graph.ts';
import type { Node, Valuation } from '../node.ts';
import { Odds, TIE } from '../odds.ts';

const MOST_VALUES = 128;

/** A rough answer tries few Raises: every third number where a roll allows very many, and otherwise the first few. */
export function isTriedRoughly({ declares }: Offered, choices: number): boolean {
  const raises = declares?.raises ?? 0;
  return choices > 20 ? raises % 3 === 0 : raises <= 2;
}

/** Of equal choices the first is taken, so those that spend nothing come first, and plain ones before the rest. */
export function thriftiestFirst<Each extends Offered>(
  choices: readonly Each[],
  plain?: readonly string[],
): Each[] {
  const rank = ({ id }: Each): number => (plain?.includes(id) ? plain.indexOf(id) : choices.length);
  const all = plain ? choices.toSorted((x, y) => rank(x) - rank(y)) : choices;
  return all.filter(({ costsPoint }) => !costsPoint).concat(all.filter(({ costsPoint }) => costsPoint));
}

/** The choices that the odds choose between. Nobody gives up. */
export function considered(branch: Branch, step: Choose): Choice[] {
  const { seat, choices, byGm, honour, usual, plain, purpose } = step;
  const isAdvised = purpose === 'cut' && branch.duel.advised === seat;
  const isPlain = branch.isPlain && !isAdvised;
  if (byGm || honour) return choices.filter(({ id }) => id === (usual ?? choices[0]?.id));
  if (isPlain && !plain) return choices.slice(0, 1);
  const { care } = branch.graph.matchup;
  const counts = (choice: Choice): boolean => {
    if (isPlain) return !choice.costsPoint && plain?.includes(choice.id) === true;
    if (care === 'rough' && !isTriedRoughly(choice, choices.length)) return false;
    return !choice.surrenders && (!choice.redundant || isAdvised || care === 'exhaustive');
  };
  return thriftiestFirst(choices.filter(counts), plain);
}

export function choose(branch: Branch, step: Choose): Valuation | Next {
  const choices = considered(branch, step);
  return choices.length === 1 ? (choices[0] as Choice).next(false) : new Choosing(branch, step, choices);
}

class Choosing implements Valuation {
  readonly isDear = true;
  readonly mostValues: number | undefined;
  private readonly seat: Seat;
  private readonly nodes: Node[] = [];

  constructor(
    private readonly branch: Branch,
    { seat }: Choose,
    private readonly choices: readonly Choice[],
  ) {
    this.seat = seat;
    // With many points on both sides, a choice of Raises has thousands of values, and each is wanted about once.
    this.mostValues = choices.some(({ riskier }) => riskier) ? MOST_VALUES : undefined;
  }

  bestCase(asking: Seat): number {
    if (asking !== this.seat) return 1;
    const own = this.branch.graph.counts[asking];
    let most = 0;
    for (const [index, { riskier, costsPoint }] of this.choices.entries()) {
      if (riskier || (costsPoint && !own.canPay())) continue;
      const cost = costsPoint ? 1 : 0;
      own.points -= cost;
      most = Math.max(most, this.node(index).valuation.bestCase?.(asking) ?? 1);
      own.points += cost;
    }
    return most;
  }

  settlesIt(): boolean {
    return this.node(0).valuation.settlesIt?.() ?? false;
  }

  /** Riskier choices are given up once one could not beat the best so far even if its roll won outright. */
  addTo(sum: Odds, chance: number): void {
    const { seat, choices } = this;
    const { counts, matchup } = this.branch.graph;
    const own = counts[seat];
    const prunes = matchup.care !== 'exhaustive';
    let best = new Odds();
    let tried = new Odds();
    let bestScore = -1;
    let isHopeless = false;
    counts.read |= READ.choice;
    for (let index = 0; index < choices.length && bestScore < 1 - TIE; index++) {
      const { riskier, costsPoint } = choices[index] as Choice;
      if ((riskier && isHopeless) || (costsPoint && !own.canPay())) continue;
      const node = this.node(index);
      const cost = costsPoint ? 1 : 0;
      own.points -= cost;
      isHopeless = prunes && riskier === true && (node.valuation.bestCase?.(seat) ?? 1) <= bestScore + TIE;
      if (!isHopeless) {
        node.addTo(tried.clear(), 1);
        const score = tried.score(seat);
        if (score > bestScore + TIE) {
          const beaten = best;
          best = tried;
          tried = beaten;
          bestScore = score;
        }
        isHopeless = prunes && !riskier && node.valuation.settlesIt?.() === true;
      }
      own.points += cost;
    }
    sum.add(chance, best);
  }

  private node(index: number): Node {
    this.nodes[index] ??= this.branch.node((this.choices[index] as Choice).next(false));
    return this.nodes[index];
  }
}
