import * as z from 'zod/mini';
import { aheadSchema, type Orders, ordersSchema } from '../analysis/computer/orders.ts';
import { ACTORS, type Actor, type Pair, SEATS, type Seat, type Viewer } from '../game/seat.ts';
import { PLAYERS, type Setup, STARTS, TEMPERS, TERMS, UNDECIDED } from '../game/setup.ts';
import type { Sheet } from '../game/sheet.ts';
import { answerSchema, type Remark } from '../referee/input.ts';
import type { Told } from '../referee/log.ts';
import { WAYS_ON } from '../referee/records/rewind.ts';
import { rulingSchema } from '../referee/rulings/ruling.ts';
import { pairOf } from '../referee/setup.ts';
import type { View } from '../referee/view.ts';
import { FORMATS } from '../text/markup.ts';
import type { OutdatedNotice } from '../text/outdated.ts';
import { planSchema } from '../tournament/plan.ts';
import { decisionSchema } from '../tournament/results.ts';
import type { BoutPlace } from '../tournament/state.ts';
import type { TournamentView } from '../tournament/view.ts';

/** A shared duel as its creator set it out. It starts once both seats are ready. */
export interface Plan extends Omit<Setup, 'sheets' | 'revision' | 'effects' | 'known' | 'open'> {
  readonly sheets: Pair<Sheet | null>;
  readonly ready: Pair<boolean>;
  /** What a seat held before its player brought a sheet, to go back to if that player's link is replaced. */
  readonly displaced?: Partial<Pair<Sheet | null>>;
  /** What was said before the duel started, to open its story with. */
  readonly remarks?: readonly Remark[];
  /** How long a turn may take. */
  readonly turnSeconds?: number;
  readonly bout?: BoutOf;
}

/** Where a duel stands in a tournament, whose links are the ones that open it. */
export interface BoutOf {
  readonly tournament: string;
  readonly place: BoutPlace;
  readonly sides: Pair<number>;
  /** The seat of the game master's own entrant, if there is one. */
  readonly hers?: Seat;
  /** Such as "The Topaz Championship, Semi-final". */
  readonly title: string;
}

/** A reminder comes with this share of a turn left. */
export const REMINDER = 0.25;

/** How posting stands, for one link. The webhook itself is never sent back. */
export interface DiscordStatus {
  readonly isOn: boolean;
  /** This link's own Discord id. */
  readonly user: string | null;
  /** What has gone wrong, for whoever can mend it. */
  readonly trouble: string | null;
  readonly mayChange: boolean;
}

/** A hosted tournament as one link sees it. */
export interface HostedView extends TournamentView {
  readonly turnSeconds: number | null;
  /** The duels that wait for this link, with any deadline as an ISO date. */
  readonly turns: readonly { readonly duel: string; readonly title: string; readonly due: string | null }[];
  readonly discord: DiscordStatus;
}

export interface TournamentLinks {
  readonly gm: string;
  readonly audience: string;
  /** By entrant, with `null` for the game master's own. */
  readonly entrants: readonly (string | null)[];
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
  /** `events` follows this many that the client already has. After an undo, a correction or a rewind it is 0, since those have changed. */
  readonly from: number;
  readonly events: readonly Told[];
  readonly orders: Orders | null;
  /** The orders were left before an undo, and wait until someone moves or they are left again. */
  readonly ordersWait: boolean;
  readonly undoable: boolean;
  /** Its `ways` are only those that this link may choose. */
  readonly outdated: OutdatedNotice | null;
  /** When each turn that is being waited for runs out, as an ISO date. */
  readonly deadlines: Partial<Record<Actor, string>>;
  readonly discord: DiscordStatus;
}

/** What a server says of itself. */
export interface ServerInfo {
  /** Where other devices can reach it, if they can. */
  readonly address: string | null;
}

export interface PersonalLink {
  readonly role: Viewer;
  readonly secret: string;
}

export interface Invitation {
  readonly role: Viewer;
  readonly lobby: Lobby;
}

export type Links = Partial<Record<Viewer, string>>;

const sheet = z
  .looseObject({ name: z.string() })
  .check(z.describe('A native sheet, as in sheet.schema.json'));
const prose = z.optional(z.string().check(z.describe('A line of your own, told before the move')));
const prompt = z
  .int('must be the number of the prompt answered, or for any other move view.number')
  .check(z.describe('The number of the prompt answered; for any other move, view.number'));
