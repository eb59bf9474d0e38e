import type { Attempt, Choice, Declaration, Next, Seat, Step } from '../../game/index.ts';
import { startInvokedEffects, tell } from '../../game/index.ts';
import { idOf } from '../common/raises.ts';
import { invoked } from '../common/wording.ts';
import type { Context } from './sheet.ts';
import * as say from './wording.ts';

/** The striker may spend a Void point for +1k1 on the damage, or invoke an effect. */
export function boosting(
  duel: Context,
  seat: Seat,
  ways: readonly Declaration[],
  damageOf: (declared: Declaration) => Attempt,
  roll: (declared: Declaration) => Next,
): Step {
  const choices = ways.map(({ point, invokes }): Choice => {
    const declared = { raises: 0, point, ...(invokes && { invokes }) };
    return {
      id: idOf(declared),
      costsPoint: point,
      invokes,
      offer: say.boostWith,
      why: say.whyBoost,
      rolls: () => ({ damage: damageOf(declared) }),
      next: () =>
        tell(
          point ? say.told.boosted(seat) : null,
          tell(invoked(seat, declared), startInvokedEffects(duel, { [seat]: invokes }, roll(declared))),
        ),
    };
  });
  const ask = say.boost(ways.some(({ point }) => point));
  return { kind: 'choose', seat, topic: 'boost', purpose: 'other', ask, choices };
}
