import { roundOver } from '../../game/ending.ts';
import { type Next, type Rule, rule, tell } from '../../game/phase.ts';
import type { Declaration } from '../../game/prompt.ts';
import { tnOf } from '../../game/roll.ts';
import { other, pair, type Seat } from '../../game/seat.ts';
import { blowCheck, contest, higherTotal, ranks } from '../common/rolls.ts';
import { type Cutting, chooseStance, declareBlow, land, mostRaises, stanceTaken } from '../l5r/blows.ts';
import type { Samurai } from '../l5r/sheet.ts';
import * as l5r from '../l5r/wording.ts';
import { attackOf, damageOf, initiativeOf, tnToHit } from './formulas.ts';
import { hits } from './hits.ts';
import { told } from './wording.ts';

/** It is `seat`'s turn in a round. `fullAttack` lists those who have taken that stance. */
interface Turn {
  readonly seat: Seat;
  readonly faster: Seat;
  readonly fullAttack: readonly Seat[];
}

/** Each round, one die plus Reflexes. A tie goes to Reflexes, and then to a die. */
export const initiative: Rule<Samurai> = rule('initiative', (duel) =>
  contest(
    pair((seat) => ({ attempt: () => initiativeOf(duel, seat) })),
    (faster) => (faster ? beginWith(faster) : initiativeTie()),
    { winner: (outcome) => higherTotal(outcome, ranks(duel, 'reflexes')) },
  ),
);

export const initiativeTie: Rule<Samurai> = rule('initiative-tie', () => ({
  kind: 'tie',
  secret: false,
  next: beginWith,
}));

function beginWith(faster: Seat): Next {
  return tell(told.faster(faster), stance({ seat: other(faster), faster, fullAttack: [] }));
}

/** The slower declares a stance first, and the faster attacks first. */
export const stance: Rule<Samurai, Turn> = rule('stance', (duel, { seat, faster, fullAttack: before }) =>
  chooseStance(
    duel,
    seat,
    (['attack', 'full-attack'] as const).map((id) => {
      const full = id === 'full-attack';
      const fullAttack = full ? [...before, seat] : before;
      return {
        id,
        meets: { stance: id },
        offer: l5r.takeStance(full, () => tnOf(tnToHit(duel.sheets[seat], full))),
        why: l5r.whyStance,
        rolls: () => ({
          own: attackOf(duel, seat, fullAttack),
          foe: attackOf(duel, other(seat), fullAttack),
        }),
        next: () =>
          tell(
            stanceTaken(seat, full),
            (seat === faster ? attack : stance)({ seat: faster, faster, fullAttack }),
          ),
      };
    }),
  ),
);

export const attack: Rule<Samurai, Turn> = rule('attack', (duel, at) => {
  const { seat, fullAttack } = at;
  const cutting: Cutting = {
    seat,
    mostRaises: mostRaises(duel, seat),
    mayPay: true,
    offer: l5r.attack,
    attempt: (each) => attackOf(duel, seat, fullAttack, each),
    damage: (raises) => damageOf(duel, { striker: seat, raises }),
  };
  return declareBlow(duel, 'attack', l5r.attacking, cutting, ({ raises, point }) =>
    swing({ raises, point, ...at }),
  );
});

export const swing: Rule<Samurai, Turn & Declaration> = rule('swing', (duel, at) => {
  const { seat, faster, fullAttack, raises } = at;
  const after =
    seat === faster ? attack({ seat: other(seat), faster, fullAttack }) : roundOver({ start: initiative() });
  const landed = [{ striker: seat, raises }];
  const hit = (): Next => land(duel, seat, after, (next) => hits({ landed, credited: false, next }));
  return blowCheck('attack', attackOf(duel, seat, fullAttack, at), hit, () => after);
});
