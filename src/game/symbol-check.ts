import { sum } from '../common/lists.ts';
import {
  bonusDiceIn,
  countedAs,
  type Keep,
  keepOf,
  type Stakes,
  shortlistOf,
  symbolsIn,
  waysToKeep,
} from '../dice/keeps.ts';
import {
  MOST_OF_A_KIND,
  parseSymbolSum,
  type SymbolDie,
  type SymbolPool,
  type Symbols,
} from '../dice/symbols.ts';
import type { OfferedOption } from './choice.ts';
import { isBonus, type Overrules } from './overrules.ts';
import type { Next } from './phase.ts';
import { sumOf, type Target } from './roll.ts';
import type { Seat } from './seat.ts';
import type { WordingContext } from './wording.ts';

/** Symbol dice as they are rolled: by whom, and against what. */
export interface SymbolRoll {
  readonly seat: Seat;
  /** Also its name in the telling. */
  readonly id: string;
  /** As many may be kept as there are ring dice. */
  readonly pool: SymbolPool;
  /** The ring dice among those that were paid for. They still count when the game master replaces the pool. */
  readonly paid: number;
  /** Where the dice come from, by the keys of the sheet that anyone who watches can then read. */
  readonly sources: readonly string[];
  readonly target: Target;
  readonly stakes: Stakes;
  readonly isRuled?: boolean;
}

/** Symbol dice are rolled, and some are kept. Each kept success that explodes brings a bonus die. */
export interface SymbolCheck {
  readonly kind: 'symbol-check';
  readonly roll: SymbolRoll;
  /** Dice that were set by earlier, and may be kept in place of those that are rolled. */
  readonly reserve: readonly SymbolDie[];
  /** It is kept beyond the limit. */
  readonly gift?: SymbolDie;
  /** So many successes must first be rolled again. */
  readonly warded: number;
  readonly twists: readonly DiceChange[];
  /** What an ordinary samurai makes of a result. */
  merit(scene: WordingContext, kept: Symbols, tn: number): number;
  warning(scene: WordingContext, kept: Symbols): string | undefined;
  next(kept: Symbols, tn: number, twists: readonly string[]): Next;
}

/** Something that may be called on once, between rolling and keeping. */
export interface DiceChange extends OfferedOption {
  readonly rerolls?: SymbolReroll;
  /** The id of one that it cannot go with. */
  readonly opposite?: string;
}

export interface SymbolReroll {
  readonly count: number;
  /** With `any`, fewer may be chosen. */
  readonly among: 'any' | 'successes' | 'all';
}

/** Symbol dice are rolled in secret, and the rule is given their faces. */
export interface SymbolFaces {
  readonly kind: 'symbol-faces';
  readonly seat: Seat;
  readonly id: string;
  readonly pool: SymbolPool;
  next(dice: readonly SymbolDie[]): Next;
}

/** How far a symbol check has got, once its dice are down. */
export interface SymbolCheckState {
  dice: readonly SymbolDie[];
  readonly limit: number;
  twists: readonly string[];
  /** Dice are to be chosen for a reroll, or those in these places have been. */
  reroll: SymbolReroll | null;
  rerolling: readonly number[] | null;
  kept: Keep | null;
  /** A bonus die that is still to be kept or dropped. */
  bonus: SymbolDie | null;
}

export function targetOf({ target }: SymbolRoll): number {
  return Math.max(1, target.base + sumOf(target.adds));
}

/** The id of the answer that comes to this. */
export function keepId(keep: Keep): string {
  const { successes, opportunities, strife } = symbolsIn(keep);
  const { ring, skill } = bonusDiceIn(keep);
  return `keep-${successes}s${opportunities}o${strife}t${ring + skill ? `+${ring}r${skill}s` : ''}`;
}

export interface WayToKeep {
  /** All that will then have been kept. */
  readonly keep: Keep;
  readonly places: readonly number[];
  readonly isLesser: boolean;
}

/** The dice to choose from just now, what is kept already, and every way to go on. */
export function keepsOpen(
  { roll: { stakes }, reserve, gift }: SymbolCheck,
  hand: SymbolCheckState,
): { dice: readonly SymbolDie[]; kept: Keep; ways: WayToKeep[] } {
  const dice = hand.bonus ? [hand.bonus] : [...hand.dice, ...reserve];
  const kept = hand.kept ?? (gift ? keepOf(gift) : 0);
  const all = hand.bonus
    ? new Map([
        [0, []],
        [keepOf(hand.bonus), [0]],
      ])
    : waysToKeep(dice, hand.limit, stakes.strife === 'barred');
  const shortlist = new Set(
    shortlistOf(
      dice.map((die) => countedAs(die, stakes)),
      hand.limit,
      stakes,
    ),
  );
  const counted = (places: readonly number[]): Keep =>
    sum(places.map((at) => countedAs(dice[at] as SymbolDie, stakes)));
  const ways = [...all]
    .sort(([x], [y]) => x - y)
    .map(([keep, places]) => ({
      keep: kept + keep,
      places,
      isLesser: !hand.bonus && !shortlist.delete(counted(places)),
    }));
  return { dice, kept, ways };
}

export function ruledSymbols(overrules: Overrules | undefined, roll: SymbolRoll): SymbolRoll {
  const [dice, base] = [overrules?.[roll.seat].pools[roll.id], overrules?.[roll.seat].tns[roll.id]];
  const withTn = base === undefined ? roll : { ...roll, target: { base } };
  if (dice === undefined) return withTn;
  const [ruled, own] = [parseSymbolSum(dice), isBonus(dice) ? roll.pool : { ring: roll.paid, skill: 0 }];
  const within = (least: number, amount: number): number => Math.max(least, Math.min(MOST_OF_A_KIND, amount));
  const pool = { ring: within(1, own.ring + ruled.ring), skill: within(0, own.skill + ruled.skill) };
  return { ...withTn, pool, isRuled: true };
}
