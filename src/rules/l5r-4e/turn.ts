import type { Choice, Declaration, Next, Phase, RunningEffect, Seat } from '../../game/index.ts';
import {
  assign,
  deedOf,
  endEffects,
  fallen,
  isWith,
  notice,
  other,
  PLAINLY,
  rule,
  sumOf,
  tell,
  tnOf,
} from '../../game/index.ts';
import { PLAIN, type Tactic } from '../common/raises.ts';
import { choicesFor, declareBlow } from '../l5r/blows.ts';
import { attacksOf, mayUseVoid } from '../l5r/formulas.ts';
import type { Context, Rule } from '../l5r/sheet.ts';
import { CENTER, EXTRA_ATTACK, FULL_ATTACK, WAIT } from '../l5r/tactics.ts';
import * as l5r from '../l5r/wording.ts';
import { armorTn } from './armor.ts';
import { cutting, swing } from './blows.ts';
import { fightsOn, roundEnd } from './fight.ts';
import { type Cut, cutBy, defenseOf, hasCenterFor } from './formulas.ts';
import { tacticsOf } from './maneuvers.ts';
import {
  centerBonusOf,
  DISARMED,
  FULL_DEFENSE,
  has,
  PRONE,
  STANCES,
  type Stance,
  spendCenterBonus,
  stanceOf,
  stancesOpenTo,
  sufferedBy,
  takeStance,
} from './stances.ts';
import { maySpend, noteVoidSpent } from './void-spent.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

/** It is `seat`'s turn, which is one Complex Action or two Simple ones. */
interface Turn {
  readonly seat: Seat;
  /** The other's is still to come, and if the other has waited, nobody may wait again. */
  readonly isFirst: boolean;
  readonly hasWaited?: boolean;
  /** Both stances for this round were declared before it. */
  readonly isSet?: boolean;
}

interface Acting extends Turn {
  /** The stances that may still be taken. With none, the duelist keeps the one that he is in. */
  readonly open: readonly Stance[];
  readonly cuts?: number;
  /** How many attacks more than usual the turn has: one fewer after a Simple Action, and one more after an Extra Attack. */
  readonly more?: number;
  readonly hasExtra?: boolean;
  /** What the last Full Defense gave, for one who may keep it. */
  readonly kept?: number;
}

const KEEPS_ITS_ROLL = 3;
const ACTS_IN_FULL_DEFENSE = 7;

function turnOver({ seat, isFirst, isSet }: Turn): Phase {
  return isFirst ? turn({ seat: other(seat), isFirst: false, isSet }) : roundEnd();
}

/** What lasted until this turn ends with it. One who is Stunned loses it, and so does one who is Down. */
export const turn: Rule<Turn> = rule('turn', (duel, { seat, isFirst, hasWaited, isSet }) => {
  const at = { seat, isFirst, hasWaited, isSet };
  const lapsing = (next: Next): Next =>
    endEffects(duel, (each: RunningEffect) => each.seat === seat && each.lasts === 'turn', next);
  const effect = sufferedBy(duel, seat, 'stun');
  const isDown = !duel.standing(seat).fights && !fightsOn(duel, seat);
  if (effect || isDown) {
    const lost = tell(effect ? told.stunned(seat, { effect }) : null, turnOver(at));
    return lapsing(takeStance(seat, 'attack', assign(seat, FULL_DEFENSE.key, 0, lost)));
  }
  return lapsing(notice(seat, 'reflexes', isSet ? acting({ ...at, open: [] }) : declaring(at)));
});

export const declaring: Rule<Turn> = rule('declaring', (duel, { seat, isFirst, hasWaited }) => {
  const at = { seat, isFirst, hasWaited, open: stancesOpenTo(duel, seat) };
  const last = duel.level(seat, FULL_DEFENSE.key).from;
  if (!last) return acting(at);
  const mayKeep = (duel.sheets[seat].defense ?? 0) >= KEEPS_ITS_ROLL;
  return assign(seat, FULL_DEFENSE.key, 0, acting(mayKeep ? { ...at, kept: last } : at));
});

const ATTACKING: Partial<Record<Stance, Tactic>> = {
  attack: { meets: { stance: 'attack' } },
  'full-attack': { tactics: [FULL_ATTACK], meets: { stance: 'full-attack' } },
  center: { tactics: [CENTER] },
};

