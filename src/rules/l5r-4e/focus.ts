import { effectsOn } from '../../game/effect.ts';
import { withVerdict } from '../../game/ending.ts';
import { confide, end, type Next, type Rule, rule, tell } from '../../game/phase.ts';
import type { Declaration } from '../../game/prompt.ts';
import type { Attempt } from '../../game/roll.ts';
import { higher, pair, type Seat } from '../../game/seat.ts';
import type { Outcome } from '../../game/step.ts';
import { declarations } from '../common/raises.ts';
import { declared } from '../l5r/blows.ts';
import type { Context, Samurai } from '../l5r/sheet.ts';
import { focusMargin, focusOf } from './formulas.ts';
import { guard } from './strikes.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

/** Whoever leads by a margin strikes first, with a free Raise for each further one. */
export const focus: Rule<Samurai, { edge: Seat | null }> = rule('focus', (duel, { edge }) => {
  const margins = pair((seat) => focusMargin(duel, seat));
  const winner = ({ band }: Outcome): Seat | null => higher({ a: band, b: 0 });
  return {
    kind: 'contest',
    sealed: true,
    sides: pair((seat) => {
      const attempt = ({ point }: Declaration): Attempt => ({
        publicText: say.rollsFocus,
        ...focusOf(duel, seat, seat === edge, point),
      });
      const choices = declarations({
        mostRaises: 0,
        mayPay: true,
        offer: say.focusWith,
        why: say.whyFocus,
        rolls: (each) => ({ own: attempt(each) }),
      });
      const ask = say.focus(margins[seat]);
      return {
        declaring: {
          topic: 'focus',
          purpose: 'other',
          ask,
          choices,
          usual: 'void',
          shown: (each) => declared(seat, each),
        },
        attempt,
      };
    }),
    band: (lead) => Math.trunc(lead / (lead > 0 ? margins.a : margins.b)) || 0,
    winner,
    next: (outcome) => {
      const first = winner(outcome);
      return first ? opening(duel, first, Math.abs(outcome.band) - 1) : kharmicStrike(duel);
    },
  };
});

/** An unskilled roll allows no Raises, not even free ones. */
function opening(duel: Context, first: Seat, earned: number): Next {
  const freeRaises = duel.sheets[first].iaijutsu ? earned : 0;
  const [technique] = effectsOn('focus-margin', duel.effects[first]);
  return tell(
    told.opening(first, { freeRaises }),
    confide(
      technique ? told.technique(first, { name: technique.name, margin: focusMargin(duel, first) }) : null,
      guard({ first, freeRaises }),
    ),
  );
}

/** Both strike at once. Unless the duel is to the death, it is a final draw whatever lands. */
function kharmicStrike({ terms }: Context): Next {
  const both = guard({ first: null, freeRaises: 0 });
  return tell(told.clash(), { touch: end(null), 'first-blood': withVerdict(null, both), death: both }[terms]);
}
