import type { Choice } from '../../game/choice.ts';
import { roundOver } from '../../game/ending.ts';
import { type Rule, rule, tell } from '../../game/phase.ts';
import type { Declaration } from '../../game/prompt.ts';
import { tnOf } from '../../game/roll.ts';
import { other, type Seat } from '../../game/seat.ts';
import { chooseStance, declareBlow, stanceTaken } from '../l5r/blows.ts';
import type { Samurai } from '../l5r/sheet.ts';
import * as l5r from '../l5r/wording.ts';
import { cutting, type Round, rollBlow, spending } from './blows.ts';
import { armorTn, blowOf } from './formulas.ts';
import { told } from './wording.ts';

/** It is `seat`'s turn in a round. */
interface Turn extends Round {
  readonly seat: Seat;
  readonly fullAttack: readonly Seat[];
}

/** The slower declares a stance first, and the faster attacks first. */
export const stances: Rule<Samurai> = rule('stances', ({ initiative }) =>
  stance({ seat: initiative === 'a' ? 'b' : 'a', guarded: [], fullAttack: [], spent: [] }),
);

/** With the stance goes the choice to spend the round's Void point on Armor TN. */
export const stance: Rule<Samurai, Turn> = rule('stance', (duel, { seat, guarded: before, fullAttack }) => {
  const choice = (id: 'attack' | 'full-attack', point: boolean): Choice => {
    const full = id === 'full-attack';
    const guarded = spending(before, seat, point);
    const round = { guarded, fullAttack: full ? [...fullAttack, seat] : fullAttack, spent: guarded };
    const after =
      seat === duel.initiative ? attack({ seat, ...round }) : stance({ seat: other(seat), ...round });
    return {
      id: point ? `${id}-guard` : id,
      costsPoint: point,
      meets: point ? undefined : { stance: id },
      offer: l5r.takeStance(full, () => tnOf(armorTn(duel, seat, 'attack', round))),
      why: l5r.whyStance,
      rolls: () => ({
        own: blowOf(duel, seat, 'attack', round),
        foe: blowOf(duel, other(seat), 'attack', round),
      }),
      next: () => tell(stanceTaken(seat, full), tell(point ? told.guarded(seat) : null, after)),
    };
  };
  return chooseStance(
    duel,
    seat,
    [false, true].flatMap((point) => [choice('attack', point), choice('full-attack', point)]),
  );
});

export const attack: Rule<Samurai, Turn> = rule('attack', (duel, at) =>
  declareBlow(duel, 'attack', l5r.attacking, cutting(duel, at.seat, 'attack', at), ({ raises, point }) =>
    swing({ raises, point, ...at }),
  ),
);

export const swing: Rule<Samurai, Turn & Declaration> = rule('swing', (duel, at) => {
  const { seat, guarded, fullAttack } = at;
  const isFirst = seat === duel.initiative;
  const after = isFirst
    ? attack({ seat: other(seat), guarded, fullAttack, spent: [] })
    : roundOver({ start: stances() });
  return rollBlow(duel, seat, 'attack', at, after);
});
