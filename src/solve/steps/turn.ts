import type { ActionDice, Next, Pair, Seat, Turn } from '../../game/index.ts';
import { diceOf, pair } from '../../game/index.ts';
import type { Branch } from '../graph.ts';
import type { Node, Valuation } from '../node.ts';
import { actionOrder } from './action-order.ts';

/** `turn` knows how faces fall, so here they only have to be the right number. */
export function actionDice({ duel }: Branch, { rolls, next }: ActionDice): Next {
  return next(pair((seat) => new Array(diceOf(rolls[seat], duel.rules.game.tenDice).pool.kept).fill(1)));
}

export function turn(branch: Branch, { rolls, left, leader, next }: Turn): Valuation | Next {
  if (!left.a || !left.b) return next(left.a ? 'a' : 'b');
  const dice = pair((seat) =>
    Math.max(left[seat], diceOf(rolls[seat], branch.duel.rules.game.tenDice).pool.kept),
  );
  const isA = (lead: number): number => ({ a: 1, b: 0, die: 0.5 })[leader({ a: lead, b: 0 }) ?? 'die'];
  return byChance(branch, actionOrder(dice.a, dice.b, isA(1), isA(0), isA(-1))(left.a, left.b), next);
}

export function byChance(branch: Branch, chanceOfA: number, next: (seat: Seat) => Next): Valuation {
  let nodes: Pair<Node> | undefined;
  return {
    addTo(sum, chance) {
      nodes ??= pair((seat) => branch.node(next(seat)));
      nodes.a.addTo(sum, chance * chanceOfA);
      nodes.b.addTo(sum, chance * (1 - chanceOfA));
    },
  };
}
