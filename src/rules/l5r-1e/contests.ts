import { type Next, type Rule, rule, tell } from '../../game/phase.ts';
import type { Declaration } from '../../game/prompt.ts';
import type { Attempt } from '../../game/roll.ts';
import { higher, pair, type Seat } from '../../game/seat.ts';
import type { Contest, Outcome, Side } from '../../game/step.ts';
import type { Call } from '../common/ladder.ts';
import { declarations } from '../common/raises.ts';
import { declared } from '../l5r/blows.ts';
import type { Context, Samurai } from '../l5r/sheet.ts';
import { type Contested, contestOf } from './formulas.ts';
import { clash, ladder, strike } from './strikes.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

/** If just one succeeds he wins, and otherwise the higher total does. The winner chooses who goes first. */
export const awareness: Rule<Samurai> = rule('awareness', (duel) => {
  const winner = (outcome: Outcome): Seat | null => aloneSucceeds(outcome) ?? higherTotal(outcome);
  return contested(duel, 'awareness', null, {
    winner,
    next: (outcome) => {
      const seat = winner(outcome);
      return seat ? keener(seat) : awarenessTie();
    },
  });
});

export const awarenessTie: Rule<Samurai> = rule('tie', () => ({ kind: 'tie', secret: true, next: keener }));

function keener(chooser: Seat): Next {
  return tell(told.contest(chooser), ladder.whoGoesFirst({ chooser }));
}

/** Kharmic Strike: one who alone succeeds cuts first. Otherwise both cut at once, off balance if both failed. */
export const reflexes: Rule<Samurai, Call> = rule('reflexes', (duel, { caller, focuses }) =>
  contested(duel, 'reflexes', caller, {
    winner: aloneSucceeds,
    next: (outcome) => {
      const striker = aloneSucceeds(outcome);
      if (striker) return tell(told.opening(striker), strike({ caller, focuses, striker, replying: false }));
      const both = { shaken: !outcome.success.a, quicker: higherTotal(outcome) };
      return tell(
        told.clash(undefined, both),
        clash({
          caller,
          focuses,
          shaken: both.shaken,
          quicker: duel.terms === 'death' ? null : both.quicker,
        }),
      );
    },
  }),
);

function aloneSucceeds({ success }: Outcome): Seat | null {
  return higher(pair((seat) => Number(success[seat])));
}

function higherTotal({ band }: Outcome): Seat | null {
  return higher({ a: band, b: 0 });
}

function contested(
  duel: Context,
  trait: Contested,
  caller: Seat | null,
  { winner, next }: Pick<Contest, 'winner' | 'next'>,
): Contest {
  const sides = pair((seat): Side => {
    const words = say.contest(trait, seat === caller);
    const attempt = ({ point }: Declaration): Attempt => ({
      publicText: words.publicText,
      ...contestOf(duel, seat, trait, seat === caller, point),
    });
    const choices = declarations({
      offer: words.offer,
      why: words.why,
      mostRaises: 0,
      mayPay: true,
      rolls: (each) => ({ own: attempt(each) }),
    });
    return {
      declaring: {
        topic: 'contest',
        purpose: 'other',
        ask: words.ask,
        choices,
        shown: (each) => declared(seat, each),
      },
      attempt,
    };
  });
  return { kind: 'contest', sealed: true, sides, countsSuccess: true, band: Math.sign, winner, next };
}
