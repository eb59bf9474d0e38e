import * as z from 'zod/mini';
import { type CareerEntry, careerOf, changesSchema, eventOf } from '../../referee/career.ts';
import { only } from '../../referee/changes.ts';
import type { StoredDuel, StoredDuelist } from './kept.ts';

/** Up to version 2, each duel was added into the sheet. `applied` lacks the numbers that rest had since restored. */
export const olderDuelistSchema = z.object({
  id: z.string(),
  revision: z.int(),
  updated: z.number(),
  sheet: z.looseObject({ name: z.string() }),
  dead: z.optional(z.boolean()),
  fullPoints: z.optional(z.int()),
  carried: z.optional(z.record(z.string(), z.object({ changes: changesSchema, applied: changesSchema }))),
});

export type OlderDuelist = z.infer<typeof olderDuelistSchema>;

/** The same duelist with a ledger, whose sheet comes out as it was. */
export function withLedger(
  { sheet, dead, fullPoints, carried = {}, ...kept }: OlderDuelist,
  duels: readonly Pick<StoredDuel, 'id' | 'origin' | 'title' | 'bout'>[],
): StoredDuelist {
  const ledger = Object.entries(carried).flatMap(([id, { changes, applied }], at, all): CareerEntry[] => {
    const duel = duels.find((each) => (each.origin ?? each.id) === eventOf({ id }));
    const next = all[at + 1]?.[1];
    const restores = Object.keys(only(['wounds'], changes)).filter(
      (key) => !(key in applied) && (!next || key in next.applied),
    );
    return [
      // A bout's entry is its tournament's, so that carrying that back replaces it.
      {
        id: duel?.bout ? `${duel.bout.tournament} ${id}` : id,
        title: duel?.title ?? 'An earlier duel',
        changes,
      },
      ...(restores.length ? [{ title: 'Rested', restores, changes: {} }] : []),
    ];
  });
  return { ...kept, ...careerOf({ ...sheet, dead }, ledger, fullPoints) };
}
