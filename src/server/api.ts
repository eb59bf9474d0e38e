import * as z from 'zod/mini';
import { type Orders, ordersSchema } from '../analysis/orders.ts';
import { ACTORS, type Pair, SEATS, type Seat, VIEWERS, type Viewer } from '../game/seat.ts';
import { PLAYERS, type Setup, TERMS, UNDECIDED } from '../game/setup.ts';
import type { Sheet } from '../game/sheet.ts';
import { answerSchema, type Remark } from '../referee/input.ts';
import type { Told } from '../referee/log.ts';
import { eventSchema, resultSchema } from '../referee/record.ts';
import { rulingSchema } from '../referee/ruling.ts';
import { pairOf } from '../referee/setup.ts';
import type { View } from '../referee/view.ts';
import { FORMATS } from '../text/markup.ts';

/** A shared duel as its creator set it out. It starts once both seats are ready. */
export interface Plan extends Omit<Setup, 'sheets' | 'known' | 'open'> {
  readonly sheets: Pair<Sheet | null>;
  readonly ready: Pair<boolean>;
  /** Says that the duel had to go back, after a change to the rules. */
  readonly notice?: string;
  /** What a seat held before its player brought a sheet, to go back to if that player's link is replaced. */
  readonly displaced?: Partial<Pair<Sheet | null>>;
  /** What was said before the duel started, to open its story with. */
  readonly remarks?: readonly Remark[];
}

/** What everyone with a link may know before the duel starts. */
export interface Lobby extends Omit<Plan, 'sheets' | 'displaced' | 'remarks'> {
  readonly names: Pair<string | null>;
  /** What was announced before the duel started. */
  readonly announced: readonly string[];
}

/** A duel as one link sees it. */
export interface Snapshot {
  readonly role: Viewer;
  readonly lobby: Lobby;
  readonly view: View | null;
  /** `events` follows this many that the client already has. After an undo or a correction it is 0, since those have changed. */
  readonly from: number;
  readonly events: readonly Told[];
  readonly orders: Orders | null;
  /** The orders were left before an undo, and wait until someone moves or they are left again. */
  readonly ordersWait: boolean;
  readonly undoable: boolean;
}

export type Links = Partial<Record<Viewer, string>>;

const sheet = z
  .looseObject({ name: z.string() })
  .check(z.describe('A native sheet, as in sheet.schema.json'));
const secret = z.string().check(z.describe('Send it as "Authorization: Bearer …"'));
const prose = z.optional(z.string().check(z.describe('A line of your own, told before the move')));
const prompt = z
  .int()
  .check(z.describe('The number of the prompt answered; for any other move, view.number'));
const count = z.pipe(z.string().check(z.regex(/^\d{1,9}$/, 'must be a whole number')), z.transform(Number));

export const requests = {
  create: z.strictObject({
    rules: z.string(),
    terms: z.optional(z.enum(TERMS)),
    options: z.optional(z.array(z.string())),
    undecided: z.optional(z.enum(UNDECIDED)),
    armored: z.optional(pairOf(z.boolean())),
    challenge: z.optional(z.boolean()),
    gm: z.optional(
      z.boolean().check(z.describe('Whether there is a game master. There is none unless this is true')),
    ),
    players: z.optional(pairOf(z.enum(PLAYERS))),
    realDice: z.optional(pairOf(z.boolean())),
    sheets: z.optional(z.strictObject({ a: z.optional(sheet), b: z.optional(sheet) })),
  }),
  claim: z.strictObject({
    key: z.optional(
      z
        .string()
        .check(
          z.minLength(16),
          z.maxLength(200),
          z.describe('Any random text. A claim repeated with the same key gets the same secret'),
        ),
    ),
    sheet: z.optional(sheet),
  }),
  seat: z.strictObject({ sheet: z.optional(sheet) }),
  move: z.discriminatedUnion('type', [
    z.strictObject({
      type: z.literal('answer'),
      by: z.optional(z.enum(ACTORS)),
      answer: answerSchema,
      prompt,
      prose,
    }),
    z.strictObject({
      type: z.literal('action'),
      by: z.optional(z.enum(SEATS)),
      action: z.string(),
      prompt,
      prose,
    }),
    z.strictObject({ type: z.literal('ruling'), ruling: rulingSchema, prompt, prose }),
    z.strictObject({ type: z.literal('undo'), prompt }),
    z.strictObject({ type: z.literal('say'), prose: z.string(), prompt }),
  ]),
  orders: z.strictObject({ orders: z.nullable(ordersSchema) }),
  since: z.object({ since: z.optional(count) }),
  advice: z.object({ seat: z.optional(z.enum(SEATS)) }),
  transcript: z.object({ since: z.optional(count), format: z.optional(z.enum(FORMATS)) }),
};

