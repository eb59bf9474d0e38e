import { memo, once } from '../../common/memo.ts';
import { Distribution } from '../../dice/distribution.ts';
import { declarationOf, type Offered, PLAINLY } from '../../game/choice.ts';
import type { Declaration } from '../../game/prompt.ts';
import { tnOf } from '../../game/roll.ts';
import { type Pair, pair, type Seat } from '../../game/seat.ts';
import type { Contest, Sealed } from '../../game/step.ts';
import { READ } from '../counts.ts';
import type { Branch } from '../graph.ts';
import { type Equilibrium, equilibrium } from '../matrix-game.ts';
import type { Node, Valuation } from '../node.ts';
import { Odds } from '../odds.ts';
import { isTriedRoughly, thriftiestFirst } from './choose.ts';
import { outcomesOf, type Rolling } from './outcomes.ts';

const NO_ROLL: Rolling = { totals: new Distribution(Float64Array.of(1)), tn: 1, handicap: 0 };

/** What it may cost the score to value the furthest bands of a contest as one. */
const NEGLIGIBLE = { exhaustive: -1, fine: 1e-11, coarse: 1e-11, rough: 1e-3 };

const FEW_BANDS = 3;

interface Way {
  readonly band: number;
  readonly anySuccess: boolean;
  readonly chance: number;
  node(): Node;
}

export interface ContestValuation extends Valuation {
  /** The declarations that each has to choose from, for the counts as they are now. */
  declarations(): Pair<Declaration[]>;
  solve(): Equilibrium;
  oddsWith(declared: Pair<Declaration>): Odds;
  /** For declarations that are paid for, and perhaps rolled. */
  oddsAfter(declared: Pair<Declaration>, rolling: Pair<Rolling>): Odds;
  rolling(seat: Seat, declared: Declaration): Rolling;
}

export function choicesOf(step: Contest | Sealed, seat: Seat): readonly Offered[] {
  return (step.kind === 'sealed' ? step.sides[seat] : step.sides[seat]?.declaring)?.choices ?? [];
}

/** Secret declarations are a small zero-sum game, in which each cell is a sum over what the dice then do. */
export function contest(branch: Branch, step: Contest | Sealed): ContestValuation {
  const { graph } = branch;
  const { counts, matchup } = graph;
  const raisesMatter = step.kind === 'contest' && step.countsSuccess;
  const all = pair((seat) => {
    if (branch.isPlain) return [PLAINLY];
    const offered = thriftiestFirst(choicesOf(step, seat)).filter(
      (choice, _, { length }) =>
        !choice.abstains && (matchup.care !== 'rough' || isTriedRoughly(choice, length)),
    );
    const useful = offered.map(declarationOf).filter(({ raises }) => raisesMatter || !raises);
    return useful.length ? useful : [PLAINLY];
  });

  const rolling = memo((seat: Seat, declared: Declaration): Rolling => {
    const attempt = step.kind === 'contest' ? step.sides[seat]?.attempt(declared) : undefined;
    if (!attempt) return NO_ROLL;
    const { roll, target, raises, handicap } = attempt;
    return { totals: graph.distribution(roll), tn: tnOf(target, raises), handicap: handicap?.[1] ?? 0 };
  });

  function waysOf(declared: Pair<Declaration>, rolls: Pair<Rolling>): Way[] {
    if (step.kind === 'sealed')
      return [{ band: 0, anySuccess: false, chance: 1, node: branch.later(() => step.next(declared)) }];
    return outcomesOf(step, rolls).map(({ outcome, chance }) => ({
      band: outcome.band,
      anySuccess: outcome.success.a || outcome.success.b,
      chance,
      node: branch.later(() => step.next(outcome, declared)),
    }));
  }

  const ways = memo((a: Declaration, b: Declaration) =>
    waysOf({ a, b }, { a: rolling('a', a), b: rolling('b', b) }),
  );

  function addWays(sum: Odds, weight: number, each: readonly Way[]): Odds {
    if (raisesMatter || each.length <= FEW_BANDS) {
      for (const { chance, node } of each) node().addTo(sum, weight * chance);
      return sum;
    }
    const ahead = each.filter(({ band }) => band >= 0);
    const behind = each.filter(({ band }) => band < 0).reverse();
    addOutwards(sum, weight, 'a', ahead, NEGLIGIBLE[matchup.care]);
    addOutwards(sum, weight, 'b', behind, NEGLIGIBLE[matchup.care]);
    return sum;
  }

  function oddsWith({ a, b }: Pair<Declaration>): Odds {
    counts.a.points -= Number(a.point);
    counts.b.points -= Number(b.point);
    const odds = addWays(new Odds(), 1, ways(a, b));
    counts.a.points += Number(a.point);
    counts.b.points += Number(b.point);
    return odds;
  }

  /** No Raise can help where any success settles the result. */
  const triesRaises = once(
    () =>
      matchup.care === 'exhaustive' ||
      (raisesMatter === true && plainWays().some(({ anySuccess, node }) => anySuccess && !node().isSettled)),
  );

  const declarations = (): Pair<Declaration[]> =>
    pair((seat) =>
      all[seat].filter(
        ({ raises, point }) => (!raises || triesRaises()) && (!point || counts[seat].canPay()),
      ),
    );

  function solve(): Equilibrium {
    const { a, b } = declarations();
    counts.read |= READ.choice;
    return equilibrium(a.length, b.length, (row, column) =>
      oddsWith({ a: a[row] ?? PLAINLY, b: b[column] ?? PLAINLY }),
    );
  }

  const hasChoice = all.a.length * all.b.length > 1;
  const plainWays = (): Way[] => ways(all.a[0] ?? PLAINLY, all.b[0] ?? PLAINLY);
  const onlyWays = hasChoice ? [] : plainWays();
  return {
    addTo: (sum, chance) => (hasChoice ? sum.add(chance, solve().odds) : addWays(sum, chance, onlyWays)),
    isDear: hasChoice,
    likeliest: () => likeliestOf(plainWays()),
    declarations,
    solve,
    oddsWith,
    oddsAfter: (declared, rolls) => addWays(new Odds(), 1, waysOf(declared, rolls)),
    rolling,
  };
}

/** A greater lead is never worse, so once a band is as good as won, the rarer ones beyond it need no look. */
function addOutwards(
  sum: Odds,
  weight: number,
  leader: Seat,
  ways: readonly Way[],
  negligible: number,
): void {
  let beyond = ways.reduce((all, { chance }) => all + chance, 0);
  for (const { chance, node } of ways) {
    const value = node().value();
    beyond -= chance;
    const isLast = beyond * (1 - value.score(leader)) <= negligible;
    sum.add(weight * (isLast ? chance + beyond : chance), value);
    if (isLast) return;
  }
}

function likeliestOf(ways: readonly Way[]): Node {
  const chances = new Map<Node, number>();
  for (const { chance, node } of ways.toReversed()) chances.set(node(), (chances.get(node()) ?? 0) + chance);
  return [...chances].reduce((best, next) => (next[1] > best[1] + 1e-9 ? next : best))[0];
}
