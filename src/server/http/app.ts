import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { rateLimiter } from 'hono-rate-limiter';
import manifest from '../../../package.json' with { type: 'json' };
import { requests } from '../../host/api.ts';
import { ApiError } from '../api-error.ts';
import { duelRoutes, STREAM } from '../duels/routes/index.ts';
import { follow } from '../duels/stream.ts';
import type { Services } from '../services.ts';
import { tournamentRoutes } from '../tournaments/routes.ts';
import { admitToDuel, admitToTournament, linkTo } from './access.ts';
import { clientAt } from './client-address.ts';
import { openRoutes } from './open-routes.ts';
import { openApi } from './openapi.ts';
import { type ApiRoute, checked, type RouteDescription } from './route.ts';
import type { Env } from './site.ts';

export interface AppOptions {
  /** Take each client's address from the last X-Forwarded-For entry, which a proxy in front adds. */
  readonly behindProxy: boolean;
  /** Where other devices can reach this server, if they can. */
  address(): string | null;
  /** Streams end when the server is told to stop. Their pages connect again by themselves. */
  readonly stopping: AbortSignal;
}

/** What one address may do only so often in an hour. */
const HOURLY = [
  ['/api/duels', 'duels-an-hour', 'create', 'duels'],
  ['/api/tournaments', 'tournaments-an-hour', 'create', 'tournaments'],
  ['/api/discord/test', 'test-posts-an-hour', 'send', 'test posts'],
] as const;

export function api(services: Services, { behindProxy, address, stopping }: AppOptions): Hono<Env> {
  const { rooms, autoPlayers, limits } = services;
  const app = new Hono<Env>();
  const streams = { all: new Set<ServerResponse>(), byClient: new Map<string, number>() };
  stopping.addEventListener('abort', () => {
    for (const stream of streams.all) stream.destroy();
  });

  const clientOf = (c: Context<Env>): string =>
    clientAt(
      (behindProxy && c.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim()) ||
        (c.env.incoming.socket.remoteAddress ?? ''),
    );

  const atMost = (limit: number, minutes: number, message: string): MiddlewareHandler<Env> =>
    rateLimiter<Env>({
      limit,
      windowMs: minutes * 60_000,
      keyGenerator: clientOf,
      handler: (c) => c.json({ code: 'too-many', message }, 429),
    });

  function mount<Caller>(
    routes: ApiRoute<Caller>[],
    admit: (c: Context<Env>, route: RouteDescription) => Caller,
    then?: (caller: Caller, client: string) => void,
  ): RouteDescription[] {
    for (const route of routes) {
      const { method, path, input } = route;
      app.on(method, path, async (c) => {
        // The body is read first, so that nothing can come between finding a duel and changing it.
        const sent = input && method !== 'get' ? await c.req.text() : '';
        const left = new AbortController();
        c.env.outgoing.on('close', () => c.env.outgoing.writableFinished || left.abort());
        const requester = { client: clientOf(c), left: left.signal };
        const answer = (): unknown => {
          const caller = admit(c, route);
          const reply = route.handle({
            ...caller,
            requester,
            params: c.req.param(),
            input: input && checked(input, method === 'get' ? c.req.query() : parsed(c, sent)),
          });
          then?.(caller, requester.client);
          return reply;
        };
        return c.json(await onceUnlocked(answer));
      });
    }
    return routes;
  }

  const perMinute = limits['requests-a-minute'];
  app.use(
    '/api/*',
    atMost(perMinute, 1, `One address may make ${perMinute} requests a minute. Wait a little.`),
  );
  app.on(['post', 'put'], '/api/*', (c, next) => {
    const maxSize =
      limits[
        /^\/api\/tournaments(?:$|\/[^/]+\/decisions$)/.test(c.req.path) ? 'tournament-bytes' : 'body-bytes'
      ];
    const onError = (): never => {
      throw new ApiError('too-large', `A request may be at most ${maxSize} bytes.`);
    };
    return bodyLimit({ maxSize, onError })(c, next);
  });
  for (const [path, limit, verb, things] of HOURLY)
    app.post(
      path,
      atMost(
        limits[limit],
        60,
        `One address may ${verb} ${limits[limit]} ${things} an hour. Try again later.`,
      ),
    );

  const described = [
    ...mount(openRoutes(services, address), () => ({})),
    ...mount(
      duelRoutes(services),
      (c, route) => admitToDuel(services, ...keysIn(c), route),
      ({ room }, client) => autoPlayers.wake(room.id, client),
    ),
    STREAM,
    ...mount(tournamentRoutes(services), (c, route) => admitToTournament(services, ...keysIn(c), route)),
  ];
  app.get('/api/openapi.json', (c) => c.json(openApi(described, manifest.version)));

  app.get(STREAM.path, (c) => {
    const { room, link } = admitToDuel(services, ...keysIn(c), STREAM);
    const { since = 0 } = checked(requests.since, {
      since: c.req.header('Last-Event-ID') ?? c.req.query('since'),
    });
    const client = clientOf(c);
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
  });

  return app;
}

/** Less than a page waits for its reply. */
const LOCK_WAIT_MS = 6000;

/** A backup locks the database while it is copied, so a request waits for that without holding up any other. */
async function onceUnlocked(work: () => unknown): Promise<unknown> {
  for (const until = Date.now() + LOCK_WAIT_MS; ; await sleep(150)) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof ApiError && error.cause === 'locked') || Date.now() > until) throw error;
    }
  }
}

/** The id in the path, and the secret that is to open it. */
function keysIn(c: Context<Env>): [string, string] {
  const secret = /^Bearer (\S+)$/i.exec(c.req.header('Authorization') ?? '')?.[1];
  if (!secret) throw new ApiError('no-access', 'Send your secret, as "Authorization: Bearer SECRET".');
  return [c.req.param('id') ?? '', secret];
}

/** Twice what any request needs. Whatever reads a body may then recurse. */
const DEEPEST = 16;

/** Asking for JSON by name keeps forms on other sites from posting here. */
function parsed(c: Context<Env>, text: string): unknown {
  if (!c.req.header('Content-Type')?.startsWith('application/json'))
    throw new ApiError('bad-request', 'Send JSON, with "Content-Type: application/json".');
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    throw new ApiError('bad-request', 'The body is not valid JSON.');
  }
  let level = [body];
  for (let depth = 0; depth < DEEPEST; depth++)
    level = level.flatMap((each) => (typeof each === 'object' && each ? Object.values(each) : []));
  if (level.length) throw new ApiError('bad-request', `The body is nested more than ${DEEPEST} deep.`);
  return body;
}
