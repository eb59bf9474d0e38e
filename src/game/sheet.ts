import * as z from 'zod/mini';
import { Refusal } from '../common/refusal.ts';
import {
  formatBonus,
  formatPool,
  MOST_DICE,
  type Pool,
  parseBonus,
  parsePool,
  type TenDiceRule,
} from '../dice/pool.ts';
import type { HouseEffect } from './effects/effect.ts';
import { houseEffects } from './effects/house-schema.ts';
import { line, whole } from './fields.ts';

/** One number on a sheet. */
export interface Stat<Key extends string = string> {
  readonly key: Key;
  readonly label: string;
  /** `points` and `wounds` are the ones that a duel changes. */
  readonly kind: 'trait' | 'skill' | 'rank' | 'points' | 'wounds';
  readonly min: number;
  readonly max: number;
  /** The key of another stat, which it cannot pass. */
  readonly upTo?: string;
}

/** A family of rule sets that share one kind of sheet and one kind of dice. */
export interface Game<S extends Sheet = Sheet, Written extends Sheet = Sheet> {
  readonly name: string;
  /** Its dice show symbols. Otherwise they are ten-sided, and are rolled and kept under its `tenDice` rule. */
  readonly hasSymbolDice?: boolean;
  readonly tenDice?: TenDiceRule;
  readonly stats: readonly Stat[];
  /** What an effect's amount can name, in lower case. One that a sheet does not give is `undefined`. */
  readonly ranks: Readonly<Record<string, { of(sheet: S): number | undefined }['of']>>;
  /** What a sheet that must be guessed is taken to have, besides its stats. */
  readonly typical?: Readonly<Record<string, number | readonly string[]>>;
  /** Ranks that a duel reads only for an effect. */
  readonly sideRanks?: readonly Stat[];
  /** What one of its points is called. */
  readonly point: string;
  /** Traits that count only as the lowest of them, so that one more rank in either alone buys nothing. */
  readonly rings?: readonly { readonly label: string; readonly keys: readonly string[] }[];
  /** A sheet as people write it, where whatever has a usual value may be left out. */
  readonly written: z.ZodMiniType<Written> & { readonly shape: object };
  /** Fills in what was left out, or refuses a sheet that lacks something or contradicts itself. */
  complete(written: Written): CompletedSheet<S>;
  /** A sheet whose ranks have been changed, with the figures that follow from them moved as far. */
  follow?(before: S, after: S): S;
  /** A duelist once the scene of a duel has ended, where that alone heals something. */
  afterTheScene?(sheet: S): S;
  /** The emphases that a sheet can list. */
  readonly emphases?: readonly string[];
  /** The keys whose numbers need not be whole. */
  readonly decimals?: readonly string[];
  /** The kinds of armour that a sheet can name, which may do more than add to a TN. */
  readonly armors?: readonly string[];
  /** What the sheet's armour is worth, where it is worth more than plain clothes. */
  armor(sheet: S): number;
  /** What that number is, unless it adds to the TN to hit its wearer. */
  readonly armorIs?: string;
  reduction?(sheet: S): number;
  unarmored(sheet: S): S;
}

export interface CompletedSheet<S extends Sheet = Sheet> {
  readonly sheet: S;
  /** A phrase for each value that the sheet did not give. */
  readonly assumed: readonly string[];
}

export const KATANA = '3k2';

function diceText(
  parse: (text: string) => Pool,
  format: (pool: Pool) => string,
  example: string,
): z.ZodMiniString<string> {
  return z.string(`must be dice, such as ${example}`).check((payload) => {
    try {
      payload.value = format(parse(payload.value));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const message = `must be ${error.code === 'too-large' ? `at most ${MOST_DICE} ` : ''}dice, such as ${example}`;
      payload.issues.push({ code: 'custom', input: payload.value, message });
    }
  });
}

const bonus = z.optional(diceText(parseBonus, formatBonus, '+1k1+2'));
const bonuses = z.strictObject({ assess: bonus, focus: bonus, strike: bonus, attack: bonus, damage: bonus });

const names = z.optional(z.array(line(80), 'must be a list').check(z.maxLength(40, 'must list at most 40')));

