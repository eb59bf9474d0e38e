import { Refusal } from '../../common/refusal.ts';
import type { Event } from '../../game/event.ts';
import type { History } from '../log.ts';

/** Where a saved duel parts from today's rules. Moves are counted among those that have not been undone. */
export interface Outdated {
  /** How many moves still lead to what was recorded. */
  readonly follow: number;
  /** How many of the next could be made again with the same choices and dice. */
  readonly fit: number;
  /** What today's rules make of the first of those. */
  readonly now: readonly Event[];
}

export function whyOutdated({ result }: History): string {
  return result
    ? 'A rule has changed since this duel was fought. It stands as it was told, and can no longer be altered.'
    : 'A rule has changed since this duel was last played. It is shown as it was told, and waits for someone to say where it goes on from.';
}

/** A move would bring today's rules to bear on a story that they did not tell. */
export function checkCurrent(history: History): void {
  if (history.outdated) throw new Refusal('outdated', whyOutdated(history));
}