const count = z.pipe(z.string().check(z.regex(/^\d{1,9}$/, 'must be a whole number')), z.transform(Number));

const A_CENTURY = 100 * 365 * 24 * 3600;
const turnSeconds = z.optional(
  z.int().check(z.gte(1), z.lte(A_CENTURY), z.describe('How long a turn may take')),
);
const user = z
  .string()
  .check(z.regex(/^[1-9]\d{0,19}$/, 'must be a Discord user id, which is a long number'));
const channel = {
  webhook: z.string().check(z.maxLength(500), z.describe('https://discord.com/api/webhooks/ID/TOKEN')),
  thread: z.optional(z.string().check(z.maxLength(200), z.describe("A thread's id or link"))),
};

export const requests = {
  create: z.strictObject({
    rules: z.string(),
    terms: z.optional(z.enum(TERMS)),
    options: z.optional(z.array(z.string())),
    undecided: z.optional(z.enum(UNDECIDED)),
    from: z.optional(z.enum(STARTS).check(z.describe('"fight" skips the iaijutsu exchange'))),
    armored: z.optional(pairOf(z.boolean())),
    challenge: z.optional(z.boolean()),
    gm: z.optional(
      z.boolean().check(z.describe('Whether there is a game master. There is none unless this is true')),
    ),
    players: z.optional(pairOf(z.enum(PLAYERS))),
    tempers: z.optional(pairOf(z.enum(TEMPERS)).check(z.describe("For the computer's seats"))),
    realDice: z.optional(pairOf(z.boolean())),
    openDice: z.optional(z.boolean().check(z.describe('Every roll is made in the open'))),
    sheets: z.optional(z.strictObject({ a: z.optional(sheet), b: z.optional(sheet) })),
    turnSeconds,
    discord: z.optional(
      z.strictObject({ ...channel, users: z.optional(z.partialRecord(z.enum(ACTORS), user)) }),
    ),
  }),
  channel: z.strictObject(channel),
  discord: z.strictObject({ discord: z.nullable(z.strictObject(channel)) }),
  discordUser: z.strictObject({ user: z.nullable(user) }),
  tournament: z.extend(planSchema, {
    entrants: z.array(
      z.strictObject({
        name: z.optional(z.string().check(z.maxLength(80), z.describe('Until a sheet comes'))),
        sheet: z.optional(sheet),
        player: z.optional(z.boolean().check(z.describe("A player's entrant gets a link"))),
      }),
    ),
    turnSeconds,
    discord: z.optional(
      z.strictObject({
        ...channel,
        users: z.optional(
          z
            .record(z.string().check(z.regex(/^(?:gm|\d{1,3})$/)), user)
            .check(z.describe('By "gm", or by the entrant\'s number')),
        ),
      }),
    ),
  }),
  round: z.object({
    round: z.optional(z.union([count, z.literal('all')], 'must be a whole number, or "all"')),
  }),
  sheet: z.strictObject({ sheet }),
  undoes: z.strictObject({ decision: decisionSchema }),
  decide: z.strictObject({
    decision: decisionSchema,
    undoing: z.optional(z.array(z.string()).check(z.describe('Every bout that /undoes has named'))),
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
      ahead: z.optional(
        aheadSchema.check(z.describe('Standing orders to add to yours, along with this answer')),
      ),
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
    z.strictObject({ type: z.literal('unseal'), prompt }),
    z.strictObject({ type: z.literal('say'), prose: z.string(), prompt }),
  ]),
  rewind: z.strictObject({ way: z.enum(WAYS_ON) }),
  orders: z.strictObject({ orders: z.nullable(ordersSchema) }),
  since: z.object({ since: z.optional(count) }),
  advice: z.object({ seat: z.optional(z.enum(SEATS)) }),
  transcript: z.object({ since: z.optional(count), format: z.optional(z.enum(FORMATS)) }),
};

export type CreateRequest = z.infer<typeof requests.create>;
export type TournamentRequest = z.input<typeof requests.tournament>;
export type ChannelRequest = z.infer<typeof requests.channel>;
export type MoveRequest = z.infer<typeof requests.move>;

export function isSeat(role: Viewer): role is Seat {
  return role === 'a' || role === 'b';
}
