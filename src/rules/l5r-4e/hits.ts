import { other, type Phase, rule, type Seat, tell, unlessFallen } from '../../game/index.ts';
import type { Rule } from '../l5r/sheet.ts';
import { told as l5r } from '../l5r/wording.ts';
import { laterInRound, spending } from './blows.ts';
import { damageOf, type Hit, reductionOf, VOID_SHIELD } from './formulas.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

/** Blows on their way to becoming wounds, and where the duel goes if both can still fight. */
interface Hits {
  readonly landed: readonly Hit[];
  readonly spent: readonly Seat[];
  readonly next: Phase;
}

/** The striker may spend the round's Void point for +1k1 on the damage. */
export const hits: Rule<Hits> = rule('hits', (duel, { landed: [hit, ...later], spent, next }) => {
  if (!hit || duel.terms === 'touch') return unlessFallen(duel, laterInRound(next, spent));
  const seat = hit.striker;
  const roll = (point: boolean): Phase =>
    damage({ hit, point, landed: later, spent: spending(spent, seat, point), next });
  if (spent.includes(seat)) return roll(false);
  const choices = [false, true].map((point) => ({
    id: point ? 'void' : 'plain',
    costsPoint: point,
    offer: say.boostWith,
    why: say.whyBoost,
    rolls: () => ({ damage: damageOf(duel, hit, point) }),
    next: () => tell(point ? told.boosted(seat) : null, roll(point)),
  }));
  return { kind: 'choose', seat, topic: 'boost', purpose: 'other', ask: say.boost, choices };
});

/** Reduction comes off the damage. Its target may then spend the round's Void point to take 10 more off. */
export const damage: Rule<Hits & { hit: Hit; point: boolean }> = rule('damage', (duel, at) => {
  const { hit, point, landed, spent, next } = at;
  const seat = other(hit.striker);
  const soak = {
    by: VOID_SHIELD,
    topic: 'shield',
    ids: { keep: 'plain', spend: 'void' },
    ask: say.shield,
    offer: say.shieldWith,
    told: told.shielded(seat),
    next: hits({ landed, spent: spending(spent, seat, true), next }),
  };
  return {
    kind: 'damage',
    attempt: damageOf(duel, hit, point),
    wounds: 'wounds',
    reduction: reductionOf(duel.sheets[seat]),
    soak: spent.includes(seat) ? undefined : soak,
    told: (amount) => l5r.wounds(seat, { amount }),
    next: hits({ landed, spent, next }),
  };
});
