import * as z from 'zod/mini';
import type { Answer } from '../game/prompt.ts';
import { ACTORS, type Actor, SEATS, type Seat } from '../game/seat.ts';
import { type Ruling, rulingSchema } from './rulings/ruling.ts';

/** Everything that can move a duel. A duel is its set-up and a list of these. */
export type Input = (Move | Remark) & {
  /** With this, the input is refused unless that is still the number of its maker's prompt. */
  readonly prompt?: number;
  /** Made by the game master in a duelist's place. */
  readonly proxy?: boolean;
  /** A line of the player's own, told before the move. */
  readonly prose?: string;
  /** Made by the program (its dice, or the computer's choice), so that an undo reaches past it. */
  readonly auto?: boolean;
  /** Made for someone whose time had run out. */
  readonly late?: boolean;
  /** A late move that follows another within one turn. */
  readonly sameTurn?: boolean;
  /** Dice that standing orders had the program roll, for a duelist who has real ones. */
  readonly ordered?: boolean;
  /** On a server, the number that its maker sent, by which the same move is known if it is sent again. */
  readonly sentAt?: number;
};

export type Move =
  | { readonly type: 'answer'; readonly by: Actor; readonly answer: Answer }
  | { readonly type: 'action'; readonly by: Seat; readonly action: string }
  | { readonly type: 'ruling'; readonly ruling: Ruling }
  | { readonly type: 'undo' };

/** Words for the story alone. They can come at any moment, even after the result. Once a move follows, they stay. */
export type Remark =
  | { readonly type: 'say'; readonly by: Actor; readonly prose: string }
  | { readonly type: 'notice'; readonly text: string }
  /** Consents to everyone's reading the story's secrets, once the duel is over. */
  | { readonly type: 'unseal'; readonly by: Actor };

export function isRemark(input: Input): input is Input & Remark {
  return input.type === 'say' || input.type === 'notice' || input.type === 'unseal';
}

export function makerOf(input: Input): Actor {
  return 'by' in input ? input.by : 'gm';
}

export const answerSchema = z.union(
  [
    z.strictObject({ pick: z.string() }),
    z.strictObject({ picks: z.array(z.string()) }),
    z.strictObject({ number: z.number() }),
    z.strictObject({ text: z.string() }),
    z.strictObject({ faces: z.array(z.array(z.number())) }),
    z.strictObject({ total: z.number() }),
    z.strictObject({ sheet: z.looseObject({}) }),
  ],
  'must be an object with one of pick, picks, number, text, faces, total and sheet',
);

const extras = {
  prompt: z.optional(z.int()),
  proxy: z.optional(z.boolean()),
  prose: z.optional(z.string()),
  auto: z.optional(z.boolean()),
  late: z.optional(z.boolean()),
  sameTurn: z.optional(z.boolean()),
  ordered: z.optional(z.boolean()),
  sentAt: z.optional(z.int()),
};

export const inputSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('answer'),
    by: z.enum(ACTORS),
    answer: answerSchema,
    ...extras,
  }),
  z.object({ type: z.literal('action'), by: z.enum(SEATS), action: z.string(), ...extras }),
  z.object({ type: z.literal('ruling'), ruling: rulingSchema, ...extras }),
  z.object({ type: z.literal('undo'), ...extras }),
  z.object({ type: z.literal('say'), by: z.enum(ACTORS), ...extras, prose: z.string() }),
  z.object({ type: z.literal('notice'), text: z.string(), ...extras }),
  z.object({ type: z.literal('unseal'), by: z.enum(ACTORS), ...extras }),
]);
