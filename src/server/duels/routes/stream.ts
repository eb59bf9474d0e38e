import type { ServerResponse } from 'node:http';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono } from 'hono';
import { VIEWERS } from '../../../game/seat.ts';
import { requests } from '../../../host/api.ts';
import { ApiError } from '../../api-error.ts';
import { admitToDuel, linkTo } from '../../http/access.ts';
import { described, type RouteDescription } from '../../http/description.ts';
import { checked, valid } from '../../http/input.ts';
import { responses } from '../../http/responses.ts';
import type { Env } from '../../http/site.ts';
import type { Services } from '../../services.ts';
import { follow } from '../stream.ts';

const STREAM: RouteDescription = {
  summary:
    'Server-sent events: your snapshot now, and whenever it changes. "since" or Last-Event-ID skips the events that you have.',
  access: VIEWERS,
  output: responses.snapshot,
};

export function streamRoute(services: Services, stopping: AbortSignal) {
  const { rooms, autoPlayers, limits } = services;
  const streams = { all: new Set<ServerResponse>(), byClient: new Map<string, number>() };
  stopping.addEventListener('abort', () => {
    for (const stream of streams.all) stream.destroy();
  });
  return new Hono<Env>().get(
    '/stream',
    described(STREAM, 'text/event-stream'),
    valid('query', requests.since),
    (c) => {
      const { room, link } = admitToDuel(services, c, STREAM);
      const resumed = checked(requests.since, { since: c.req.header('Last-Event-ID') });
      const since = resumed.since ?? c.req.valid('query').since ?? 0;
      const client = c.get('client');
      const own = (): number => streams.byClient.get(client) ?? 0;
      if (streams.all.size >= limits.streams || own() >= limits['streams-a-client'])
        throw new ApiError('too-many', 'Too many duels are being followed at once. Close some tabs.');
      streams.all.add(c.env.outgoing);
      streams.byClient.set(client, own() + 1);
      c.env.outgoing.on('close', () => {
        streams.all.delete(c.env.outgoing);
        if (own() > 1) streams.byClient.set(client, own() - 1);
        else streams.byClient.delete(client);
      });
      const { id } = room;
      follow(rooms, room, link, () => linkTo(services, id, link.hash) !== undefined, since, c.env.outgoing);
      autoPlayers.wake(id, client);
      return RESPONSE_ALREADY_SENT;
    },
  );
}
