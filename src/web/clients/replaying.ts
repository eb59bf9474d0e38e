import { apply } from '../../referee/apply.ts';
import type { Duel } from '../../referee/duel.ts';
import type { Input } from '../../referee/input.ts';
import { readRecord } from '../../referee/records/file.ts';
import { restore } from '../../referee/records/restore.ts';
import { workers } from '../solver/client.ts';

// Opening a duel, undoing and correcting all play it again from its start, which would hold up the page in a long one.
// The page does it itself if the worker cannot, as when that was not fetched before the network went.

/** The most entries that are played again in the page. */
const SHORT = 12;

export async function duelFrom(record: string): Promise<Duel> {
  const here = (): Duel => restore(readRecord(record)).duel;
  const entries = record.split('"input":').length - 1;
  return entries > SHORT ? workers.replays.run((solver) => solver.restore(record)).catch(here) : here();
}

export async function duelAfter(duel: Duel, input: Input): Promise<Duel> {
  const here = (): Duel => apply(duel, input);
  const isLong = duel.log.length > SHORT && (input.type === 'undo' || input.type === 'ruling');
  return isLong ? workers.replays.run((solver) => solver.apply(duel, input)).catch(here) : here();
}
