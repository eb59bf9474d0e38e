import { assign, type Next, other, rule, SEATS, type Seat, tell } from '../../game/index.ts';
import { attackChoices } from './attack.ts';
import type { KeptCheck } from './check.ts';
import { isCompromised, isLastAttack, mayBeFinished } from './conditions.ts';
import { amount, become, cleared, stateOf } from './counters.ts';
import type { AttackAim } from './formulas.ts';
import { judges } from './judges.ts';
import { carryOn } from './round.ts';
import type { Context, Rule } from './sheet.ts';
import { spending } from './spends.ts';
import * as say from './wording/asked.ts';
import { told } from './wording/told.ts';

/** Whoever is Compromised for the first time, if only for this instant, has a Finishing Blow to face. */
export function withBlowsDue(duel: Context, next: Next): Next {
  return SEATS.reduceRight(
    (rest, seat) =>
      mayBeFinished(duel, seat) && isCompromised(duel, seat)
        ? become(seat, 'finishing', 'due', tell(told.compromised(seat), rest))
        : rest,
    next,
  );
}

export const finishingBlow: Rule<{ seat: Seat }> = rule('finishing-blow', (duel, { seat }) => {
  const spent = (next: Next): Next => become(other(seat), 'finishing', 'spent', next);
  const attacks = attackChoices(duel, seat, true);
  return {
    kind: 'choose',
    seat,
    topic: 'finishing-blow',
    purpose: 'cut',
    ask: say.finishing,
    usual: attacks[1]?.id,
    choices: [
      ...attacks.map((each) => ({ ...each, next: () => spent(each.next(false)) })),
      { id: 'forgo', offer: say.forgo, next: () => spent(tell(told.forgone(seat), attackOver({ seat }))) },
    ],
  };
});

/** Sets a duelist's attack aside, dice and all, while the other makes a Finishing Blow. */
export function interrupted(
  { seat, bonus, opportunities, strife, mood }: KeptCheck,
  { attack }: AttackAim,
): Next {
  const held = { successes: bonus === null ? 0 : 1 + bonus, opportunities, strife, mood };
  return Object.entries(held).reduce(
    (next, [key, to]) => assign(seat, `held-${key}`, to, next),
    become(seat, 'held', attack, become(other(seat), 'blow', 'alone', finishingBlow({ seat: other(seat) }))),
  );
}

/** Any attack that this one interrupted now goes on. */
export const attackOver: Rule<{ seat: Seat }> = rule('attack-over', (duel, { seat: striker }) => {
  if (isLastAttack(duel)) return judges();
  const seat = other(striker);
  const attack = stateOf(duel, seat, 'held');
  if (attack === 'none') return become(striker, 'blow', 'none', carryOn());
  const successes = amount(duel, seat, 'held-successes');
  const next = spending({
    seat,
    aim: { for: 'attack', attack, isFinishing: stateOf(duel, seat, 'blow') !== 'none' },
    bonus: successes ? successes - 1 : null,
    opportunities: amount(duel, seat, 'held-opportunities'),
    strife: amount(duel, seat, 'held-strife'),
    mood: amount(duel, seat, 'held-mood'),
  });
  const keys = ['held', 'held-successes', 'held-opportunities', 'held-strife', 'held-mood'] as const;
  return become(striker, 'blow', 'none', cleared(duel, seat, keys, tell(told.goesOn(seat), next)));
});
