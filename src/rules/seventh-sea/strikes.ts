import { exchangeOver } from '../../game/ending.ts';
import { type Next, type Rule, rule, tell } from '../../game/phase.ts';
import { other, type Seat } from '../../game/seat.ts';
import { type Call, type Ladder, ladderOf } from '../common/ladder.ts';
import { declarations } from '../common/raises.ts';
import { blowCheck } from '../common/rolls.ts';
import { told, whyBlow } from '../common/wording.ts';
import { damageOf, mostRaises, strikeOf, withDramaDice } from './formulas.ts';
import type { Swordsman } from './sheet.ts';
import * as say from './wording.ts';
import { land } from './wounds.ts';

export interface Strike extends Call {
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

export const strike: Rule<Swordsman, Strike> = rule('strike', (duel, at) => ({
  kind: 'choose',
  seat: at.striker,
  topic: 'strike',
  purpose: 'cut',
  ask: say.strike(at.striker === at.caller),
  choices: declarations({
    mostRaises: mostRaises(duel),
    offer: say.cut,
    why: whyBlow,
    rolls: ({ raises }) => ({
      own: withDramaDice({ raises, ...strikeOf(duel, at.striker, at) }, 'cut', say.ifFirstStrikeStops),
      damage: damageOf(duel, at.striker, at.focuses, at.earlierRaises + raises),
    }),
    next: ({ raises }) => cut({ raises, ...at }),
  }),
}));

/** The caller strikes back after a miss or a scratch. A Dramatic Wound cancels the reply. */
export const cut: Rule<Swordsman, Strike & { raises: number }> = rule('cut', (duel, at) => {
  const { caller, focuses, striker, earlierRaises, raises } = at;
  const replying = striker === caller;
  const reply = replying
    ? exchangeOver()
    : strike({ caller, focuses, striker: caller, earlierRaises: raises });
  const ifStopped = replying ? say.ifReplyStops : say.ifFirstStrikeStops;
  const attempt = withDramaDice({ raises, ...strikeOf(duel, striker, at) }, 'cut', ifStopped);
  const hit = (): Next =>
    land(duel, {
      striker,
      focuses,
      raises: earlierRaises + raises,
      ifScratched: reply,
      ifWounded: exchangeOver(),
    });
  return blowCheck('strike', attempt, hit, () => reply);
});
