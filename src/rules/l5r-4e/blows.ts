import type { Choice, Declaration, Next, Phase, RollContext, Seat } from '../../game/index.ts';
import {
  deedOf,
  isWith,
  matters,
  noteRecent,
  other,
  PLAINLY,
  pair,
  rule,
  startHitEffects,
  tell,
} from '../../game/index.ts';
import { type Tactic, waysOf } from '../common/raises.ts';
import { blowCheck } from '../common/rolls.ts';
import { invoked } from '../common/wording.ts';
import { type CutChoices, mostRaises, winning } from '../l5r/blows.ts';
import { mayUseVoid } from '../l5r/formulas.ts';
import { LETHALITY, slaying, strikeKills } from '../l5r/lethality.ts';
import type { Context, Rule } from '../l5r/sheet.ts';
import { CENTER_ON_DAMAGE, EXTRA_ATTACK, FEINT } from '../l5r/tactics.ts';
import * as l5r from '../l5r/wording.ts';
import { wrestling } from './contests.ts';
import { damageOf, hitOf } from './damage.ts';
import { blowOf, type Cut, cutBy, skillFor } from './formulas.ts';
import { hits } from './hits.ts';
import { feinting, maneuverRaises } from './maneuvers.ts';
import { centerBonusOf, type Stance, spendCenterBonus } from './stances.ts';
import { maySpend, noteVoidSpent } from './void-spent.ts';
import * as say from './wording.ts';

/** `stanceIn` gives the stance that is taken with each declaration, where that is still open. */
export function cutting(
  duel: Context,
  cut: Cut,
  tactics: readonly Tactic[],
  stanceIn: (declared: Declaration) => Stance | undefined = () => undefined,
): CutChoices {
  const { seat, blow } = cut;
  const kills = blow === 'strike' && strikeKills(duel);
  const most = (declared: Declaration): number => {
    const at = cutBy(cut, declared, stanceIn(declared));
    const left =
      (skillFor(duel, seat, at) && !kills ? mostRaises(duel, seat, at) : 0) - maneuverRaises(duel, seat, at);
    return isWith(declared, EXTRA_ATTACK) ? Math.min(0, left) : left;
  };
  const mayPay = maySpend(duel, seat) && mayUseVoid(duel, seat);
  return {
    seat,
    ways: waysOf(duel, seat, blow, { mayPay, ...cutBy(cut) }, most, tactics),
    offer: kills ? l5r.killingCut : blow === 'strike' ? say.cut : say.attack,
    attempt: (each) => blowOf(duel, cut, each, stanceIn(each)),
    damage: (each) => (kills ? undefined : damageOf(duel, hitOf(duel, cutBy(cut, each, stanceIn(each))))),
    bonus: (each) => (isWith(each, FEINT) ? feinting(duel, seat).amount : undefined),
  };
}

type Made = RollContext & { readonly by: Seat };

/** Where these blows lead, once they have hit. */
export function landing(duel: Context, blows: readonly Made[], winner: Seat | null, next: Phase): Next {
  const areStrikes = blows.every(({ skill }) => skill === 'iaijutsu');
  if (areStrikes && strikeKills(duel)) return slaying({ struck: blows.map(({ by }) => other(by)), dead: [] });
  const credited =
    areStrikes && duel.options.includes(LETHALITY.id)
      ? blows.flatMap((at) => (skillFor(duel, at.by, at) ? at.by : []))
      : undefined;
  const wounding = hits({ landed: blows.map((at) => hitOf(duel, at)), credited, next });
  return duel.terms === 'death' ? startHitEffects(duel, blows, wounding) : winning(duel, winner, wounding);
}

const FOLLOWED = ['has-attacked', 'attacked', 'attacked-last-round', 'raised-against'] as const;

