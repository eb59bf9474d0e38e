import { type ParseError, parse } from 'jsonc-parser';
import * as z from 'zod/mini';
import { Refusal } from '../../common/refusal.ts';
import { plain, shortJson } from '../../common/words.ts';
import type { Duel } from '../duel.ts';
import { fromVersion1, version1Schema } from './migrate.ts';
import { type DuelRecord, recordOf, recordSchema } from './record.ts';

const FORMAT = 'iaijutsu-duel';
const VERSION = 2;
export const LARGEST_RECORD = 16_000_000;

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().check(z.gte(1)) });

/** JSON with one entry a line, so that a person can find their way in it. */
export function writeRecord(duel: Duel | DuelRecord): string {
  const { setup, result, state, opening, log, shelved } = 'prompts' in duel ? recordOf(duel) : duel;
  const lines = (items: readonly unknown[]): string =>
    `[${items.map((item) => `\n    ${JSON.stringify(item)}`).join(',')}\n  ]`;
  const fields = {
    format: JSON.stringify(FORMAT),
    version: VERSION,
    setup: JSON.stringify(setup),
    result: JSON.stringify(result),
    state: JSON.stringify(state),
    opening: lines(opening),
    log: lines(log),
    ...(shelved?.length && { shelved: lines(shelved) }),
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
  return header.data.version === 1
    ? fromVersion1(checked(version1Schema, value))
    : checked(recordSchema, value);
}

function checked<T>(schema: z.ZodMiniType<T>, value: unknown): T {
  const record = z.safeParse(schema, value, { reportInput: true });
  if (record.success) return record.data;
  const [issue] = record.error.issues;
  const fault = issue?.input === undefined ? 'is missing' : `cannot be ${shortJson(issue.input)}`;
  throw damaged(`at ${z.core.toDotPath(issue?.path ?? [])}, which ${fault}`);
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
