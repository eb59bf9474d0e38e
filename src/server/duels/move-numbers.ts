import { Refusal } from '../../common/refusal.ts';
import type { Actor } from '../../game/seat.ts';
import type { Duel } from '../../referee/duel.ts';
import { type Input, makerOf } from '../../referee/input.ts';
import { type LogEntry, renumbers } from '../../referee/log.ts';

// A move that answers no prompt is sent with a number that says how much of the duel its maker had seen.

/** The game master sees every entry. For a duelist it is only those that give away nothing of the other's. */
function countedFor(actor: Actor, { log }: Duel): LogEntry[] {
  return log.filter((entry) => actor === 'gm' || renumbers(entry, actor) || makerOf(entry.input) === actor);
}

export function moveNumber(duel: Duel, actor: Actor): number {
  return countedFor(actor, duel).length + 1;
}

/** Another's move does not stand in the way of a ruling or a line of prose, but an undo would take it back unseen. */
export function checkMoveNumber(duel: Duel, actor: Actor, { type }: Input, sent: number): void {
  const counted = countedFor(actor, duel);
  const isAnothers = ({ input }: LogEntry): boolean =>
    !input.auto && !input.proxy && makerOf(input) !== actor;
  const isInTheWay = (entry: LogEntry): boolean =>
    renumbers(entry, actor) || (type === 'undo' && isAnothers(entry));
  if (sent >= 1 && sent <= counted.length + 1 && !counted.slice(sent - 1).some(isInTheWay)) return;
  throw new Refusal(
    'stale-prompt',
    `The duel moved on before that arrived, so nothing was ${type === 'undo' ? 'undone' : 'done'}. See where it stands, and try again.`,
  );
}
