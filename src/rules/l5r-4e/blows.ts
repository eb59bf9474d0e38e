import { type Phase, tell } from '../../game/phase.ts';
import type { Declaration } from '../../game/prompt.ts';
import { SEATS, type Seat } from '../../game/seat.ts';
import type { Check } from '../../game/step.ts';
import type { Declarable } from '../common/raises.ts';
import { type Blow, told, whyBlow } from '../common/wording.ts';
import { mostRaises } from '../l5r/blows.ts';
import type { Context } from '../l5r/sheet.ts';
import * as l5r from '../l5r/wording.ts';
import { blowOf, damageOf, type Stances } from './formulas.ts';
import { landHits } from './hits.ts';

/** What each has openly done with a round. */
export interface Round extends Stances {
  /** A duelist spends at most one Void point in a round, and these have. */
  readonly spent: readonly Seat[];
  readonly eased?: number;
  readonly freeDice?: number;
}

export function spending(spent: readonly Seat[], seat: Seat, point: boolean): readonly Seat[] {
  return point ? SEATS.filter((each) => each === seat || spent.includes(each)) : spent;
}

/** A phase that is later in the same round carries on its count of Void points. */
export function laterInRound(next: Phase, spent: readonly Seat[]): Phase {
  return 'spent' in next ? Object.assign({}, next, { spent }) : next;
}

/** An unskilled roll allows no Raises. */
export function declarable(duel: Context, seat: Seat, blow: Blow, round: Round): Declarable {
  const { spent, freeDice = 0 } = round;
  return {
    mostRaises: duel.sheets[seat][blow === 'strike' ? 'iaijutsu' : 'kenjutsu'] ? mostRaises(duel, seat) : 0,
    mayPay: !spent.includes(seat),
    offer: blow === 'strike' ? l5r.cut : l5r.attack,
    why: whyBlow,
    rolls: (each) => ({
      own: blowOf(duel, seat, blow, round, each),
      damage: damageOf(duel, { striker: seat, raises: each.raises, freeDice }),
    }),
  };
}

/** Rolls a declared strike or attack, on the way to `next`. */
export function rollBlow(duel: Context, seat: Seat, blow: Blow, at: Round & Declaration, next: Phase): Check {
  const spent = spending(at.spent, seat, at.point);
  const hit = { striker: seat, raises: at.raises, freeDice: at.freeDice ?? 0 };
  return {
    kind: 'check',
    attempt: blowOf(duel, seat, blow, at, at),
    success: () => tell(told.hit(seat, { blow }), landHits(duel, [hit], seat, spent, next)),
    failure: () => tell(told.miss(seat, { blow }), laterInRound(next, spent)),
  };
}