export type CreateRequest = z.infer<typeof requests.create>;
export type MoveRequest = z.infer<typeof requests.move>;

const option = z.looseObject({ id: z.string(), label: z.string(), leadsTo: z.string() });
const chances = { score: z.number(), win: z.number(), draw: z.number(), loss: z.number(), dies: z.number() };
const advised = z.looseObject({ id: z.string(), label: z.string(), reason: z.string(), ...chances });
const lobby = z.looseObject({
  rules: z.string(),
  terms: z.enum(TERMS),
  gm: z.boolean(),
  names: pairOf(z.nullable(z.string())),
  ready: pairOf(z.boolean()),
  announced: z.array(z.string()),
});

const view = z.looseObject({
  number: z.int().check(z.describe('What to send as "prompt" with a move that is not an answer')),
  duelists: pairOf(
    z.looseObject({ name: z.string(), wounds: z.record(z.string(), z.int()), actions: z.array(option) }),
  ),
  prompts: z.array(
    z.looseObject({
      actor: z.enum(ACTORS),
      number: z.int(),
      topic: z.string(),
      text: z.string(),
      shape: z.enum(['one', 'several', 'number', 'text', 'sheet', 'dice']),
      options: z.optional(z.array(option)),
      usual: z.optional(z.union([z.string(), z.number()]).check(z.describe("An ordinary samurai's answer"))),
      count: z.optional(z.int().check(z.describe('For "several": how many to pick'))),
      min: z.optional(z.int()),
      max: z.optional(z.int()),
      dice: z.optional(z.looseObject({ pool: z.object({ rolled: z.int(), kept: z.int(), flat: z.int() }) })),
      facesOnly: z.optional(z.boolean().check(z.describe('For "dice": a bare total will not do'))),
    }),
  ),
  waiting: z.array(z.object({ actor: z.enum(ACTORS), text: z.string() })),
  result: z.nullable(resultSchema),
});

export const responses = {
  info: z.object({
    name: z.literal('iaijutsu'),
    address: z.nullable(z.string()),
    rules: z.array(z.string()),
  }),
  created: z.object({ id: z.string(), links: z.partialRecord(z.enum(VIEWERS), secret) }),
  invitation: z.object({ role: z.enum(VIEWERS), lobby }),
  secret: z.object({ role: z.enum(VIEWERS), secret }),
  snapshot: z.object({
    role: z.enum(VIEWERS),
    lobby,
    view: z.nullable(view),
    from: z.int(),
    events: z.array(
      z.extend(z.omit(eventSchema, { to: true }), {
        number: z.int(),
        undone: z.boolean(),
        secret: z.boolean(),
        realDice: z.boolean(),
      }),
    ),
    orders: z.nullable(ordersSchema),
    ordersWait: z
      .boolean()
      .check(
        z.describe('They were left before an undo, and wait until someone moves or they are left again'),
      ),
    undoable: z.boolean(),
  }),
  advice: z.looseObject({ options: z.array(advised), notes: z.array(z.string()) }),
  review: z.looseObject({
    decisions: z.array(
      z.looseObject({
        seat: z.enum(SEATS),
        chosen: advised,
        best: advised,
        cost: z.number(),
        grade: z.string(),
      }),
    ),
  }),
  transcript: z.object({
    text: z.string(),
    since: z.int().check(z.describe('What to pass next time, for only what is new')),
  }),
  record: z.looseObject({ format: z.literal('iaijutsu-duel'), version: z.int() }),
  done: z.object({ done: z.literal(true) }),
  error: z.object({ code: z.string(), message: z.string() }),
};

export function isSeat(role: Viewer): role is Seat {
  return role === 'a' || role === 'b';
}
