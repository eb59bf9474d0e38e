import { count, signed } from '../common/words.ts';
import { distributionOf } from '../dice/distribution.ts';
import {
  addPools,
  formatBonus,
  formatPool,
  limitPool,
  type Pool,
  parseBonus,
  pool,
  type TenDiceRule,
} from '../dice/pool.ts';
import type { Dice } from '../dice/throw.ts';
import type { ActiveEffect } from './effects/acting.ts';
import type { Purpose } from './prompt.ts';
import type { Seat } from './seat.ts';
import { type Game, KATANA, type Sheet } from './sheet.ts';
import type { WordingContext } from './wording.ts';

export const RAISE = 5;
/** The most that any rule set allows on a roll. */
export const MOST_RAISES = 20;
const PLAIN_KATANA = parseBonus(KATANA);

/** One part of a pool, such as "Finesse 3" for 3k3. */
export interface PoolSource {
  readonly label: string;
  readonly pool: Pool;
  /** What is told after the label: the rank that gives the dice, or the bonus that they come to. */
  readonly shown?: 'rank' | 'bonus';
  /** The sheet's key that anyone who watches the roll can read from it. */
  readonly shows?: string;
  /** The roller paid for it, so it still counts when the game master replaces the pool. */
  readonly declared?: boolean;
  readonly isBlade?: boolean;
}

export interface Roll {
  /** Also its name in the telling, such as "strike" or "Wound Check". */
  readonly id: string;
  readonly sources: readonly PoolSource[];
  readonly explodes: Dice['explodes'];
  readonly emphasis?: boolean;
  readonly keepsLowest?: boolean;
  readonly dropsHighest?: boolean;
  /** Why the dice behave unusually, such as "unskilled". */
  readonly remarks?: readonly string[];
  /** The effects that its roller may use on it, once it is seen. */
  readonly again?: readonly ActiveEffect[];
}

/** A TN before the roller's own Raises, and the parts that were added to its base. */
export interface Target {
  readonly base: number;
  readonly adds?: readonly Adjustment[];
  /** How much of it only the roller knows, until the dice are thrown. */
  readonly unseen?: number;
}

export type Adjustment = readonly [label: string, amount: number, isFreeRaise?: true];

/** A roll as it is made at the table: by whom, against what, and who may watch. */
export interface Attempt {
  readonly seat: Seat;
  readonly roll: Roll;
  readonly target?: Target;
  readonly raises?: number;
  /** What comes off the total where it is compared with another. */
  readonly handicap?: readonly Adjustment[];
  /** The effect by which a total that misses only by the Raises succeeds without them. */
  readonly forgivenBy?: string;
  /** Makes the roll secret, and is what the others are told while it is made. */
  readonly publicText?: (scene: WordingContext) => string;
  /** The TN comes from the other's sheet, so that only the game master sees it. */
  readonly secretTn?: boolean;
  readonly extraDice?: ExtraDice;
}

/** Having seen the total, the roller may spend points one at a time. Each adds one exploding die to it. */
export interface ExtraDice {
  readonly topic: string;
  readonly purpose: Purpose;
  /** What stopping at this total leads to. */
  ifStopped(scene: WordingContext, total: number, tn: number): string;
}

export const EXTRA_DIE: Dice = { pool: pool(1, 1), explodes: 10, emphasis: false };

export function traitDice(label: string, rank: number, shows: string): PoolSource {
  return { label, pool: pool(rank, rank), shown: 'rank', shows, declared: false };
}

export function rolledDice(label: string, rank: number, shows: string): PoolSource {
  return { label, pool: pool(rank, 0), shown: 'rank', shows, declared: false };
}

/** A bonus or penalty under its own name, left out when it comes to nothing. */
export function modifier(
  label: string,
  bonus: Pool,
  shows?: string,
  declared: boolean = false,
): PoolSource[] {
  return bonus.rolled || bonus.kept || bonus.flat
    ? [{ label, pool: bonus, shown: 'bonus', shows, declared }]
    : [];
}

export function declaredDice(label: string, bonus: Pool): PoolSource[] {
  return modifier(label, bonus, undefined, true);
}

export function katanaDice(sheet: Sheet): PoolSource {
  const blade = sheet.katana ?? KATANA;
  return { label: `katana ${blade}`, pool: sheet.katana ? parseBonus(blade) : PLAIN_KATANA, isBlade: true };
}

export function diceOf(roll: Roll, tenDice?: TenDiceRule): Dice {
  return {
    pool: limitPool(askedPool(roll), tenDice),
    explodes: roll.explodes,
    emphasis: roll.emphasis ?? false,
    ...(roll.keepsLowest && { keepsLowest: true }),
    ...(roll.dropsHighest && { dropsHighest: true }),
  };
}

export function sumOf(parts: readonly Adjustment[] = []): number {
  return parts.reduce((total, part) => total + part[1], 0);
}

export function tnOf({ base, adds }: Target = { base: 0 }, raises: number = 0): number {
  return Math.max(0, base + sumOf(adds) + RAISE * raises);
}

/** The chance that a roll reaches its TN, on the dice alone. */
export function chanceOf({ tenDice }: Game, { roll, target, raises }: Attempt): number {
  return distributionOf(diceOf(roll, tenDice)).atLeast(tnOf(target, raises));
}

/** Why the dice thrown are not the ones asked for, if they are not. */
export function explainLimit(asked: Pool, thrown: Pool): string | null {
  const [before, after] = [formatPool(asked), formatPool(thrown)];
  if (before === after) return null;
  if (thrown.rolled === 0) return 'no dice are left, so the total is 0';
  if (asked.rolled >= 10) return `${before} is ${after} by the ten-dice rule`;
  const lost = asked.kept - thrown.kept;
  return `${before} is ${after}: no more are kept than rolled, so ${count(lost, 'kept die is', 'kept dice are')} lost`;
}

function explainSource({ label, pool, shown }: PoolSource): string {
  return shown ? `${label} ${shown === 'rank' ? pool.rolled : formatBonus(pool)}` : label;
}

export function explainRoll(roll: Roll, tenDice?: TenDiceRule): string {
  const limit = explainLimit(askedPool(roll), diceOf(roll, tenDice).pool);
  return [
    roll.sources.map(explainSource).join(', '),
    ...(limit ? [limit] : []),
    ...(roll.remarks ?? []),
  ].join('; ');
}

export function explainTn({ base, adds = [] }: Target, raises: number): string | undefined {
  const parts = explainParts([...adds, [count(raises, 'Raise'), RAISE * raises]]);
  return parts ? `${base}, ${parts}` : undefined;
}

export function explainParts(parts: readonly Adjustment[]): string {
  return parts.flatMap(([label, amount]) => (amount ? `${label} ${signed(amount)}` : [])).join(', ');
}

export function askedPool(roll: Roll): Pool {
  return addPools(roll.sources.map((source) => source.pool));
}
