import { type Check, conclude, poolFor, tnFor } from '../../game/check.ts';
import { other, type Seat } from '../../game/seat.ts';
import { sheetOf } from '../../referee/scene.ts';
import { tellBlow } from '../blows.ts';
import { type Declaring, declaredBy } from '../l5r/declare.ts';
import { hitLeadsTo } from '../l5r/wounds.ts';
import { armorTn, attackRoll, blowTarget, damageRoll, mostRaises, strikeRoll } from './formulas.ts';
import { afterSpending, type Duel, footingOf, type Hit, hitBy, type Round } from './phases.ts';

/** An iaijutsu strike, or an attack in the ordinary fight. They differ only in their dice. */
export interface Blow {
  readonly kind: 'strike' | 'attack';
  readonly seat: Seat;
  readonly round: Round;
  /** Free Raises that lower the TN, and those that add damage dice. */
  readonly eased?: number;
  readonly freeDice?: number;
}

export function blowCheck(
  duel: Duel,
  { kind, seat, round, eased = 0 }: Blow,
  point: boolean = declaredBy(duel, seat).point,
): Check {
  const [sheet, foe] = [sheetOf(duel, seat), other(seat)];
  const { initiative } = duel.state;
  return {
    seat,
    roll: (kind === 'strike' ? strikeRoll : attackRoll)(sheet, point, footingOf(round, initiative, seat)),
    target: blowTarget(sheet, armorTn(sheetOf(duel, foe), footingOf(round, initiative, foe), kind), eased),
  };
}

export function blowLeadsTo(
  duel: Duel,
  blow: Blow,
  raises: number,
  point: boolean,
  wins: boolean = true,
): string {
  const { seat, freeDice = 0 } = blow;
  const check = blowCheck(duel, blow, point);
  const damage = poolFor(duel, { seat, roll: damageRoll(sheetOf(duel, seat), raises, freeDice, false) });
  return `${poolFor(duel, check)} at TN ${tnFor(duel, check, raises)}; ${hitLeadsTo(wins ? duel.state.terms : 'death', damage)}`;
}

export function declaringBlow(duel: Duel, blow: Blow, text: string, wins: boolean = true): Declaring {
  const { kind, seat, round } = blow;
  return {
    seat,
    topic: kind,
    text,
    publicText:
      kind === 'strike'
        ? 'cuts, with or without Void and Raises'
        : 'attacks, with or without Void and Raises, or yields',
    verb: kind === 'strike' ? 'Cut' : 'Attack',
    usefulRaises:
      duel.state.terms === 'touch'
        ? 0
        : mostRaises(sheetOf(duel, seat), kind === 'strike' ? 'iaijutsu' : 'kenjutsu'),
    mayVoid: !round.spent[seat],
    usuallyVoid: true,
    leadsTo: ({ raises, point }) => blowLeadsTo(duel, blow, raises, point, wins),
  };
}

/** Whoever is about to cut is shown the other's Armor TN, and can read Reflexes from it. */
export function sizeUp(duel: Duel, seat: Seat): void {
  duel.state.duelists[seat].knows.reflexes = sheetOf(duel, other(seat)).reflexes;
}

/** Settles a rolled blow: the hit that it made, if any, and the round with its Void point counted. */
export function settleBlow(duel: Duel, blow: Blow, round: Round = blow.round): { hits: Hit[]; round: Round } {
  const { kind, seat, freeDice } = blow;
  const after = afterSpending(round, seat, declaredBy(duel, seat).point);
  const { success, raises } = conclude(duel, blowCheck(duel, blow));
  tellBlow(duel, kind, seat, success);
  return { hits: success ? [hitBy(seat, raises, freeDice)] : [], round: after };
}
