import * as z from 'zod/mini';
import type { Effect } from '../../game/effects/effect.ts';
import { usesLeft } from '../../game/effects/price.ts';
import { SEATS } from '../../game/seat.ts';
import { PLAYERS, TEMPERS } from '../../game/setup.ts';
import type { Duelist } from '../state.ts';

export const seat = z.enum(SEATS);

/** The ruling is on the last such roll that was made, and not on the next. */
export const made = z.optional(z.boolean());

/** The game master's last word. */
export const rulingSchema = z.discriminatedUnion('kind', [
  /** `7k4` replaces the pool of the duelist's next such roll, and `+1k0` adds to it. */
  z.object({ kind: z.literal('pool'), seat, roll: z.string(), pool: z.string(), made }),
  /** Replaces the TN of the duelist's next such roll. Declared Raises still add to it. */
  z.object({ kind: z.literal('tn'), seat, roll: z.string(), tn: z.number(), made }),
  /** What the dice of the duelist's last such roll really showed: `5 14 1`, or a total. */
  z.object({ kind: z.literal('dice'), seat, roll: z.string(), dice: z.string() }),
  /** Uses an effect that is hers to inflict: dice on the duelist's next such roll, or a reroll of one that was `made`. */
  z.object({ kind: z.literal('inflict'), seat, effect: z.string(), roll: z.string(), made }),
  z.object({ kind: z.literal('stat'), seat, key: z.string(), value: z.number() }),
  /** The sheet that the duelist should have brought, and whether its armour is worn. */
  z.object({
    kind: z.literal('sheet'),
    seat,
    sheet: z.looseObject({ name: z.string() }),
    armored: z.boolean(),
  }),
  /** Tells this duelist a fact about the other. */
  z.object({ kind: z.literal('reveal'), seat, fact: z.string() }),
  z.object({ kind: z.literal('end'), winner: z.nullable(seat), reason: z.string() }),
  /** Changes who plays these seats, or who rolls their dice. Whatever is left out stays as it is. */
  z.object({
    kind: z.literal('hand-over'),
    seats: z.array(seat).check(z.maxLength(SEATS.length)),
    player: z.optional(z.enum(PLAYERS)),
    temper: z.optional(z.enum(TEMPERS)),
    realDice: z.optional(z.boolean()),
  }),
  /** Stops the duel with no result, for the rest to be fought by hand. */
  z.object({ kind: z.literal('adjourn') }),
]);

export type Ruling = z.infer<typeof rulingSchema>;

export const ON_ROLLS = ['pool', 'tn', 'dice'] as const;

/** The rulings that go against the rules or the dice, unlike those that only hand the duel over or mend a sheet. */
export type Overruling = Exclude<Ruling['kind'], 'hand-over' | 'adjourn' | 'sheet'>;

export const HIGHEST_TN = 500;

/** A duelist's effects that the game master inflicts at will, while they have uses left. */
export function toInflict(duelist: Duelist | null): Effect[] {
  return (duelist?.effects ?? []).filter(
    ({ byGm, name, uses }) => byGm && duelist && (uses === undefined || usesLeft(duelist.sheet, name)),
  );
}
