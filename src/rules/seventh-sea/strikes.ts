import type { Attempt, Declaration, Next, QuotedRolls, Seat } from '../../game/index.ts';
import { exchangeOver, other, rule, tell } from '../../game/index.ts';
import { type Ladder, ladderOf, type StrikeCall } from '../common/ladder.ts';
import { declarations, waysOf } from '../common/raises.ts';
import { announceInvoked, blowCheck } from '../common/rolls.ts';
import { told, whyBlow } from '../common/wording.ts';
import { damageOf, mostRaises, strikeOf, withDramaDice } from './formulas.ts';
import type { Context, Rule, Swordsman } from './sheet.ts';
import * as say from './wording.ts';
import { land } from './wounds.ts';

export interface Strike extends StrikeCall {
  readonly striker: Seat;
  /** For the caller's reply, the Raises that the first striker added. */
  readonly earlierRaises: number;
}

/** Each has as many free Focuses as their Panache. The caller's opponent strikes first. */
export const ladder: Ladder<Swordsman> = ladderOf({
  freeFocuses: ({ panache }) => panache,
  strikeOf,
  called: (_, { caller, focuses }) =>
    tell(told.opening(other(caller)), strike({ caller, focuses, striker: other(caller), earlierRaises: 0 })),
});

export const strike: Rule<Strike> = rule('strike', (duel, at) => {
  const { striker: seat, caller, focuses, earlierRaises } = at;
  const rolls = (declared: Declaration): QuotedRolls => ({
    own: attemptOf(duel, at, declared),
    damage: damageOf(duel, seat, focuses, earlierRaises + declared.raises),
  });
  const next = (declared: Declaration): Next =>
    announceInvoked(duel, seat, declared, cut({ declared, ...at }));
  const choices = declarations({
    ways: waysOf(duel, seat, 'strike', {}, () => mostRaises(duel)),
    offer: say.cut,
    why: whyBlow,
    rolls,
    next,
  });
  return { kind: 'choose', seat, topic: 'strike', purpose: 'cut', ask: say.strike(seat === caller), choices };
});

function attemptOf(duel: Context, at: Strike, declared: Declaration): Attempt {
  const ifStopped = at.striker === at.caller ? say.ifReplyStops : say.ifFirstStrikeStops;
  return withDramaDice(strikeOf(duel, at.striker, at, declared), 'cut', ifStopped);
}

/** The caller strikes back after a miss or a scratch. A Dramatic Wound cancels the reply. */
export const cut: Rule<Strike & { declared: Declaration }> = rule('cut', (duel, at) => {
  const { caller, focuses, striker, earlierRaises, declared } = at;
  const { raises } = declared;
  const replying = striker === caller;
  const reply = replying
    ? exchangeOver()
    : strike({ caller, focuses, striker: caller, earlierRaises: raises });
  const hit = (): Next =>
    land(duel, {
      striker,
      focuses,
      raises: earlierRaises + raises,
      ifScratched: reply,
      ifWounded: exchangeOver(),
    });
  return blowCheck('strike', attemptOf(duel, at, declared), hit, () => reply);
});