function stanceIn(declared: Declaration): Stance {
  return isWith(declared, FULL_ATTACK) ? 'full-attack' : isWith(declared, CENTER) ? 'center' : 'attack';
}

/** A stance is declared with the first thing that is done in it. */
export const acting: Rule<Acting> = rule('acting', (duel, at) => {
  const { seat, open, cuts } = at;
  const attacks = has(duel, seat, DISARMED) ? [] : attacksAt(duel, at);
  const others = cuts ? [] : [...recoveries(duel, at), ...guards(duel, at)];
  if (!open.length && !attacks.length && !others.length) return turnOver(at);
  const waits =
    at.isFirst && !at.hasWaited && !cuts && !at.more && at.kept === undefined ? [waiting(at)] : [];
  const usual = others.find(({ isRare }) => !isRare)?.id;
  const ask = open.length || !attacks.length ? say.turn : l5r.attacking(cuts);
  return declareBlow(duel, seat, 'attack', ask, [...attacks, ...others, ...waits], usual);
});

function attacksAt(duel: Context, at: Acting): Choice[] {
  const { seat, open, cuts, more = 0, hasExtra } = at;
  const cut: Cut = { seat, blow: 'attack', cuts };
  const mayAttackIn = (stance: Stance): boolean =>
    stance in ATTACKING &&
    (stance !== 'center' || deedOf(duel, seat, 'center-in-fight') !== undefined) &&
    !sufferedBy(duel, seat, 'daze') &&
    (cuts !== undefined || attacksIn(duel, cut, PLAINLY, stance) + more > 0);
  const tactics = (open.length ? open : [stanceOf(duel, seat)]).filter(mayAttackIn).flatMap((stance) => {
    const named = (open.length ? ATTACKING[stance] : PLAIN[0]) ?? {};
    return tacticsOf(
      duel.terms,
      named,
      hasCenterFor(duel, seat, 'attack', cutBy(cut, PLAINLY, stance)),
      !hasExtra,
    );
  });
  const stanceFor = (declared: Declaration): Stance =>
    open.length ? stanceIn(declared) : stanceOf(duel, seat);
  const { isFirst, isSet } = at;
  return choicesFor(duel, cutting(duel, cut, tactics, stanceFor), (declared) => {
    const [stance, made] = [stanceFor(declared), (cuts ?? 0) + 1];
    const again = (extra: boolean): Phase =>
      acting({
        seat,
        isFirst,
        isSet,
        open: [],
        cuts: made,
        more: more + Number(extra),
        hasExtra: hasExtra || extra,
      });
    const isLast = made >= attacksIn(duel, cut, declared, stance) + more;
    const ifMissed = isLast ? turnOver(at) : again(false);
    const ifHit =
      duel.terms !== 'death'
        ? fallen({ doomed: [] })
        : isWith(declared, EXTRA_ATTACK)
          ? again(true)
          : ifMissed;
    const next = noteVoidSpent(duel, seat, declared, swing({ cut, declared, ifHit, ifMissed, isLast }));
    return open.length ? takeStance(seat, stance, next) : next;
  });
}

/** Center Stance allows one attack, however many the duelist has. */
function attacksIn(duel: Context, cut: Cut, declared: Declaration, stance: Stance): number {
  return stance === 'center' ? 1 : attacksOf(duel, cut.seat, cutBy(cut, declared, stance));
}

