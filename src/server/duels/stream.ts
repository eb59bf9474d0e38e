import type { ServerResponse } from 'node:http';
import type { AccessLink } from './room.ts';
import { type Room, snapshotOf } from './room.ts';
import type { Rooms } from './rooms.ts';

/** Often enough for a page to tell within seconds that the server has gone quiet. */
const HEARTBEAT_MS = 3000;
/** A client that has stopped reading is dropped, and catches up when it connects again. */
const MOST_UNSENT_BYTES = 1_000_000;

/** Sends a link's snapshot now, and again whenever it changes. A move that the role cannot see sends nothing. */
export function follow(
  rooms: Rooms,
  { id }: Room,
  { role }: AccessLink,
  isStillValid: () => boolean,
  since: number,
  response: ServerResponse,
): void {
  const sent = { events: since, state: '' };
  const send = (): void => {
    const room = rooms.find(id);
    if (!room || !isStillValid() || response.writableLength > MOST_UNSENT_BYTES) {
      stop();
      response.end();
      return;
    }
    const { events, from, ...rest } = snapshotOf(room, role, sent.events);
    const state = JSON.stringify(rest);
    if (state === sent.state && !events.length) return;
    Object.assign(sent, { state, events: from + events.length });
    response.write(`id: ${sent.events}\ndata: ${JSON.stringify({ ...rest, from, events })}\n\n`);
  };
  const heartbeat = setInterval(() => response.write(':\n\n'), HEARTBEAT_MS);
  const unwatch = rooms.watch(id, send);
  const stop = (): void => {
    clearInterval(heartbeat);
    unwatch();
  };
  response.on('close', stop);
  response.writeHead(200, {
    'Content-Type': 'text/event-stream',
    'Cache-Control': 'no-store',
    'X-Accel-Buffering': 'no',
  });
  send();
}
