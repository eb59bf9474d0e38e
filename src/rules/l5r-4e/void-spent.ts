import type { Counter, Declaration, Next, Seat } from '../../game/index.ts';
import { adjust, eachAmount, numberOf, priceOf } from '../../game/index.ts';
import type { Context } from '../l5r/sheet.ts';

const MOST_A_ROUND = 3;

/** The Void points that a duelist has spent on the cuts of this round, in the ordinary way. */
export const VOID_SPENT: Counter = {
  key: 'void-spent',
  ...eachAmount(MOST_A_ROUND),
  seenBy: 'everyone',
  lastsARound: true,
};
/** One of them has gone on Armor TN. */
export const GUARDED: Counter = { ...VOID_SPENT, key: 'guarded', ...eachAmount(1) };
/** One has paid for an effect, which is outside the limit. */
export const VOID_PAID: Counter = { ...GUARDED, key: 'void-paid' };

/** A duelist spends at most one Void point in a round. */
export function maySpend(duel: Context, seat: Seat): boolean {
  return (
    duel.level(seat, VOID_SPENT.key).from < Math.min(MOST_A_ROUND, numberOf(duel, seat, 'void-a-round', 1))
  );
}

export function paysForEffect(duel: Context, seat: Seat, { invokes }: Pick<Declaration, 'invokes'>): boolean {
  return priceOf(duel.effects[seat], { invokes }).points > 0;
}

export function noteVoidSpent(
  duel: Context,
  seat: Seat,
  declared: Omit<Declaration, 'raises'>,
  next: Next,
): Next {
  const paid = adjust(seat, VOID_PAID.key, Number(paysForEffect(duel, seat, declared)), next);
  return adjust(seat, VOID_SPENT.key, Number(declared.point), paid);
}
