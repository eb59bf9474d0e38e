import * as z from 'zod/mini';
import { sum } from '../../common/lists.ts';
import { pair, VIEWERS } from '../../game/seat.ts';
import { changesSchema, ledgerSchema } from '../../referee/career.ts';
import { readRecord } from '../../referee/records/file.ts';
import { pairOf, ruleSetsFor } from '../../referee/setup.ts';
import { tournamentSchema } from '../../tournament/state.ts';
import { defaultTerms, namedRules, namedRulesSchema, saveRules } from '../duelists/table-rules.ts';
import type { BrowserStore } from './database.ts';
import type { StoredDuelist, StoredItem } from './kept.ts';
import { olderDuelistSchema, withLedger } from './migrate.ts';
import { placedInRoster } from './namesakes.ts';
import { duelists, duels, invitations, tables, tournaments } from './stores.ts';

const FORMAT = 'iaijutsu-backup';
/** Each of its duels says its own version. */
const VERSION = 3;
export const LARGEST_BACKUP = 100_000_000;

const kept = { id: z.string(), revision: z.int(), updated: z.number() };
const named = { ...kept, title: z.string() };

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int() });
const backupSchema = z.object({
  duelists: z.array(
    z.union([
      z.object({
        ...kept,
        rested: z.looseObject({ name: z.string() }),
        brought: changesSchema,
        ledger: ledgerSchema,
      }),
      olderDuelistSchema,
    ]),
  ),
  duels: z.array(
    z.object({
      ...named,
      record: z.string(),
      state: z.string(),
      finished: z.boolean(),
      isPassed: z.optional(z.boolean()),
      sources: z.optional(pairOf(z.nullable(z.string()))),
      origin: z.optional(z.string()),
      practice: z.optional(z.boolean()),
      bout: z.optional(
        z.object({ tournament: z.string(), place: z.object({ round: z.int(), index: z.int() }) }),
      ),
      carried: z.optional(
        z.record(z.string(), z.object({ id: z.string(), award: z.int(), changes: z.string() })),
      ),
    }),
  ),
  tables: z.array(z.object({ ...named, duel: z.string(), secret: z.string(), role: z.enum(VIEWERS) })),
  invitations: z.array(z.object({ ...named, links: z.partialRecord(z.enum(VIEWERS), z.string()) })),
  tournaments: z._default(
    z.array(
      z.object({
        ...named,
        path: z.string(),
        about: z.string(),
        live: z.optional(tournamentSchema),
        sources: z.optional(z.array(z.nullable(z.string()))),
        links: z.optional(
          z.partial(
            z.object({ gm: z.string(), audience: z.string(), entrants: z.array(z.nullable(z.string())) }),
          ),
        ),
      }),
    ),
    [],
  ),
  rules: z._default(z.array(namedRulesSchema), []),
});

/** Everything that this browser keeps, as one file. It is not whole if the storage could not be read. */
export async function writeBackup(): Promise<{ text: string; isWhole: boolean }> {
  const stores = Object.entries({ duelists, duels, tables, invitations, tournaments });
  const isWhole = (await Promise.all(stores.map(([, store]) => store.refresh()))).every(Boolean);
  if (!isWhole && !stores.some(([, { items }]) => items.value?.length))
    throw new Error("This browser's storage could not be read, so no backup was made. Keep any earlier one.");
  const held = Object.fromEntries(stores.map(([name, { items }]) => [name, items.value ?? []]));
  const backup = { format: FORMAT, version: VERSION, ...held, rules: namedRules.value };
  return { text: `${JSON.stringify(backup, null, 1)}\n`, isWhole };
}

export interface RestoredCounts {
  readonly duelists: number;
  readonly duels: number;
  readonly links: number;
  readonly rules: number;
  readonly tournaments: number;
  /** How many were here already, as new as in the backup or newer. */
  readonly passedOver: number;
  /** The names given to duelists whose own were another's here. */
  readonly renamed: readonly string[];
}

/** Adds what a backup holds to what is here. The whole file is checked before anything is stored. */
export async function restoreBackup(text: string): Promise<RestoredCounts> {
  const backup = readBackup(text);
  const rules = backup.rules.filter(({ name }) => !namedRules.value.some((here) => here.name === name));
  for (const each of rules) saveRules({ ...each, isDefault: each.isDefault && !defaultTerms() });
  const { placed, renamed } = placedInRoster(backup.duelists);
  const idHere = (id: string | null = null): string | null => placed.get(id ?? '')?.id ?? id;
  const restored = {
    rules: rules.length,
    duelists: await restoreInto(duelists, [...placed.values()]),
    duels: await restoreInto(
      duels,
      backup.duels.map((duel) => ({
        ...duel,
        sources: duel.sources && pair((seat) => idHere(duel.sources?.[seat])),
      })),
      ({ id, origin = id }) => duels.items.value?.find((here) => (here.origin ?? here.id) === origin),
    ),
    tournaments: await restoreInto(
      tournaments,
      backup.tournaments.map((each) => ({ ...each, sources: each.sources?.map(idHere) })),
    ),
    links: (await restoreInto(tables, backup.tables)) + (await restoreInto(invitations, backup.invitations)),
  };
  return {
    ...restored,
    renamed,
    passedOver: Object.values(backup).flat().length - sum(Object.values(restored)),
  };
}

export function isBackup(text: string): boolean {
  return text.includes(`"${FORMAT}"`);
}

function readBackup(
  text: string,
): Omit<z.infer<typeof backupSchema>, 'duelists'> & { duelists: StoredDuelist[] } {
  if (!isBackup(text))
    throw new Error(
      'That is not a backup made here. A single duel is imported under Duels, and a sheet under Duelists.',
    );
  try {
    const value: unknown = JSON.parse(text);
    if (z.parse(headerSchema, value).version <= VERSION) {
      const backup = z.parse(backupSchema, value);
      for (const { record } of backup.duels) readRecord(record);
      for (const each of backup.duelists) {
        const sheet = 'rested' in each ? each.rested : each.sheet;
        // A house effect that today's limits refuse is named when it is used, and must not keep the rest out.
        for (const { game } of ruleSetsFor(sheet)) game.complete(z.parse(game.written, sheet));
      }
      return {
        ...backup,
        duelists: backup.duelists.map((each) => ('rested' in each ? each : withLedger(each, backup.duels))),
      };
    }
  } catch {
    throw new Error('That backup is damaged or cut short, so nothing was changed. Try an earlier one.');
  }
  throw new Error('That backup was made by a newer iaijutsu. Load the newest version, and try again.');
}

/** `copyOf` finds the same thing under another id, as it is once it has been exported and brought in again. */
async function restoreInto<Item extends StoredItem>(
  store: BrowserStore<Item>,
  items: readonly Item[],
  copyOf?: (item: Item) => Item | undefined,
): Promise<number> {
  const strangers = new Set(store.items.value?.filter((here) => !items.some(({ id }) => id === here.id)));
  let restored = 0;
  for (const item of items) {
    const copy = copyOf?.(item);
    const here = store.find(item.id) ?? (copy && strangers.delete(copy) ? copy : undefined);
    const isNewer = (here?.updated ?? 0) < item.updated;
    if (isNewer && (await store.put({ ...item, id: here?.id ?? item.id }, here?.revision, item.updated)))
      restored++;
  }
  return restored;
}