/** The keys of every game's sheet. */
export const commonKeys = {
  name: line(80),
  rules: z.optional(line(20)),
  clan: z.optional(line(80)),
  school: z.optional(line(120)),
  armor: z.optional(whole(0, 50)),
  katana: z.optional(diceText(parsePool, formatPool, '4k2')),
  weapons: z.optional(z.array(line(80)).check(z.maxLength(20, 'must list at most 20'))),
  bonuses: z.optional(bonuses),
  advantages: names,
  disadvantages: names,
  holds: names,
  effects: z.optional(houseEffects),
  'uses-left': z.optional(
    z
      .record(line(80), whole(0, 10), 'must give a number for each name, as in { Luck: 1 }')
      .check(z.refine((left) => Object.keys(left).length <= 40, 'must list at most 40')),
  ),
  renown: z.optional(whole(-9999, 9999)),
  dead: z.optional(z.boolean('must be true or false')),
};

export const BONUS_ROLLS = ['assess', 'focus', 'strike', 'attack', 'damage'] as const;

export type BonusRoll = (typeof BONUS_ROLLS)[number];

export interface Sheet {
  readonly name: string;
  readonly rules?: string;
  readonly clan?: string;
  readonly school?: string;
  readonly armor?: number | string;
  readonly katana?: string;
  /** Weapons other than the katana, which a duel sets aside. */
  readonly weapons?: readonly string[];
  /** The points of Reputation or Glory that duels have earned. */
  readonly renown?: number;
  readonly dead?: boolean;
  readonly bonuses?: Partial<Record<BonusRoll, string>>;
  readonly advantages?: readonly string[];
  readonly disadvantages?: readonly string[];
  /** The effects whose condition the table has judged to hold in this duel, such as a phobia's. */
  readonly holds?: readonly string[];
  readonly effects?: readonly HouseEffect[];
  /** By the effect's name. One that is not here has all its uses. */
  readonly 'uses-left'?: Readonly<Record<string, number>>;
}

/** Each stat as an optional key of a written sheet. */
export function statKeys<Key extends string>(
  stats: readonly Stat<Key>[],
): Record<Key, z.ZodMiniOptional<z.ZodMiniNumberFormat>> {
  const entries = stats.map(({ key, min, max }) => [key, z.optional(whole(min, max))]);
  return Object.fromEntries(entries);
}

/** The stats that an amount can name, by their labels. */
export function statRanks(stats: readonly Stat[]): Game['ranks'] {
  const ranks = stats.filter(({ kind }) => kind !== 'points' && kind !== 'wounds');
  return Object.fromEntries(
    ranks.map(({ key, label }) => [label.toLowerCase(), (sheet: Sheet) => statOf(sheet, key)]),
  );
}

/** Reads a stat by a key that is known only when the program runs. */
export function statOf(sheet: Sheet, key: string): number {
  return Number(Reflect.get(sheet, key) ?? 0);
}

/** The most that a stat can be on this sheet, where that turns on another. */
export function mostOn({ stats }: Game, sheet: Sheet, key: string): number {
  const { upTo, max = Number.POSITIVE_INFINITY } = stats.find((stat) => stat.key === key) ?? {};
  return upTo ? statOf(sheet, upTo) : max;
}

export function hasArmor(game: Game, sheet: Sheet): boolean {
  return typeof sheet.armor === 'string' || game.armor(sheet) > 0;
}

export function pointsStat(game: Game): Stat | undefined {
  return game.stats.find(({ kind }) => kind === 'points');
}

export function pointsKey(game: Game): string {
  return pointsStat(game)?.key ?? '';
}

/** The kinds of wound, with the gravest last. */
export function woundStats(game: Game): Stat[] {
  return game.stats.filter(({ kind }) => kind === 'wounds');
}

/** The points that a rested duelist has by the rules alone. */
export function usualPoints(game: Game, sheet: Sheet): number {
  return statOf(game.complete({ ...sheet, [pointsKey(game)]: undefined }).sheet, pointsKey(game));
}

/** A sheet with one number changed. A duelist whose points were all there still has them all, though that may now be more or fewer. */
export function withStat<S extends Sheet>(game: Game<S>, sheet: S, key: string, value: number): S {
  const points = pointsKey(game);
  const isRested = usualPoints(game, sheet) === statOf(sheet, points);
  const changed = { ...sheet, ...(isRested && { [points]: undefined }), [key]: value };
  return game.complete(game.follow?.(sheet, changed) ?? changed).sheet;
}
