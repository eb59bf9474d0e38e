import type { Choice, Offered } from '../../game/choice.ts';
import type { Next } from '../../game/phase.ts';
import type { Choose } from '../../game/step.ts';
import { READ } from '../counts.ts';
import type { Branch } from '../graph.ts';
import type { Node, Valuation } from '../node.ts';
import { DRAW, type Odds, TIE } from '../odds.ts';

/** A rough answer tries only every third number of Raises, where there are more than a Void ring could allow. */
const ROUGH = { manyChoices: 20, everyRaises: 3 };

/** Of equal choices the first is taken, so those that spend nothing come first, and plain ones before the rest. */
export function thriftiestFirst<Each extends Offered>(
  choices: readonly Each[],
  plain: readonly string[] = [],
): Each[] {
  const named = plain.flatMap((id) => choices.filter((each) => each.id === id));
  const all = [...named, ...choices.filter((each) => !named.includes(each))];
  return [...all.filter(({ costsPoint }) => !costsPoint), ...all.filter(({ costsPoint }) => costsPoint)];
}

/** The choices that the odds choose between. Nobody gives up. */
export function considered(
  { isPlain, graph }: Branch,
  { choices, byGm, honour, usual, plain }: Choose,
): Choice[] {
  if (byGm || honour) return choices.filter(({ id }) => id === (usual ?? choices[0]?.id));
  if (isPlain && !plain) return choices.slice(0, 1);
  const { care } = graph.matchup;
  const thinned = care === 'rough' && choices.length > ROUGH.manyChoices;
  return thriftiestFirst(choices, plain).filter(({ id, surrenders, costsPoint, redundant, declares }) => {
    if (isPlain) return plain?.includes(id) && !costsPoint;
    if (thinned && (declares?.raises ?? 0) % ROUGH.everyRaises) return false;
    return !surrenders && (!redundant || care === 'exhaustive');
  });
}

export function choose(branch: Branch, step: Choose): Valuation | Next {
  const choices = considered(branch, step);
  const [only, second] = choices;
  if (only && !second) return only.next(false);
  const { seat } = step;
  const { counts, matchup } = branch.graph;
  const own = counts[seat];
  const prunes = matchup.care !== 'exhaustive';
  const nodes: Node[] = [];
  const nodeOf = (choice: Choice, index: number): Node => {
    nodes[index] ??= branch.node(choice.next(false));
    return nodes[index];
  };
  let chosen = 0;

  /** Once a choice cannot beat the best so far even if its roll won outright, no riskier one can. */
  function value(): Odds {
    let [best, bestScore, bestIndex, isHopeless] = [DRAW, -1, 0, false];
    counts.read |= READ.choice;
    for (let index = 0; index < choices.length && bestScore < 1 - TIE; index++) {
      const choice = choices[index] as Choice;
      isHopeless &&= choice.riskier === true;
      if (isHopeless || (choice.costsPoint && !own.canPay())) continue;
      const node = nodeOf(choice, index);
      const cost = choice.costsPoint ? 1 : 0;
      own.points -= cost;
      isHopeless =
        prunes && choice.riskier === true && (node.valuation.bestCase?.(seat) ?? 1) <= bestScore + TIE;
      const odds = isHopeless ? best : node.value();
      own.points += cost;
      if (odds.score(seat) > bestScore + TIE) [best, bestScore, bestIndex] = [odds, odds.score(seat), index];
    }
    chosen = bestIndex;
    return best;
  }

  return {
    value,
    isDear: true,
    focusing: step.purpose === 'focuses' ? seat : undefined,
    bestCase: (asking) =>
      asking !== seat
        ? 1
        : choices.reduce((most, choice, index) => {
            if (choice.riskier || (choice.costsPoint && !own.canPay())) return most;
            const { bestCase } = nodeOf(choice, index).valuation;
            return Math.max(
              most,
              own.withPoints(own.points - (choice.costsPoint ? 1 : 0), () => bestCase?.(seat) ?? 1),
            );
          }, 0),
    likeliest: () => {
      value();
      return nodes[chosen] as Node;
    },
  };
}
