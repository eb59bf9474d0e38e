import type { Counter, Declaration, Next, Note, Phase, Seat, Soak, Step } from '../../game/index.ts';
import {
  canFight,
  eachAmount,
  isWith,
  numberOf,
  other,
  PLAINLY,
  rule,
  SEATS,
  unlessFallen,
} from '../../game/index.ts';
import { idOf, waysOf } from '../common/raises.ts';
import { pullOf } from '../l5r/blows.ts';
import { boosting } from '../l5r/boost.ts';
import { mayUseVoid } from '../l5r/formulas.ts';
import { creditOf } from '../l5r/lethality.ts';
import type { Context, Rule } from '../l5r/sheet.ts';
import { FEINT } from '../l5r/tactics.ts';
import { told as l5r } from '../l5r/wording.ts';
import { reductionOf, voidShield } from './armor.ts';
import { BOKKEN, damageOf, type LandedCut, practiceSword } from './damage.ts';
import { FEINT_BONUS } from './maneuvers.ts';
import { maySpend, noteVoidSpent } from './void-spent.ts';
import * as say from './wording.ts';

/** Blows on their way to becoming wounds, and where the duel goes if both can still fight. */
interface Hits {
  readonly landed: readonly LandedCut[];
  /** The strikers who have earned the free Raises of Lethality. */
  readonly credited?: readonly Seat[];
  readonly next: Phase;
}

interface OneHit extends Hits {
  readonly hit: LandedCut;
}

/** The wounds of a blow whose condition is shaken off by a roll against them. */
export const LAST_WOUNDS: Counter = {
  key: 'last-wounds',
  ...eachAmount(100),
  seenBy: 'everyone',
  lastsARound: true,
  isShared: true,
};
const NOTING: Note = { counter: LAST_WOUNDS.key, amount: (wounds) => Math.min(LAST_WOUNDS.max, wounds) };

export const credit: Rule<{ next: Phase & { hit: LandedCut } }> = creditOf((duel, hit: LandedCut) =>
  damageOf(duel, hit),
);

export const hits: Rule<Hits> = rule('hits', (duel, { landed: [hit, ...landed], credited, next }) => {
  // What follows a winning cut is played out, for as long as both stand.
  if (!hit) return SEATS.every((seat) => canFight(duel, seat)) ? next : unlessFallen(duel, next);
  const one = { hit, landed, credited, next };
  return credited?.includes(hit.striker) ? credit({ next: boost(one) }) : boosted(duel, one);
});

export const boost: Rule<OneHit> = rule('boost', boosted);

/** Void on damage is the katana's own rule, and takes the round's point. */
function boosted(duel: Context, { hit, landed, credited, next }: OneHit): Step | Next {
  if (duel.terms === 'touch') return hits({ landed, credited, next });
  const seat = hit.striker;
  const roll = (declared: Declaration): Next =>
    noteVoidSpent(duel, seat, declared, damage({ hit, declared, landed, credited, next }));
  const isUnspent = !practiceSword(duel) && maySpend(duel, seat);
  const ways = waysOf(duel, seat, 'damage', { mayPay: isUnspent && mayUseVoid(duel, seat), held: hit.held });
  if (!isUnspent && ways.length < 2) return roll(PLAINLY);
  return boosting(duel, seat, ways, (declared) => earned(duel, hit, declared), roll);
}

function earned(duel: Context, hit: LandedCut, declared: Declaration): ReturnType<typeof damageOf> {
  return damageOf(duel, hit, declared, isWith(hit, FEINT) ? duel.level('a', FEINT_BONUS.key).from : 0);
}

/** Reduction comes off the damage. */
export const damage: Rule<OneHit & { declared: Declaration }> = rule('damage', (duel, at) => {
  const { hit, declared, landed, credited, next } = at;
  const seat = other(hit.striker);
  return {
    kind: 'damage',
    attempt: earned(duel, hit, declared),
    wounds: 'wounds',
    reduction: reductionOf(
      duel,
      seat,
      { by: hit.striker, invokes: declared.invokes, held: hit.held },
      practiceSword(duel) === BOKKEN.id ? 2 : 1,
    ),
    notes: hit.isNoted ? NOTING : undefined,
    pull: pullOf(duel, hit),
    soak: soakOf(duel, seat, at),
    told: (amount) => l5r.wounds(seat, { amount }),
    next: hits({ landed, credited, next }),
  };
});

/** Having seen the damage, its target may spend the round's Void point to take 10 off, or invoke an effect. */
function soakOf(
  duel: Context,
  seat: Seat,
  { hit: { held }, landed, credited, next }: OneHit,
): Soak | undefined {
  const isUnspent = maySpend(duel, seat);
  const shield = isUnspent ? voidShield(duel, seat, 'void-wounds') : 0;
  const paying = waysOf(duel, seat, 'soak', { mayPay: shield > 0, held }).slice(1);
  if (!isUnspent && !paying.length) return undefined;
  const ways = paying.map((declared) => {
    const { point, invokes } = declared;
    return {
      id: idOf(declared),
      costsPoint: point,
      invokes,
      by: (point ? shield : 0) + numberOf(duel, seat, 'soak', 0, { by: seat, invokes, held }),
      told: say.shielded(seat, declared),
      next: noteVoidSpent(duel, seat, declared, hits({ landed, credited, next })),
    };
  });
  return { topic: 'shield', keep: 'plain', ways, ask: say.shield(shield), offer: say.shieldWith };
}
