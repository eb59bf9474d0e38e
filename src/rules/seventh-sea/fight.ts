import { sum } from '../../common/lists.ts';
import type { Choice, Declaration, Next, QuotedRolls, Seat } from '../../game/index.ts';
import {
  adjust,
  assign,
  deedOf,
  higher,
  isWith,
  LAST_PHASE,
  notice,
  other,
  pair,
  roundOver,
  rule,
  tell,
  timesIn,
  yielding,
} from '../../game/index.ts';
import { declarations, waysOf } from '../common/raises.ts';
import { announceInvoked, ranks } from '../common/rolls.ts';
import { told as blows, whyBlow } from '../common/wording.ts';
import { type DeclaredAttack, defence, evading, priceOfDefence, takeBlow } from './defence.ts';
import * as say from './fight-wording.ts';
import { told } from './fight-wording.ts';
import { actionDice, attackOf, damageOf, defenceKnack, mostRaises, withDramaDice } from './formulas.ts';
import { forcedRaises, forcingTraits, LUNGE, TAGGING, tacticsOf } from './knacks.ts';
import { DICE_SPENT, givingUp, has, OPENING, sharedDice } from './openings.ts';
import type { Context, Rule } from './sheet.ts';

/** Each rolls Panache dice, and each face is a phase in which they have an action. */
export const initiative: Rule = rule('initiative', (duel) => ({
  kind: 'action-dice',
  rolls: pair((seat) => actionDice(duel, seat)),
  rerolls: pair((seat) => deedOf(duel, seat, 'reroll-action')?.name),
  next: nextAction(),
}));

/** Within a phase the higher sum of unspent action dice goes first, then Panache, then a die. */
export const nextAction: Rule = rule('next-action', (duel) => {
  const headStart = pair((seat) => sum(actionDice(duel, seat).sources.map(({ pool }) => pool.flat)));
  return {
    kind: 'turn',
    leader: (sums) =>
      higher(
        pair((seat) => sums[seat] + headStart[seat]),
        ranks(duel, 'panache'),
      ),
    // Whoever may attack is shown the TN, and can read the other's defence from it, and the Trait behind a Feint or a Beat.
    next: (seat) =>
      [defenceKnack(duel.sheets[other(seat)]), ...forcingTraits(duel, seat)].reduce(
        (next: Next, key) => notice(seat, key, next),
        action({ seat }),
      ),
    over: roundOver({ start: initiative() }),
  };
});

/** An action is an attack, or is held for a later phase of the round. */
export const action: Rule<{ seat: Seat }> = rule('action', (duel, { seat }) => {
  const [phase, dice] = [duel.actions?.phase ?? LAST_PHASE, duel.actions?.dice[seat] ?? []];
  const attacks = attacksBy(duel, seat, (next) =>
    tell(told.attack(seat, { phase }), adjust(seat, 'ready', -1, next)),
  );
  const hold = (id: string, until: number): Choice => ({
    id,
    offer: say.hold(phase, until, dice),
    next: () => tell(told.hold(seat, { phase }), adjust(seat, 'holding', until - phase, nextAction())),
  });
  const later = dice.find((each) => each > phase) ?? LAST_PHASE;
  const holds = [hold('hold', phase + 1), ...(later > phase + 1 ? [hold('hold-on', later)] : [])];
  const choices = [...attacks, ...holds, yielding(duel, seat)];
  return { kind: 'choose', seat, topic: 'action', purpose: 'cut', ask: say.action(phase, dice), choices };
});

/** One who has parried with a Riposte attacks at once, with the dice that he kept for it. */
export const riposte: Rule<{ seat: Seat; dice: number }> = rule('riposte', (duel, { seat, dice }) => {
  const choices = attacksBy(duel, seat, (next) => tell(told.riposte(seat), next), dice);
  return { kind: 'choose', seat, topic: 'riposte', purpose: 'cut', ask: say.riposte, choices };
});

function attacksBy(duel: Context, seat: Seat, starting: (next: Next) => Next, riposte?: number): Choice[] {
  const [shared, paying] = [sharedDice(duel, seat), deedOf(duel, seat, 'actions-for-damage')?.name];
  const most = (declared: Declaration): number =>
    isWith(declared, TAGGING) ? 0 : Math.max(0, mostRaises(duel) - forcedRaises(duel, seat, declared));
  const rolls = (declared: Declaration): QuotedRolls => ({
    own: attackOf(duel, seat, declared, riposte),
    damage: isWith(declared, TAGGING)
      ? undefined
      : damageOf(duel, seat, 0, declared.raises, declared.tactics),
  });
  const next = (declared: Declaration): Next => {
    const { raises, invokes, tactics } = declared;
    const swing = attack({ attacker: seat, raises, invokes, tactics, riposte });
    if (!tactics) return starting(announceInvoked(duel, seat, declared, swing));
    const spent = adjust(seat, DICE_SPENT.key, timesIn(tactics, shared?.name), swing);
    const paid = givingUp(duel, seat, timesIn(tactics, paying), spent);
    const lunging = adjust(seat, 'lunging', Number(isWith(declared, LUNGE)), paid);
    return starting(tell(say.using(seat, tactics), announceInvoked(duel, seat, declared, lunging)));
  };
  const ways = waysOf(duel, seat, 'attack', {}, most, tacticsOf(duel, seat, riposte !== undefined));
  return declarations({ ways, offer: say.attack(shared, paying), why: whyBlow, rolls, next });
}

export const attack: Rule<DeclaredAttack & Pick<Declaration, 'invokes'> & { riposte?: number }> = rule(
  'attack',
  (duel, at) => {
    const { attacker, raises, invokes, tactics } = at;
    const seat = other(attacker);
    const mayDefend = !forcedRaises(duel, attacker, at) && priceOfDefence(duel, seat) !== null;
    const closing = (next: Next): Next =>
      has(duel, attacker, OPENING.key) ? assign(attacker, OPENING.key, 0, next) : next;
    return {
      kind: 'check',
      attempt: withDramaDice(
        attackOf(duel, attacker, { raises, point: false, invokes, tactics }, at.riposte),
        'other',
        say.ifAttackStops(mayDefend),
      ),
      higherIsBetter: mayDefend,
      success: (total) =>
        closing(mayDefend ? defence({ total: total(), attacker, raises, tactics }) : takeBlow(duel, at)),
      failure: () =>
        closing(tell(blows.miss(attacker, { blow: 'attack' }), evading(duel, seat, nextAction()))),
    };
  },
);
