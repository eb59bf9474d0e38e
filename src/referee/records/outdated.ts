import { Refusal } from '../../common/refusal.ts';
import type { History } from '../log.ts';

export function whyOutdated({ result }: History): string {
  return result
    ? 'A rule has changed since this duel was fought. It stands as it was told, and can no longer be altered.'
    : 'A rule has changed since this duel was last played. It is shown as it was told, and waits for someone to say where it goes on from.';
}

/** A move would bring today's rules to bear on a story that they did not tell. */
export function checkCurrent(history: History): void {
  if (history.outdated) throw new Refusal('outdated', whyOutdated(history));
}
