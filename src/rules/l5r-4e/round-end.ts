import { weakMemo } from '../../common/memo.ts';
import type { Declaration, Effect, Next, Pair, Phase, Seat } from '../../game/index.ts';
import {
  countDownEffects,
  deedOf,
  endEffects,
  other,
  pair,
  rule,
  SEATS,
  startInvokedEffects,
  tell,
} from '../../game/index.ts';
import type { Context, Rule } from '../l5r/sheet.ts';
import { earthOf } from './formulas.ts';
import { LAST_WOUNDS } from './hits.ts';
import { overtaking } from './initiative.ts';
import { hastening } from './readying.ts';
import { has } from './stances.ts';
import { paysForEffect, VOID_PAID, VOID_SPENT } from './void-spent.ts';
import { told } from './wording.ts';

// What effects do between one round and the next. Without any, a round leads straight on.

const atRoundEnd = weakMemo((effects: readonly Effect[]) =>
  effects.filter(
    (each) => each.lasts || each.to.includes('regain-void') || each.to.includes('initiative-a-round'),
  ),
);

/** That no effect waits for it is a secret, but for an open table. */
function isUneventful({ open, effects }: Context): boolean {
  return open && !atRoundEnd(effects.a).length && !atRoundEnd(effects.b).length;
}

/** After Assessment or Focus, in which each declared so. */
export function closing(duel: Context, declared: Pair<Declaration>, next: Phase): Next {
  if (isUneventful(duel)) return hastening(declared, next);
  const spent = SEATS.filter((seat) => declared[seat].point || paysForEffect(duel, seat, declared[seat]));
  return startInvokedEffects(
    duel,
    pair((seat) => declared[seat].invokes),
    hastening(declared, regain({ spent, seats: SEATS, next: passing({ next }) })),
  );
}

export const passing: Rule<{ next: Phase }> = rule('passing', (duel, { next }) =>
  countDownEffects(duel, overtaking(duel, next)),
);

/** After the strikes or a round of the fight. */
export function afterCuts(duel: Context, next: Phase): Phase {
  return isUneventful(duel) ? next : regain({ seats: SEATS, next: resist({ seats: SEATS, next }) });
}

/** `spent` is for Assessment and Focus. What is spent on the cuts has its own counters. */
export const regain: Rule<{ spent?: readonly Seat[]; seats: readonly Seat[]; next: Phase }> = rule(
  'regain',
  (duel, { spent, seats, next }) => {
    const hasSpent = (seat: Seat): boolean =>
      spent?.includes(seat) ?? (has(duel, seat, VOID_SPENT) || has(duel, seat, VOID_PAID));
    const seat = seats.find((each) => deedOf(duel, each, 'regain-void') && hasSpent(other(each)));
    const effect = seat && deedOf(duel, seat, 'regain-void')?.name;
    if (!seat || !effect) return next;
    const onward = regain({ spent, seats: seats.filter((each) => each !== seat), next });
    return {
      kind: 'use',
      seat,
      effect,
      next: tell(told.regained(seat, { effect }), onward),
      otherwise: onward,
    };
  },
);

/** How much easier it gets to shake off a Daze, with each failure. */
const EASING = 5;

/** An Earth roll can end what a hit inflicted, if that would last into the next round. */
export const resist: Rule<{ seats: readonly Seat[]; next: Phase }> = rule(
  'resist',
  (duel, { seats, next }) => {
    for (const { seat: owner, name: effect, lasts } of duel.running) {
      const seat = other(owner);
      const inflicted = duel.effects[owner].find(({ name, resisted }) => name === effect && resisted);
      if (!inflicted?.resisted || lasts === 1 || !seats.includes(seat)) continue;
      const failures = inflicted.to.includes('daze') ? Number(inflicted.lasts) - Number(lasts) || 0 : 0;
      const tn =
        inflicted.resisted === 'damage'
          ? duel.level(owner, LAST_WOUNDS.key).from
          : inflicted.resisted - EASING * failures;
      const onward = resist({ seats: seats.filter((each) => each !== seat), next });
      const ends = (): Next =>
        endEffects(duel, (each) => each.seat === owner && each.name === effect, onward);
      return {
        kind: 'check',
        attempt: earthOf(duel, seat, tn, effect),
        success: () => tell(told.resisted(seat, { effect }), ends()),
        failure: () => tell(told.lingers(seat, { effect }), onward),
      };
    }
    return overtaking(duel, next);
  },
);
