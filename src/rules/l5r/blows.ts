import { listed } from '../../common/words.ts';
import type {
  Ask,
  Attempt,
  Choice,
  Contest,
  ContestSide,
  Damage,
  Declaration,
  Next,
  Offer,
  Pair,
  QuotedRolls,
  RollContext,
  RuleEvent,
  Seat,
  Step,
  Subject,
} from '../../game/index.ts';
import {
  exchangeOver,
  isWith,
  namesOf,
  pair,
  SEATS,
  startInvokedEffects,
  tell,
  withVerdict,
  yielding,
} from '../../game/index.ts';
import { declarations, PLAIN, type Tactic, type TacticChoice, waysOf } from '../common/raises.ts';
import { type Blow, told as blows } from '../common/wording.ts';
import { mayUseVoid, raisesAllowed } from './formulas.ts';
import type { Context } from './sheet.ts';
import { PULLED } from './tactics.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

/** What a duelist may declare on a strike or an attack, and the rolls that come of it. */
export interface CutChoices {
  readonly seat: Seat;
  readonly ways: readonly TacticChoice[];
  readonly offer: Offer;
  attempt(declared: Declaration): Attempt;
  damage(declared: Declaration): Attempt | undefined;
  bonus?(declared: Declaration): QuotedRolls['bonus'];
}

type Then = (declared: Declaration) => Next;

export function choicesFor(duel: Context, cutting: CutChoices, then: Then = () => exchangeOver()): Choice[] {
  const { seat, ways, offer, attempt, damage, bonus } = cutting;
  const rolls = (each: Declaration): QuotedRolls => ({
    own: attempt(each),
    damage: damage(each),
    bonus: bonus?.(each),
  });
  const next = (each: Declaration): Next =>
    tell(
      declared(seat, each),
      each.invokes ? startInvokedEffects(duel, { [seat]: each.invokes }, then(each)) : then(each),
    );
  return declarations({ ways, offer, why: say.whyCut, rolls, next });
}

/** The question before a blow. An ordinary samurai spends Void on it, and an attacker may yield instead. */
export function declareBlow(
  duel: Context,
  seat: Seat,
  blow: Blow,
  ask: Ask,
  cuts: readonly Choice[],
  usual: string = 'void',
): Step {
  const choices = blow === 'attack' ? cuts.concat(yielding(duel, seat)) : cuts;
  return { kind: 'choose', seat, topic: blow, purpose: 'cut', usual, ask, choices };
}

/** Two strikes at once. Both are declared and rolled before either takes effect. */
export function strikeTogether(
  duel: Context,
  cuttingOf: (seat: Seat) => CutChoices,
  next: (strikers: Seat[], declared: Pair<Declaration>) => Next,
): Step {
  const sides = pair((seat): ContestSide => {
    const cutting = cuttingOf(seat);
    const choices = choicesFor(duel, cutting);
    const shown = (each: Declaration): RuleEvent | null => declared(seat, each);
    return {
      declaring: { topic: 'strike', purpose: 'cut', usual: 'void', ask: say.clash, choices, shown },
      attempt: cutting.attempt,
    };
  });
  const rolled: Contest['next'] = ({ success }, each) => {
    const cut = (seat: Seat): RuleEvent => blows[success[seat] ? 'hit' : 'miss'](seat, { blow: 'strike' });
    const strikers = SEATS.filter((seat) => success[seat]);
    return tell(
      cut('a'),
      tell(
        cut('b'),
        startInvokedEffects(
          duel,
          pair((seat) => each[seat].invokes),
          next(strikers, each),
        ),
      ),
    );
  };
  return { kind: 'contest', sealed: true, countsSuccess: true, sides, next: rolled };
}

/** Raises buy only damage, so a touch has no use for them, and nor has a blow that is pulled. */
export function mostRaises(duel: Context, seat: Seat, at: RollContext): number {
  return duel.terms === 'touch' || isWith(at, PULLED)
    ? 0
    : raisesAllowed(duel, seat, at) + (at.freeRaises ?? 0);
}

export const PULLING: Tactic = { tactics: [PULLED], isRare: true, isForShow: true };

/** A plain cut, and where first blood wins, one whose damage keeps the lowest dice. */
export function plainOrPulled({ terms }: Context): readonly Tactic[] {
  return terms === 'first-blood' ? [...PLAIN, PULLING] : PLAIN;
}

/** Whether the striker may still choose the lowest dice, once they are seen. */
export function pullOf({ terms }: Context, hit: Pick<Declaration, 'tactics'>): Damage['pull'] {
  return isWith(hit, PULLED) ? undefined : terms === 'death' ? 'to-spare' : 'usual';
}

/** A plain roll is not worth telling of. */
export function declared(seat: Seat, { raises, point, invokes, tactics }: Declaration): RuleEvent | null {
  if (!raises && !point && !invokes && !tactics) return null;
  return told.declared(seat, {
    raises,
    point,
    ...(invokes && { effects: listed(namesOf(invokes)) }),
    ...(tactics && { tactics: tactics.join(', ') }),
  });
}

/** A Void point may be spent on the roll, and effects invoked. */
export function withVoid(
  duel: Context,
  seat: Seat,
  roll: Subject,
  at: RollContext = {},
  mostRaises?: (declared: Declaration) => number,
  tactics?: readonly Tactic[],
): TacticChoice[] {
  return waysOf(duel, seat, roll, { mayPay: mayUseVoid(duel, seat), ...at }, mostRaises, tactics);
}

/** Any hit wins a duel that is not to the death, if nothing has yet. */
export function winning(duel: Context, winner: Seat | null, next: Next): Next {
  return duel.terms === 'death' || duel.verdict ? next : withVerdict(winner, next);
}