/** Standing up and taking up a sword are a Simple Action each. One who has no attack left for it does both, in Defense. */
function recoveries(duel: Context, at: Acting): Choice[] {
  const { seat, isFirst, isSet, open, more } = at;
  const [isProne, isDisarmed] = [has(duel, seat, PRONE), has(duel, seat, DISARMED)];
  if (more || (!isProne && !isDisarmed)) return [];
  const standing = (next: Next): Next =>
    isProne ? assign(seat, PRONE.key, 0, tell(told.stands(seat), next)) : next;
  const arming = (next: Next): Next =>
    isDisarmed ? assign(seat, DISARMED.key, 0, tell(told.rearms(seat), next)) : next;
  const cut: Cut = { seat, blow: 'attack' };
  const then = open.filter((stance) => stance in ATTACKING && attacksIn(duel, cut, PLAINLY, stance) > 1);
  const mayAttack = open.length ? then.length > 0 : attacksIn(duel, cut, PLAINLY, stanceOf(duel, seat)) > 1;
  const attack = acting({ seat, isFirst, isSet, open: then, more: -1 });
  const onGuard = open.length
    ? takeStance(seat, 'defense', tell(told.stance(seat, { stance: 'defense' }), turnOver(at)))
    : turnOver(at);
  return [
    ...(mayAttack
      ? [
          {
            id: 'recover-attack',
            offer: say.recover(isProne && !isDisarmed, isDisarmed, null),
            next: () => (isDisarmed ? arming : standing)(attack),
          },
        ]
      : []),
    {
      id: 'recover',
      offer: say.recover(isProne, isDisarmed, open.length ? tnIn(duel, seat, 'defense') : undefined),
      next: () => standing(arming(onGuard)),
    },
  ];
}

function tnIn(duel: Context, seat: Seat, stance: Stance): () => number {
  return () =>
    tnOf(
      armorTn(duel, seat, { ...cutBy({ seat: other(seat), blow: 'attack' }), stances: { [seat]: stance } }),
    );
}

/** The stances in which no attack is made. */
function guards(duel: Context, at: Acting): Choice[] {
  const { seat, open, kept } = at;
  const isRare = open.includes('attack');
  const over = turnOver(at);
  const isHampered = has(duel, seat, PRONE) || has(duel, seat, DISARMED);
  const rearms = has(duel, seat, DISARMED) && (duel.sheets[seat].defense ?? 0) >= ACTS_IN_FULL_DEFENSE;
  const choice = (stance: Stance, id: string, offer: Choice['offer'], next: Next): Choice => ({
    id,
    offer,
    isRare,
    tactics: [STANCES[stance]],
    next: () =>
      takeStance(
        seat,
        stance,
        tell(
          told.stance(seat, { stance }),
          rearms && stance === 'full-defense'
            ? assign(seat, DISARMED.key, 0, tell(told.rearms(seat), next))
            : next,
        ),
      ),
  });
  const rolling = (point: boolean): Choice => ({
    ...choice(
      'full-defense',
      point ? 'full-defense-void' : 'full-defense',
      say.fullDefense,
      noteVoidSpent(duel, seat, { point }, defending({ seat, point, next: over })),
    ),
    costsPoint: point,
    rolls: () => ({ own: defenseOf(duel, seat, point) }),
  });
  const mayPay = maySpend(duel, seat) && mayUseVoid(duel, seat);
  return [
    ...(open.includes('defense') && !isHampered
      ? [choice('defense', 'defense', say.defense(tnIn(duel, seat, 'defense')), over)]
      : []),
    ...(open.includes('full-defense') ? [rolling(false), ...(mayPay ? [rolling(true)] : [])] : []),
    ...(open.includes('full-defense') && kept
      ? [
          choice(
            'full-defense',
            'full-defense-kept',
            say.keepDefense(kept),
            assign(seat, FULL_DEFENSE.key, kept, over),
          ),
        ]
      : []),
    ...(open.includes('center') && !at.more ? [choice('center', 'center', say.center, over)] : []),
  ];
}

function waiting({ seat, isSet }: Turn): Choice {
  return {
    id: 'wait',
    offer: say.wait,
    isRare: true,
    tactics: [WAIT],
    next: () => tell(told.waits(seat), turn({ seat: other(seat), isFirst: true, hasWaited: true, isSet })),
  };
}

/** Half the total, rounded up, goes on Armor TN. */
export const defending: Rule<{ seat: Seat; point: boolean; next: Phase }> = rule(
  'defending',
  (duel, { seat, point, next }) => {
    const attempt = defenseOf(duel, seat, point);
    const less = sumOf(attempt.handicap);
    const rolled = tell(
      told.defended(seat),
      centerBonusOf(duel, seat) === 'held' ? spendCenterBonus(duel, seat, next) : next,
    );
    return {
      kind: 'check',
      attempt,
      higherIsBetter: true,
      notes: {
        counter: FULL_DEFENSE.key,
        amount: (total) => Math.max(0, Math.min(FULL_DEFENSE.max, Math.ceil((total - less) / 2))),
      },
      success: () => rolled,
      failure: () => rolled,
    };
  },
);
