import type { Choice, Seat } from '../../game/index.ts';
import { stateOf } from './counters.ts';
import { type Context, RINGS, type Ring } from './sheet.ts';

/** A choice that leads to a check, and the same with a Void point for one more ring die. */
export function orWithVoid<Each extends Pick<Choice, 'id'>>(make: (voided: boolean) => Each): Each[] {
  const plain = make(false);
  return [plain, { ...make(true), id: `${plain.id}+void`, costsPoint: true, paysFor: plain.id }];
}

const WOUND_COST = { none: 0, light: 1.5, severe: 4 };

/** The one that an ordinary samurai rolls. */
export function bestRing(duel: Context, seat: Seat, among: readonly Ring[] = RINGS): Ring {
  const worth = (ring: Ring): number =>
    duel.sheets[seat][ring] - WOUND_COST[stateOf(duel, seat, `${ring}-wound`)];
  return among.reduce((best, next) => (worth(next) >= worth(best) ? next : best));
}
