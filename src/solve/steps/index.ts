import type { Step } from '../../game/index.ts';
import { pair } from '../../game/index.ts';
import type { Branch } from '../graph.ts';
import type { Link } from '../node.ts';
import { ActionDiceNode, TurnNode } from './action-dice.ts';
import { CheckNode } from './check.ts';
import { choose } from './choose.ts';
import { ContestNode } from './contest.ts';
import { damage } from './damage.ts';
import { RoundOverNode, TieNode, UseNode } from './passing.ts';
import { WoundCheckNode } from './wound-check.ts';

/** The node for a step, or else where the step leads without fail. */
export function nodeOf(branch: Branch, step: Step): Link {
  const { slots } = branch.graph;
  switch (step.kind) {
    case 'choose':
      return choose(branch, step);
    case 'sealed':
    case 'contest':
      return new ContestNode(branch, step);
    case 'check':
      return new CheckNode(branch, step);
    case 'damage':
      return damage(branch, step);
    case 'wound-check':
      return new WoundCheckNode(branch, step);
    case 'action-dice':
      return new ActionDiceNode(branch, step);
    case 'turn':
      return new TurnNode(
        slots,
        step.leader,
        pair((seat) => branch.follow(step.next(seat))),
        branch.follow(step.over),
      );
    case 'tie':
      return new TieNode([branch.later(() => step.next('a')), branch.later(() => step.next('b'))]);
    case 'use': {
      const wounds = slots.wounds(step.seat);
      const death = step.survives ? wounds.levels.find(({ dead }) => dead) : undefined;
      const cost = slots.costOfUse(step.seat, step.effect);
      return new UseNode(
        cost,
        branch.follow(step.next),
        branch.follow(step.otherwise),
        death && [wounds, death.from - 1],
      );
    }
    case 'round-over':
      return new RoundOverNode(
        branch.follow(step.next),
        slots.all.filter(({ counter }) => counter.lastsARound),
        branch.isOpening,
      );
    case 'symbol-check':
    case 'symbol-faces':
      throw new Error('No table values symbol dice.');
    case 'text':
      return branch.follow(step.next(step.usual));
    case 'number':
      return branch.follow(step.next(step.limits.usual));
  }
}
