import { range } from '../../common/lists.ts';
import { pool } from '../../dice/pool.ts';
import type { Choice, Declaration, Next, Phase, Roll, Seat, Step } from '../../game/index.ts';
import {
  adjust,
  assign,
  canFight,
  declaredDice,
  deedOf,
  end,
  exchangeOver,
  noteRecent,
  other,
  pair,
  rollWithEffects,
  rule,
  SEATS,
  tell,
  unlessFallen,
  withVerdict,
} from '../../game/index.ts';
import { damageOf, dramaticWoundsFor, withDramaDice, woundCheckRoll } from './formulas.ts';
import { actionsLeft, givingUp, losingTheRound, RISEN } from './openings.ts';
import { type Context, DRAMATIC_WOUNDS, FLESH_WOUNDS, type Rule } from './sheet.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

/** A blow that has landed, and where the duel goes if that does not end it. */
interface Landed {
  readonly striker: Seat;
  readonly ifScratched: Phase;
  readonly ifWounded: Phase;
}

interface Hit extends Landed, Pick<Declaration, 'raises' | 'tactics'> {
  readonly focuses: number;
}

export function land(duel: Context, hit: Hit): Next {
  return duel.terms === 'touch' ? end(hit.striker) : damage(hit);
}

export const damage: Rule<Hit> = rule('damage', (duel, { striker, ifScratched, ifWounded, ...earned }) => {
  const mayBrace = duel.stage === 'fight' && deedOf(duel, other(striker), 'actions-for-wounds');
  return {
    kind: 'damage',
    attempt: damageOf(duel, striker, earned.focuses, earned.raises, earned.tactics),
    wounds: FLESH_WOUNDS.key,
    told: (amount) => told.wounds(other(striker), { amount }),
    next: (mayBrace ? bracing : woundCheck)({ striker, ifScratched, ifWounded }),
  };
});

/** A technique lets its owner give up actions, each for one more die on the Wound Check. */
export const bracing: Rule<Landed> = rule('bracing', (duel, { striker, ifScratched, ifWounded }) => {
  const seat = other(striker);
  const choices = range(0, actionsLeft(duel, seat)).map(
    (given): Choice => ({
      id: given ? `give-${given}` : 'plain',
      offer: say.giveUp(given),
      rolls: () => ({ own: { seat, roll: checkRoll(duel, seat, given) } }),
      next: () =>
        givingUp(duel, seat, given, woundCheck({ striker, ifScratched, ifWounded, ...(given && { given }) })),
    }),
  );
  return { kind: 'choose', seat, topic: 'brace', ask: say.bracing, choices };
});

function checkRoll(duel: Context, seat: Seat, given: number): Roll {
  const roll = woundCheckRoll(duel.sheets[seat]);
  const added = declaredDice(deedOf(duel, seat, 'actions-for-wounds')?.name ?? '', pool(given, given));
  return rollWithEffects(duel, seat, 'wound-check', { ...roll, sources: [...roll.sources, ...added] });
}

/** Brawn against all the Flesh Wounds. First blood is a Dramatic Wound. */
export const woundCheck: Rule<Landed & { given?: number }> = rule(
  'wound-check',
  (duel, { striker, ifScratched, ifWounded, given = 0 }) => {
    const seat = other(striker);
    const after =
      duel.terms === 'death'
        ? assign(
            seat,
            RISEN.key,
            0,
            wounded({ seat, next: ifWounded, losesReply: ifScratched.name !== ifWounded.name }),
          )
        : withVerdict(striker, wounded({ seat, next: exchangeOver(), losesReply: false }));
    const noted = (next: Next): Next =>
      noteRecent(
        duel,
        pair((each) => (each === striker ? { 'has-hit': true } : {})),
        next,
      );
    const taken = dramaticWoundsFor(duel, seat);
    return {
      kind: 'wound-check',
      attempt: withDramaDice({ seat, roll: checkRoll(duel, seat, given) }, 'wound', (scene, total, tn) =>
        say.ifWoundCheckStops(scene, taken(tn - total)),
      ),
      wounds: FLESH_WOUNDS.key,
      graver: DRAMATIC_WOUNDS.key,
      taken,
      passed: noted(tell(told.scratch(seat), ifScratched)),
      failed: (taken) => noted(tell(told.dramaticWound(seat, { taken }), after)),
    };
  },
);

interface Wounded {
  readonly seat: Seat;
  readonly next: Phase;
  readonly losesReply: boolean;
  /** The striker has had his say, and so have these of the fallen. */
  readonly isTraded?: boolean;
  readonly stayDown?: readonly Seat[];
}

export const wounded: Rule<Wounded> = rule('wounded', (duel, at) => {
  const { seat, next, losesReply, isTraded, stayDown = [] } = at;
  const effect = duel.terms === 'death' && !isTraded && deedOf(duel, other(seat), 'trade-wounds')?.name;
  if (effect && duel.standing(seat).fights) return trading(at, effect);
  const mayRise = (each: Seat): boolean =>
    duel.stage === 'fight' &&
    duel.terms === 'death' &&
    duel.sheets[each].kind === 'hero' &&
    !stayDown.includes(each);
  const fallen = SEATS.find((each) => mayRise(each) && !canFight(duel, each));
  return fallen
    ? rising(duel, at, fallen)
    : unlessFallen(duel, tell(losesReply ? told.noReply(seat) : null, next));
});

/** A technique lets the striker take a Dramatic Wound, to deal one more. */
function trading(at: Wounded, effect: string): Step {
  const seat = other(at.seat);
  const next = wounded({ ...at, isTraded: true });
  const traded = SEATS.reduce(
    (rest: Next, each) => adjust(each, DRAMATIC_WOUNDS.key, 1, rest),
    assign(
      seat,
      RISEN.key,
      0,
      tell(told.traded(seat, { effect }), tell(told.worse(seat), tell(told.worse(at.seat), next))),
    ),
  );
  const choices = [
    { id: 'plain', offer: say.noTrade, next: () => next },
    { id: 'trade', offer: say.trade(effect), next: () => traded },
  ];
  return { kind: 'choose', seat, topic: 'trade', ask: say.mayTrade(effect), choices };
}

/** In the ordinary fight a Drama Die wakes a hero, who loses the rest of the round. */
function rising(duel: Context, at: Wounded, seat: Seat): Step {
  const onward = { ...at, isTraded: true };
  const choices = [
    {
      id: 'stay-down',
      offer: say.stayDown(!canFight(duel, other(seat))),
      next: () => wounded({ ...onward, stayDown: [...(at.stayDown ?? []), seat] }),
    },
    {
      id: 'rise',
      costsPoint: true,
      offer: say.rise,
      next: () => assign(seat, RISEN.key, 1, losingTheRound(seat, tell(told.rises(seat), wounded(onward)))),
    },
  ];
  return { kind: 'choose', seat, topic: 'rise', purpose: 'wound', usual: 'rise', ask: say.mayRise, choices };
}
