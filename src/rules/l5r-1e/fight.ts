import { roundOver, yielding } from '../../game/ending.ts';
import { type Next, type Rule, rule, tell } from '../../game/phase.ts';
import type { Declaration } from '../../game/prompt.ts';
import { tnOf } from '../../game/roll.ts';
import { higher, other, pair, type Seat } from '../../game/seat.ts';
import { declarations } from '../common/raises.ts';
import { told as blows, whyBlow } from '../common/wording.ts';
import { BEFORE_A_BLOW, chooseStance, declared, land, mostRaises, stanceTaken } from '../l5r/blows.ts';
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
export const initiative: Rule<Samurai> = rule('initiative', (duel) => ({
  kind: 'contest',
  sides: pair((seat) => ({ attempt: () => initiativeOf(duel, seat) })),
  band: Math.sign,
  next: ({ band }) => {
    const faster = higher(
      { a: band, b: 0 },
      pair((seat) => duel.sheets[seat].reflexes),
    );
    return faster ? beginWith(faster) : initiativeTie();
  },
}));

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
  const attacks = declarations({
    mostRaises: mostRaises(duel, seat),
    mayPay: true,
    offer: l5r.attack,
    why: whyBlow,
    rolls: (each) => ({
      own: attackOf(duel, seat, fullAttack, each),
      damage: damageOf(duel, { striker: seat, raises: each.raises }),
    }),
    next: (each) => tell(declared(seat, each), swing({ raises: each.raises, point: each.point, ...at })),
  });
  const choices = [...attacks, yielding(duel, seat)];
  return { kind: 'choose', seat, topic: 'attack', ...BEFORE_A_BLOW, ask: l5r.attacking, choices };
});

export const swing: Rule<Samurai, Turn & Declaration> = rule('swing', (duel, at) => {
  const { seat, faster, fullAttack, raises } = at;
  const after =
    seat === faster ? attack({ seat: other(seat), faster, fullAttack }) : roundOver({ start: initiative() });
  const landed = [{ striker: seat, raises }];
  return {
    kind: 'check',
    attempt: attackOf(duel, seat, fullAttack, at),
    success: () =>
      tell(
        blows.hit(seat, { blow: 'attack' }),
        land(duel, seat, after, (next) => hits({ landed, credited: false, next })),
      ),
    failure: () => tell(blows.miss(seat, { blow: 'attack' }), after),
  };
});
