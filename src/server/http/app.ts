import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { openAPIRouteHandler } from 'hono-openapi';
import { rateLimiter } from 'hono-rate-limiter';
import manifest from '../../../package.json' with { type: 'json' };
import { ApiError } from '../api-error.ts';
import { duelRoutes } from '../duels/routes/index.ts';
import type { Services } from '../services.ts';
import { tournamentRoutes } from '../tournaments/routes.ts';
import { clientAt } from './client-address.ts';
import { openRoutes } from './open-routes.ts';
import type { Env } from './site.ts';

// The app's calls are typed by what the routes are inferred to take and give, so their functions state no return type.
export type OpenRoutes = ReturnType<typeof openRoutes>;
export type DuelRoutes = ReturnType<typeof duelRoutes>;
export type TournamentRoutes = ReturnType<typeof tournamentRoutes>;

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
  const { limits } = services;
  const app = new Hono<Env>();

  const atMost = (limit: number, minutes: number, message: string): MiddlewareHandler<Env> =>
    rateLimiter<Env>({
      limit,
      windowMs: minutes * 60_000,
      keyGenerator: (c) => c.get('client'),
      handler: (c) => c.json({ code: 'too-many', message }, 429),
    });

  app.use('/api/*', (c, next) => {
    const forwarded = behindProxy && c.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim();
    c.set('client', clientAt(forwarded || (c.env.incoming.socket.remoteAddress ?? '')));
    return next();
  });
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

  app.route('/api', openRoutes(services, address));
  app.route('/api/duels/:id', duelRoutes(services, stopping));
  app.route('/api/tournaments/:id', tournamentRoutes(services));
  const documentation = {
    info: { title: 'iaijutsu', version: manifest.version, description: 'A referee for shared duels.' },
    components: { securitySchemes: { secret: { type: 'http', scheme: 'bearer' } } },
  } as const;
  return app.get(
    '/api/openapi.json',
    openAPIRouteHandler(app, { documentation, defaultValidationErrorResponse: false }),
  );
}
