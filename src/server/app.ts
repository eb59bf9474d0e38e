import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { rateLimiter } from 'hono-rate-limiter';
import manifest from '../../package.json' with { type: 'json' };
import { requests } from '../host/api.ts';
import { RULE_SETS } from '../rules/index.ts';
import { AutoPlayers } from './auto-players.ts';
import { clientAt } from './client-address.ts';
import { Denial } from './denial.ts';
import type { Limits } from './limits.ts';
import { issueLinks, rolesIn } from './links.ts';
import { openApi } from './openapi.ts';
import { planFrom } from './plan.ts';
import type { Rooms } from './rooms.ts';
import { type Call, checked, type Described } from './route.ts';
import { CREATE, duelRoutes, INFO, STREAM } from './routes.ts';
import { hashOf } from './secrets.ts';
import type { Env } from './site.ts';
import type { Solvers } from './solvers.ts';
import { follow } from './stream.ts';

export interface Hosting {
  readonly rooms: Rooms;
  readonly solvers: Solvers;
  readonly limits: Limits;
  /** Take each client's address from the last X-Forwarded-For entry, which a proxy in front adds. */
  readonly behindProxy: boolean;
  /** Where other devices can reach this server, if they can. */
  address(): string | null;
}

export function duelApi({ rooms, solvers, limits, behindProxy, address }: Hosting): Hono<Env> {
  const app = new Hono<Env>();
  const autoPlayers = new AutoPlayers(rooms, solvers);
  const routes = duelRoutes(rooms, solvers, limits);
  const streams = { all: 0, byClient: new Map<string, number>() };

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

  function admit(c: Context<Env>, { access, input, method }: Described, sent: string = ''): Call<unknown> {
    const secret = /^Bearer (\S+)$/i.exec(c.req.header('Authorization') ?? '')?.[1] ?? '';
    if (!secret) throw new Denial('no-access', 'Send your secret, as "Authorization: Bearer SECRET".');
    const [id, hash] = [c.req.param('id') ?? '', hashOf(secret)];
    const link = rooms.linksOf(id).find((each) => each.hash === hash);
    const room = link && rooms.find(id);
    if (!room || !link)
      throw new Denial(
        'no-access',
        'This link does not open a duel here. It may be incomplete, or have been replaced, or the duel deleted.',
      );
    if ((link.kind === 'personal') === (access === 'invitation')) {
      throw new Denial(
        'not-allowed',
        access === 'invitation'
          ? 'This is a personal link, and needs no claiming.'
          : 'This is an invitation. Claim it first.',
      );
    }
    if (typeof access !== 'string' && !access.includes(link.role))
      throw new Denial('not-allowed', 'Your link does not allow that.');
    return {
      room,
      link,
      secret,
      params: c.req.param(),
      input: input && checked(input, method === 'get' ? c.req.query() : parsed(c, sent)),
    };
  }

  app.use(
    '/api/*',
    atMost(
      limits['requests-a-minute'],
      1,
      `One address may make ${limits['requests-a-minute']} requests a minute. Wait a little.`,
    ),
  );
  app.on(
    ['post', 'put'],
    '/api/*',
    bodyLimit({
      maxSize: limits['body-bytes'],
      onError: () => {
        throw new Denial('too-large', `A request may be at most ${limits['body-bytes']} bytes.`);
      },
    }),
  );

  app.get(INFO.path, (c) =>
    c.json({ name: 'iaijutsu', address: address(), rules: RULE_SETS.map(({ id }) => id) }),
  );
  app.get('/api/openapi.json', (c) => c.json(openApi([INFO, CREATE, ...routes, STREAM], manifest.version)));

  app.post(
    CREATE.path,
    atMost(
      limits['duels-an-hour'],
      60,
      `One address may create ${limits['duels-an-hour']} duels an hour. Try again later.`,
    ),
    async (c) => {
      const plan = planFrom(checked(requests.create, parsed(c, await c.req.text())));
      const { secrets, links } = issueLinks(rolesIn(plan));
      const { id } = rooms.create(plan, links);
      autoPlayers.wake(id);
      return c.json({ id, links: secrets });
    },
  );

  app.get(STREAM.path, (c) => {
    const { room, link } = admit(c, STREAM);
    const { since = 0 } = checked(requests.since, {
      since: c.req.header('Last-Event-ID') ?? c.req.query('since'),
    });
    const client = clientOf(c);
    const own = (): number => streams.byClient.get(client) ?? 0;
    if (streams.all >= limits.streams || own() >= limits['streams-a-client'])
      throw new Denial('too-many', 'Too many duels are being followed at once. Close some tabs.');
    const count = (change: number): void => {
      streams.all += change;
      if (own() + change) streams.byClient.set(client, own() + change);
      else streams.byClient.delete(client);
    };
    count(1);
    c.env.outgoing.on('close', () => count(-1));
    follow(rooms, room, link, since, c.env.outgoing);
    autoPlayers.wake(room.id);
    return RESPONSE_ALREADY_SENT;
  });

  for (const route of routes) {
    app.on(route.method, route.path, async (c) => {
      // The body is read first, so that nothing can come between finding the duel and changing it.
      const sent = route.input && route.method !== 'get' ? await c.req.text() : '';
      const call = admit(c, route, sent);
      const reply = route.handle(call);
      autoPlayers.wake(call.room.id);
      return c.json(await reply);
    });
  }

  return app;
}

/** Asking for JSON by name keeps forms on other sites from posting here. */
function parsed(c: Context<Env>, text: string): unknown {
  if (!c.req.header('Content-Type')?.startsWith('application/json'))
    throw new Denial('bad-request', 'Send JSON, with "Content-Type: application/json".');
  try {
    return JSON.parse(text);
  } catch {
    throw new Denial('bad-request', 'The body is not valid JSON.');
  }
}