/** Some effects wait on who has cut at whom. A duelist's last cut of a turn closes what had been done to him. */
export function remembering(duel: Context, cuts: readonly Made[], isLast: boolean, next: Next): Next {
  if (!FOLLOWED.some((each) => matters(duel, 'a', each) || matters(duel, 'b', each))) return next;
  const changes = pair((seat) => {
    const [own, foes] = [seat, other(seat)].map((each) => cuts.find(({ by }) => by === each));
    const hasRaised =
      foes && (foes.raises ?? 0) + maneuverRaises(duel, foes.by, foes) > (foes.freeRaises ?? 0);
    return {
      ...(own && { 'has-attacked': true }),
      ...(own && isLast && { attacked: false, 'raised-against': false }),
      ...(foes && { attacked: true, 'attacked-last-round': true }),
      ...(hasRaised && { 'raised-against': true }),
    };
  });
  return noteRecent(duel, changes, next);
}

/** A cut that has been declared, and where the duel goes from it. */
interface Swing {
  readonly cut: Cut;
  readonly declared: Declaration;
  readonly ifHit: Phase;
  readonly ifMissed: Phase;
  /** No other is to come in the same turn. */
  readonly isLast: boolean;
  /** The foe has had it rolled again. */
  readonly isSecond?: boolean;
}

export const swing: Rule<Swing> = rule('swing', (duel, at) => {
  const { cut, declared, ifMissed, isSecond } = at;
  const { seat, blow } = cut;
  const hit = (made: Declaration) => (): Next =>
    !isSecond && deedOf(duel, other(seat), 'force-reroll', cutBy(cut, made))
      ? forcing({ swing: at, made })
      : landed(duel, at, made);
  const miss = (): Next => settled(duel, at, isWith(declared, CENTER_ON_DAMAGE), ifMissed);
  const unraised = {
    ...declared,
    raises: 0,
    tactics: declared.tactics?.filter((each) => each === CENTER_ON_DAMAGE),
  };
  const check = blowCheck(blow, blowOf(duel, cut, declared), hit(declared), miss, hit(unraised));
  return isWith(declared, FEINT) ? { ...check, notes: feinting(duel, seat) } : check;
});

/** A cut uses up Center Stance's bonus, unless that was kept for damage that never came. */
function settled(duel: Context, { cut, declared, isLast }: Swing, isKept: boolean, next: Next): Next {
  const onward = remembering(duel, [cutBy(cut, declared)], isLast, next);
  const isUsed = cut.blow === 'attack' && (isLast || !isKept) && centerBonusOf(duel, cut.seat) === 'held';
  return isUsed ? spendCenterBonus(duel, cut.seat, onward) : onward;
}

function landed(duel: Context, at: Swing, made: Declaration): Next {
  const { cut, declared, ifHit, ifMissed } = at;
  const isCheated = isWith(declared, EXTRA_ATTACK) && !isWith(made, EXTRA_ATTACK);
  const next = landing(
    duel,
    [cutBy(cut, made)],
    cut.seat,
    wrestling(cut.seat, made, isCheated ? ifMissed : ifHit),
  );
  return duel.terms === 'death' ? settled(duel, at, false, next) : next;
}

/** A target with the effect for it may have a cut that has hit rolled again. */
export const forcing: Rule<{ swing: Swing; made: Declaration }> = rule(
  'forcing',
  (duel, { swing: at, made }) => {
    const seat = other(at.cut.seat);
    const effect = deedOf(duel, seat, 'force-reroll', cutBy(at.cut, made))?.name ?? '';
    const declared = { ...PLAINLY, invokes: [effect] };
    const choices: Choice[] = [
      { id: 'endure', offer: say.takeTheBlow, next: () => landed(duel, at, made) },
      {
        id: 'force-reroll',
        invokes: declared.invokes,
        offer: say.forceReroll(effect),
        next: () =>
          tell(
            invoked(seat, declared),
            noteVoidSpent(duel, seat, declared, swing({ ...at, isSecond: true })),
          ),
      },
    ];
    return {
      kind: 'choose',
      seat,
      topic: 'force-reroll',
      usual: 'force-reroll',
      ask: say.mayCallOn(effect),
      choices,
    };
  },
);
