import * as z from 'zod/mini';
import { ordersSchema } from '../../analysis/computer/orders.ts';
import { ACTORS, SEATS, VIEWERS } from '../../game/seat.ts';
import { TERMS } from '../../game/setup.ts';
import { eventSchema, resultSchema } from '../../referee/records/record.ts';
import { WAYS_ON } from '../../referee/records/rewind.ts';
import { pairOf } from '../../referee/setup.ts';
import { STATUSES } from '../../tournament/bouts.ts';
import { REASONS_OUT } from '../../tournament/carried.ts';
import { planSchema } from '../../tournament/plan.ts';
import { TIE_BREAKS } from '../../tournament/standings.ts';
import { SHOWN_GROUNDS } from '../../tournament/view.ts';

const secret = z.string().check(z.describe('Send it as "Authorization: Bearer …"'));
const option = z.looseObject({ id: z.string(), label: z.string(), leadsTo: z.string() });
const chances = { score: z.number(), win: z.number(), draw: z.number(), loss: z.number(), dies: z.number() };
const advised = z.looseObject({
  id: z.string(),
  label: z.string(),
  reason: z.string(),
  line: z.string(),
  ...chances,
});
const lobby = z.looseObject({
  rules: z.string(),
  terms: z.enum(TERMS),
  gm: z.boolean(),
  names: pairOf(z.nullable(z.string())),
  ready: pairOf(z.boolean()),
  announced: z.array(z.string()),
});

const view = z.looseObject({
  number: z
    .int()
    .check(z.describe('What to send as "prompt" with a move that is not an answer. Read it afresh for each')),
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
      dice: z.optional(
        z.union([
          z.looseObject({ pool: z.object({ rolled: z.int(), kept: z.int(), flat: z.int() }) }),
          z
            .object({ ring: z.int(), skill: z.int() })
            .check(z.describe('Symbol dice. Give each face by its number, ring dice first')),
        ]),
      ),
      facesOnly: z.optional(z.boolean().check(z.describe('For "dice": a bare total will not do'))),
    }),
  ),
  waiting: z.array(z.object({ actor: z.enum(ACTORS), text: z.string() })),
  result: z.nullable(resultSchema),
  consent: z.object({ from: z.array(z.enum(ACTORS)), isUnsealed: z.boolean() }),
});

const posting = z.object({
  isOn: z.boolean(),
  user: z.nullable(z.string().check(z.describe('Your own Discord id'))),
  trouble: z.nullable(z.string()),
  mayChange: z.boolean(),
});
const bout = z.object({
  id: z.string(),
  roundName: z.string(),
  status: z.enum(STATUSES),
  names: pairOf(z.nullable(z.string())),
  hasPlayer: z.boolean(),
  result: z.nullable(z.object({ winner: z.nullable(z.enum(SEATS)), by: z.enum(SHOWN_GROUNDS) })),
  duels: z.array(z.string()).check(z.describe("Ids under /api/duels, which the tournament's secrets open")),
  died: pairOf(z.boolean()),
});
const progress = { done: z.number().check(z.describe('From 0 to 1')) };

/** What the OpenAPI description promises of each reply. */
export const responses = {
  info: z.object({
    name: z.literal('iaijutsu'),
    address: z.nullable(z.string()),
    rules: z.array(z.string()),
  }),
  health: z.object({ status: z.literal('ok') }),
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
    deadlines: z.partialRecord(z.enum(ACTORS), z.iso.datetime()),
    discord: posting,
    outdated: z
      .nullable(
        z.object({
          lines: z.array(z.string()),
          ways: z.array(z.extend(option, { id: z.enum(WAYS_ON) })),
        }),
      )
      .check(
        z.describe('A rule has changed under this duel: what to show, and the ways on that you may choose'),
      ),
  }),
  advice: z.looseObject({
    options: z.array(advised),
    error: z.optional(z.number()),
    notes: z.array(z.string()),
  }),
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
    note: z.nullable(z.string()).check(z.describe('Says so if only a part of the duel could be graded')),
  }),
  transcript: z.object({
    text: z.string(),
    since: z.int().check(z.describe('What to pass next time, for only what is new')),
  }),
  record: z.looseObject({ format: z.literal('iaijutsu-duel'), version: z.int() }),
  tournamentCreated: z.object({
    id: z.string(),
    links: z.object({ gm: secret, audience: secret, entrants: z.array(z.nullable(secret)) }),
  }),
  tournament: z.object({
    viewer: z.union([z.enum(['gm', 'audience']), z.int()]).check(z.describe("A number is your entrant's")),
    plan: planSchema,
    entrants: z.array(
      z.object({
        name: z.string(),
        isPlayer: z.boolean(),
        hasSheet: z.boolean(),
        hasBoutLeft: z.boolean(),
        seed: z.nullable(z.int()),
        out: z.nullable(z.enum(REASONS_OUT)),
        carries: z.optional(z.record(z.string(), z.int())),
      }),
    ),
    rounds: z.array(z.object({ name: z.string(), bouts: z.array(bout) })),
    round: z.int(),
    standings: z.array(
      z.object({ entrant: z.int(), points: z.number(), aheadBy: z.optional(z.enum(TIE_BREAKS)) }),
    ),
    yours: z.nullable(bout),
    isOver: z.boolean(),
    champion: z.nullable(z.int()),
    turnSeconds: z.nullable(z.int()),
    turns: z
      .array(z.object({ duel: z.string(), title: z.string(), due: z.nullable(z.iso.datetime()) }))
      .check(z.describe('The duels that wait for you')),
    discord: posting,
  }),
  aftermath: z.object({
    entrants: z.array(
      z.object({
        entrant: z.int(),
        sheet: z.looseObject({ name: z.string() }).check(z.describe('As it was entered')),
        changes: z.record(z.string(), z.int()).check(z.describe('What is to be added to each number')),
        duels: z.array(z.string()),
      }),
    ),
  }),
  progress: z.object(progress),
  chances: z.object({ ...progress, chances: z.nullable(z.array(z.number())), isRough: z.boolean() }),
  undoing: z.object({ undoing: z.array(z.object({ bout: z.string(), text: z.string() })) }),
  sheet: z.object({ sheet: z.nullable(z.looseObject({ name: z.string() })) }),
  newSecret: z.object({ secret }),
  done: z.object({ done: z.literal(true) }),
  error: z.object({
    code: z.string(),
    message: z.string(),
    missing: z.optional(
      z.literal(true).check(z.describe('There is no such duel or tournament, or no longer')),
    ),
  }),
};
