import { slug } from '../../common/words.ts';
import type { Declaration, Next, OfferedOption, Pair, Phase, RuleEvent, Seat } from '../../game/index.ts';
import {
  assign,
  invocable,
  isWith,
  other,
  PLAINLY,
  pair,
  SEATS,
  startInvokedEffects,
  tnOf,
} from '../../game/index.ts';
import type { TacticChoice } from '../common/raises.ts';
import { whyBlows } from '../common/wording.ts';
import { declared as shownAs } from '../l5r/blows.ts';
import type { Context } from '../l5r/sheet.ts';
import { CUT_BACK, ON_INITIATIVE } from '../l5r/tactics.ts';
import { armorTn, voidShield } from './armor.ts';
import { cutBy } from './formulas.ts';
import { orderMatters, shifting, shiftOf } from './initiative.ts';
import type { Stance } from './stances.ts';
import { GUARDED, noteVoidSpent } from './void-spent.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

// What is declared as a round starts: its Void point for Armor TN or for initiative, and the effects that are called then.

function mayShift(duel: Context, seat: Seat): boolean {
  return (duel.stage === 'fight' || orderMatters(duel)) && voidShield(duel, seat, 'void-armor') > 0;
}

/** These ways to roll, and each that is free again with the round's Void point on initiative. */
export function orInitiative(
  duel: Context,
  seat: Seat,
  ways: readonly TacticChoice[],
): readonly TacticChoice[] {
  if (!mayShift(duel, seat)) return ways;
  const free = ways.filter(({ point }) => !point);
  return [...ways, ...free.map((way) => ({ ...way, point: true, tactics: [ON_INITIATIVE], isRare: true }))];
}

/** `stance` is for one that is declared with it. */
export function waysToReady(duel: Context, seat: Seat, stance?: Stance): OfferedOption[] {
  const blow = duel.stage === 'fight' ? 'attack' : 'strike';
  const at = { ...cutBy({ seat: other(seat), blow }), stances: stance && { [seat]: stance } };
  const spends = [
    { id: 'no-guard', costsPoint: false },
    ...(voidShield(duel, seat, 'void-armor') ? [{ id: 'guard', costsPoint: true }] : []),
    ...(mayShift(duel, seat)
      ? [{ id: 'initiative', costsPoint: true, tactics: [ON_INITIATIVE], isRare: true }]
      : []),
  ];
  return [undefined, ...invocable(duel, seat, 'round', { by: seat })].flatMap((invokes) =>
    spends.map((spend) => ({
      ...spend,
      id: [spend.id, ...(invokes ?? []).map(slug)].join('+'),
      invokes,
      offer: say.readyWith(() => tnOf(armorTn(duel, seat, at, spend.id === 'guard'))),
      why: whyBlows,
      setsUpBlows: true,
    })),
  );
}

export function isGuarding(declared: Declaration): boolean {
  return declared.point && !isWith(declared, ON_INITIATIVE);
}

/** What everyone is told of a declaration, apart from any stance. */
export function readinessOf(duel: Context, seat: Seat, declared: Declaration): RuleEvent | null {
  const { point, invokes } = declared;
  const cutsBack = isWith(declared, CUT_BACK);
  if (!point) return cutsBack ? told.cutsBack(seat) : shownAs(seat, { ...PLAINLY, invokes });
  const by = isGuarding(declared) ? voidShield(duel, seat, 'void-armor') : 0;
  return told.guarded(seat, {
    by,
    ...(invokes && { effects: invokes.join(', ') }),
    ...(cutsBack && { cutsBack }),
  });
}

/** Pays for what each has declared, and sets it going. Initiative is left to `hastening`. */
export function readied(duel: Context, declared: Partial<Pair<Declaration>>, next: Next): Next {
  const started = startInvokedEffects(
    duel,
    pair((seat) => declared[seat]?.invokes),
    next,
  );
  return SEATS.reduce((rest, seat) => {
    const own = declared[seat] ?? PLAINLY;
    return noteVoidSpent(duel, seat, own, isGuarding(own) ? assign(seat, GUARDED.key, 1, rest) : rest);
  }, started);
}

/** What A gains on B by Void on initiative. */
export function shiftBy(declared: Partial<Pair<Declaration>>): number {
  return shiftOf((seat) => declared[seat]?.point === true && isWith(declared[seat], ON_INITIATIVE));
}

export function hastening(declared: Partial<Pair<Declaration>>, next: Phase): Next {
  return shifting(shiftBy(declared), say.BY_VOID, next);
}
