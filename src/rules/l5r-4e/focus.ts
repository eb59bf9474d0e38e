import type { Next, Seat } from '../../game/index.ts';
import { confide, effectsOn, end, pair, rule, tell, withVerdict } from '../../game/index.ts';
import { contest, side } from '../common/rolls.ts';
import { withVoid } from '../l5r/blows.ts';
import type { Context, Rule } from '../l5r/sheet.ts';
import { focusMargin, focusOf } from './formulas.ts';
import { guard } from './strikes.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

/** Whoever leads by a margin strikes first, with a free Raise for each further one. */
export const focus: Rule<{ edge: Seat | null }> = rule('focus', (duel, { edge }) => {
  const margins = pair((seat) => focusMargin(duel, seat));
  const sides = pair((seat) =>
    side(say.focus(margins[seat]), ({ point }) => focusOf(duel, seat, seat === edge, point), {
      topic: 'focus',
      usual: 'void',
      ...withVoid(seat),
    }),
  );
  return contest(
    sides,
    (first, { band }) => (first ? opening(duel, first, Math.abs(band) - 1) : kharmicStrike(duel)),
    {
      sealed: true,
      band: (lead) => Math.trunc(lead / (lead > 0 ? margins.a : margins.b)) || 0,
    },
  );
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
