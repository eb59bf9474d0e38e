import * as z from 'zod/mini';
import { plain } from '../../common/words.ts';
import { TONES } from '../../game/event.ts';
import { ACTORS, SEATS, VIEWERS } from '../../game/seat.ts';
import { TERMS, UNDECIDED } from '../../game/setup.ts';
import type { Duel } from '../duel.ts';
import { inputSchema } from '../input.ts';
import type { History } from '../log.ts';
import { pairOf, setupSchema } from '../setup.ts';

/** A duel as it is saved. It holds both sheets, so it is for those who may see both. */
export interface DuelRecord extends History {
  /** Version 1 saved none. */
  readonly state: SavedState | null;
}

const text = z.string().check(z.overwrite(plain));
const seat = z.enum(SEATS);
const sheet = z.looseObject({ name: text });

export const eventSchema = z.object({
  kind: text,
  text,
  tone: z.optional(z.enum(TONES)),
  seat: z.optional(seat),
  to: z.optional(z.array(z.enum(VIEWERS))),
  data: z.optional(z.record(z.string(), z.nullable(z.union([text, z.number(), z.boolean()])))),
  roll: z.optional(
    z.object({
      id: z.optional(text),
      total: z.int(),
      dice: z.array(z.object({ faces: z.array(z.int()), kept: z.boolean() })),
      pool: text,
      sources: text,
      flat: z.int(),
      tn: z.optional(z.int()),
      tnSources: z.optional(text),
      facesOnly: z.optional(z.boolean()),
      rings: z.optional(z.int()),
      handedOver: z.optional(z.boolean()),
    }),
  ),
});

export const resultSchema = z.object({
  winner: z.nullable(seat),
  awards: pairOf(z.int()),
  dead: z.array(seat),
  adjourned: z.optional(z.boolean()),
});

/** The parts of a duel's state that mean the same under any revision of the rules. */
const stateSchema = z.object({
  terms: z.enum(TERMS),
  undecided: z.enum([...UNDECIDED, 'judges']),
  challenge: z.record(z.string(), text),
  initiative: z.nullable(seat),
  duelists: pairOf(
    z.object({
      name: text,
      sheet,
      broughtSheet: sheet,
      fightsFor: z.nullable(text),
      setAside: z.array(text),
      learned: z.record(z.string(), text),
      knows: z.record(z.string(), z.union([z.number(), text, z.array(text)])),
      seenHurt: z.boolean(),
      spentOpenly: z.int(),
      dead: z.boolean(),
    }),
  ),
  waiting: z.array(z.object({ actor: z.enum(ACTORS), topic: text })),
});

export type SavedState = z.infer<typeof stateSchema>;

const entries = z.array(
  z.object({
    input: inputSchema,
    events: z.array(eventSchema),
    stats: z.optional(pairOf(z.record(z.string(), z.int()))),
    figures: z.optional(z.array(z.number())),
    backTo: z.optional(z.int().check(z.gte(0))),
  }),
);

export const historySchema = z.object({
  setup: setupSchema,
  result: z.nullable(resultSchema),
  opening: z.array(eventSchema),
  log: entries,
  shelved: z.optional(entries),
});

export const recordSchema = z.extend(historySchema, { state: z.nullable(stateSchema) });

export function recordOf({ setup, opening, log, result, shelved, state, prompts }: Duel): DuelRecord {
  // The schema drops all else that the state holds.
  return {
    setup,
    opening,
    log,
    result,
    shelved,
    state: z.parse(stateSchema, { ...state, waiting: prompts }),
  };
}
