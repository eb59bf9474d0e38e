import { type ParseError, parse } from 'jsonc-parser';
import * as z from 'zod/mini';
import { Refusal } from '../common/refusal.ts';
import { plain } from '../common/words.ts';
import { type Event, TONES } from '../game/event.ts';
import { SEATS, VIEWERS } from '../game/seat.ts';
import { apply, type Duel, restartDuel } from './duel.ts';
import { inputSchema } from './input.ts';
import type { Entry, History } from './log.ts';
import { pairOf, setupSchema } from './setup.ts';

const FORMAT = 'iaijutsu-duel';
const VERSION = 1;
export const LARGEST_RECORD = 16_000_000;

/** A duel as it is saved. It holds both sheets, so it is for those who may see both. */
export interface DuelRecord extends History {
  /** Entries that no longer follow from the rules. They are kept, but not played. */
  readonly shelved: readonly Entry[];
}

const text = z.string().check(z.overwrite(plain));

export const eventSchema = z.object({
  kind: text,
  text,
  tone: z.optional(z.enum(TONES)),
  seat: z.optional(z.enum(SEATS)),
  to: z.optional(z.array(z.enum(VIEWERS))),
  roll: z.optional(
    z.object({
      total: z.int(),
      dice: z.array(z.object({ faces: z.array(z.int()), kept: z.boolean() })),
      pool: text,
      sources: text,
      flat: z.int(),
      tn: z.optional(z.int()),
      tnSources: z.optional(text),
      facesOnly: z.optional(z.boolean()),
    }),
  ),
});

export const resultSchema = z.object({
  winner: z.nullable(z.enum(SEATS)),
  awards: pairOf(z.int()),
  dead: z.array(z.enum(SEATS)),
});

const entries = z.array(z.object({ input: inputSchema, events: z.array(eventSchema) }));

const recordSchema = z.object({
  setup: setupSchema,
  opening: z.array(eventSchema),
  log: entries,
  shelved: entries,
  result: z.nullable(resultSchema),
});

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().check(z.gte(1)) });

/** JSON with one entry a line, so that a person can find their way in it. */
export function writeRecord(
  { setup, opening, log, result }: History,
  shelved: readonly Entry[] = [],
): string {
  const lines = (items: readonly unknown[]): string =>
    `[${items.map((item) => `\n    ${JSON.stringify(item)}`).join(',')}\n  ]`;
  const fields = {
    format: JSON.stringify(FORMAT),
    version: VERSION,
    setup: JSON.stringify(setup),
    result: JSON.stringify(result),
    opening: lines(opening),
    log: lines(log),
    shelved: lines(shelved),
  };
  return `{\n${Object.entries(fields)
    .map(([key, value]) => `  "${key}": ${value}`)
    .join(',\n')}\n}\n`;
}

export function readRecord(source: string): DuelRecord {
  const value = parseJson(source);
  const header = z.safeParse(headerSchema, value);
  if (!header.success) throw notADuel();
  if (header.data.version > VERSION) {
    const versions = `format version ${header.data.version}, and this one reads up to ${VERSION}`;
    throw new Refusal(
      'newer-record',
      `It was saved by a newer iaijutsu, in ${versions}. Update iaijutsu to open it.`,
    );
  }
  const record = z.safeParse(recordSchema, value, { reportInput: true });
  if (record.success) return record.data;
  const [issue] = record.error.issues;
  const fault =
    issue?.input === undefined ? 'is missing' : `cannot be ${JSON.stringify(issue.input).slice(0, 60)}`;
  throw damaged(`at ${z.core.toDotPath(issue?.path ?? [])}, which ${fault}`);
}

export interface Restored {
  readonly duel: Duel;
  readonly shelved: readonly Entry[];
  /** Says where and why the duel had to go back, if it did. */
  readonly warning: string | null;
}

/** Plays a record's inputs again, as far as they still give the events that were recorded. */
export function restore(record: DuelRecord): Restored {
  let duel: Duel = { ...restartDuel(record.setup), opening: record.opening };
  for (const [index, entry] of record.log.entries()) {
    const next = follow(duel, entry);
    if (typeof next === 'string') {
      // A finished duel stands as it was told, whatever has changed since.
      if (record.result)
        return {
          duel: { ...duel, log: record.log, result: record.result, prompts: [] },
          shelved: record.shelved,
          warning: null,
        };
      const where = `Entry ${index + 1} of ${record.log.length} does not agree with the rules: ${next}`;
      const warning = `${where} The duel goes back to just before it. The later entries are kept in the file, unplayed.`;
      return { duel, shelved: [...record.shelved, ...record.log.slice(index)], warning };
    }
    duel = next;
  }
  return { duel, shelved: record.shelved, warning: null };
}

/** The duel after a recorded entry, or why it cannot be. */
function follow(duel: Duel, entry: Entry): Duel | string {
  try {
    // A prompt's number guards against a late move, which a recorded one is not.
    const next = apply(duel, { ...entry.input, prompt: undefined });
    if (substance(next.log.at(-1)?.events ?? []) !== substance(entry.events))
      return 'it now leads to something else than was recorded.';
    return { ...next, log: [...duel.log, entry] };
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** What happened, apart from how it was worded. */
function substance(events: readonly Event[]): string {
  const facts = events.filter(({ tone }) => tone !== 'aside' && tone !== 'heading');
  return JSON.stringify(facts.map(({ kind, seat, roll }) => [kind, seat, roll?.pool, roll?.total, roll?.tn]));
}

function parseJson(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    if (!source.includes(FORMAT)) throw notADuel();
    // JSON.parse does not always say where.
    const errors: ParseError[] = [];
    parse(source, errors, { disallowComments: true });
    const lines = source.slice(0, errors[0]?.offset).split('\n');
    const why = /\n}\s*$/.test(source) ? 'is not valid JSON' : 'breaks off';
    throw damaged(`at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}, where it ${why}`);
  }
}

function notADuel(): Refusal {
  return new Refusal(
    'bad-record',
    'It is not a saved duel. Those are written by "iaijutsu duel", and end in .duel.json.',
  );
}

function damaged(where: string): Refusal {
  return new Refusal(
    'bad-record',
    `The saved duel is damaged ${plain(where)}. Mend it there, or use an earlier copy.`,
  );
}
