import { ACTORS, type Actor } from '../../game/seat.ts';
import { REMINDER } from '../../host/api.ts';
import type { Database } from '../database/database.ts';
import type { Deadlines, Room } from '../duels/room.ts';
import { peopleAwaited, turnsBegun } from '../duels/turns.ts';

/** Nobody can choose a champion for a player, so that question has no deadline. */
export function deadlinesAfter(before: Room, { plan: { turnSeconds }, duel, deadlines }: Room): Deadlines {
  if (!turnSeconds || duel === before.duel) return deadlines;
  const begun = turnsBegun(before.duel, duel);
  const due = Date.now() + 1000 * turnSeconds;
  const fresh = { due, wake: due - 1000 * turnSeconds * REMINDER };
  return Object.fromEntries(
    peopleAwaited(duel)
      .filter((actor) => !duel?.prompts.some((prompt) => prompt.actor === actor && prompt.shape === 'sheet'))
      .map((actor) => [actor, (!begun.includes(actor) && deadlines[actor]) || fresh]),
  );
}

/** Those who have just been due a reminder. */
export function reminded(before: Deadlines, after: Deadlines): Actor[] {
  return ACTORS.filter(
    (actor) => before[actor]?.due === after[actor]?.due && before[actor]?.wake !== after[actor]?.wake,
  );
}

export function loadDeadlines(db: Database, duel: string): Deadlines {
  const rows = db.rows<{ actor: Actor; due: number; wake: number }>(
    'SELECT actor, due, wake FROM deadlines WHERE duel = ?',
    duel,
  );
  return Object.fromEntries(rows.map(({ actor, due, wake }) => [actor, { due, wake }]));
}

export function storeDeadlines(db: Database, duel: string, deadlines: Deadlines): void {
  db.run('DELETE FROM deadlines WHERE duel = ?', duel);
  for (const [actor, { due, wake }] of Object.entries(deadlines))
    db.run('INSERT INTO deadlines VALUES (?, ?, ?, ?)', duel, actor, due, wake);
  db.run('UPDATE uptime SET seen = ?', Date.now());
}
