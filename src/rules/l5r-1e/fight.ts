import type { Choice, Declaration, Next, Seat } from '../../game/index.ts';
import { exchangeOver, other, pair, roundOver, rule, tell, tnOf, yielding } from '../../game/index.ts';
import { blowCheck, contest, higherTotal, ranks } from '../common/rolls.ts';
import { whyBlows } from '../common/wording.ts';
import {
  type CutChoices,
  choicesFor,
  declareBlow,
  mostRaises,
  plainOrPulled,
  winning,
  withVoid,
} from '../l5r/blows.ts';
import { heldAt } from '../l5r/circumstances.ts';
import { attacksOf } from '../l5r/formulas.ts';
import type { Context, Rule } from '../l5r/sheet.ts';
import * as l5r from '../l5r/wording.ts';
import { attacking, attackOf, damageOf, type Hit, initiativeOf, type Stances, tnToHit } from './formulas.ts';
import { hits } from './hits.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

/** It is `seat`'s turn in a round. */
interface Turn extends Stances {
  readonly seat: Seat;
}

/** Each round, one die plus Reflexes. A tie goes to Reflexes, and then to a die. */
export const initiative: Rule = rule('initiative', (duel) =>
  contest(
    pair((seat) => ({ attempt: () => initiativeOf(duel, seat) })),
    (faster) => (faster ? beginWith(faster) : initiativeTie()),
    { winner: (outcome) => higherTotal(outcome, ranks(duel, 'reflexes')) },
  ),
);

export const initiativeTie: Rule = rule('initiative-tie', () => ({
  kind: 'tie',
  secret: false,
  next: beginWith,
}));

function beginWith(faster: Seat): Next {
  return tell(told.faster(faster), stance({ seat: other(faster), faster, fullAttack: [] }));
}

/** The slower declares a stance first, and the faster attacks first. */
export const stance: Rule<Turn> = rule('stance', (duel, { seat, faster, fullAttack: before }) => {
  const choices = (['attack', 'full-attack'] as const).map((id): Choice => {
    const round = { faster, fullAttack: id === 'full-attack' ? [...before, seat] : before };
    return {
      id,
      meets: { stance: id },
      offer: say.takeStance(id, () => tnOf(tnToHit(duel, seat, attacking(other(seat), round)))),
      why: whyBlows,
      setsUpBlows: true,
      rolls: () => ({ own: attackOf(duel, seat, round) }),
      next: () =>
        tell(
          (id === 'attack' ? told.stance : told.fullAttack)(seat),
          (seat === faster ? attack : stance)({ seat: faster, ...round }),
        ),
    };
  });
  return {
    kind: 'choose',
    seat,
    topic: 'stance',
    ask: say.stance,
    choices: [...choices, yielding(duel, seat)],
  };
});

export const attack: Rule<Turn> = rule('attack', (duel, at) => {
  const { seat } = at;
  const most = (each: Declaration): number => mostRaises(duel, seat, attacking(seat, at, each));
  const cutting: CutChoices = {
    seat,
    ways: withVoid(duel, seat, 'attack', attacking(seat, at), most, plainOrPulled(duel)),
    offer: l5r.attack,
    attempt: (each) => attackOf(duel, seat, at, each),
    damage: (each) => damageOf(duel, hitOf(duel, at, each)),
  };
  return declareBlow(
    duel,
    seat,
    'attack',
    l5r.attacking(at.cuts),
    choicesFor(duel, cutting, (declared) => swing({ declared, ...at })),
  );
});

function hitOf(duel: Context, at: Turn, declared: Declaration): Hit {
  const { raises, tactics } = declared;
  return { striker: at.seat, raises, tactics, held: heldAt(duel, attacking(at.seat, at, declared)) };
}

export const swing: Rule<Turn & { declared: Declaration }> = rule('swing', (duel, at) => {
  const { seat, faster, fullAttack, declared, cuts = 0 } = at;
  const turnOver =
    seat === faster ? attack({ seat: other(seat), faster, fullAttack }) : roundOver({ start: initiative() });
  const after =
    cuts + 1 < attacksOf(duel, seat, attacking(seat, at, declared))
      ? attack({ seat, faster, fullAttack, cuts: cuts + 1 })
      : turnOver;
  const next = duel.terms === 'death' ? after : exchangeOver();
  const hit = (raises: number) => (): Next =>
    winning(duel, seat, hits({ landed: [hitOf(duel, at, { ...declared, raises })], credited: false, next }));
  return blowCheck('attack', attackOf(duel, seat, at, declared), hit(declared.raises), () => after, hit(0));
});
