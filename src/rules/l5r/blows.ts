import type { Choice, Declaring } from '../../game/choice.ts';
import { exchangeOver, withVerdict, yielding } from '../../game/ending.ts';
import type { Next, Phase } from '../../game/phase.ts';
import type { Declaration } from '../../game/prompt.ts';
import type { Seat } from '../../game/seat.ts';
import type { Step } from '../../game/step.ts';
import type { Happening } from '../../game/wording.ts';
import type { Context } from './sheet.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

/** What every question before a blow has in common. An ordinary samurai spends Void on it. */
export const BEFORE_A_BLOW = { purpose: 'cut', usual: 'void' } as const satisfies Partial<Declaring>;

/** Raises are limited by the Void ring. They buy only damage, so a touch has no use for them. */
export function mostRaises(duel: Context, seat: Seat): number {
  return duel.terms === 'touch' ? 0 : duel.sheets[seat].void;
}

/** A plain roll is not worth telling of. */
export function declared(seat: Seat, { raises, point }: Declaration): Happening | null {
  return raises || point ? told.declared(seat, { raises, point }) : null;
}

/** Any hit wins a duel that is not to the death. `wounds` rolls its damage, on the way to where the duel goes next. */
export function land(duel: Context, winner: Seat | null, next: Phase, wounds: (next: Phase) => Phase): Next {
  return duel.terms === 'death' ? wounds(next) : withVerdict(winner, wounds(exchangeOver()));
}

export function chooseStance(duel: Context, seat: Seat, stances: readonly Choice[]): Step {
  return {
    kind: 'choose',
    seat,
    topic: 'stance',
    ask: say.stance,
    choices: [...stances, yielding(duel, seat)],
  };
}

export function stanceTaken(seat: Seat, full: boolean): Happening {
  return full ? told.fullAttack(seat) : told.stance(seat);
}
