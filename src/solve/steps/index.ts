import type { Step } from '../../game/index.ts';
import { pair } from '../../game/index.ts';
import type { Branch } from '../graph.ts';
import type { Link } from '../node.ts';
import { Deal, Turn } from './action-dice.ts';
import { Check } from './check.ts';
import { choose } from './choose.ts';
import { Contest } from './contest.ts';
import { damage } from './damage.ts';
import { Coin, RoundOver, Use } from './passing.ts';
import { WoundCheck } from './wound-check.ts';

/** The node for a step, or else where the step leads without fail. */
export function nodeOf(branch: Branch, step: Step): Link {
  const { slots } = branch.graph;
  switch (step.kind) {
    case 'choose':
      return choose(branch, step);
    case 'sealed':
    case 'contest':
      return new Contest(branch, step);
    case 'check':
      return new Check(branch, step);
    case 'damage':
      return damage(branch, step);
    case 'wound-check':
      return new WoundCheck(branch, step);
    case 'action-dice':
      return new Deal(branch, step);
    case 'turn':
      return new Turn(
        slots,
        step.leader,
        pair((seat) => branch.follow(step.next(seat))),
        branch.follow(step.over),
      );
    case 'tie':
      return new Coin([branch.later(() => step.next('a')), branch.later(() => step.next('b'))]);
    case 'use': {
      const wounds = slots.wounds(step.seat);
      const death = step.survives ? wounds.levels.find(({ dead }) => dead) : undefined;
      const cost = slots.costOfUse(step.seat, step.effect);
      return new Use(
        cost,
        branch.follow(step.next),
        branch.follow(step.otherwise),
        death && [wounds, death.from - 1],
      );
    }
    case 'round-over':
      return new RoundOver(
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
