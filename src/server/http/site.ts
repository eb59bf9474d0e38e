import type { HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { Refusal } from '../../common/refusal.ts';
import { ApiError, statusOf } from '../api-error.ts';

export type Env = { Bindings: HttpBindings; Variables: { client: string } };

const HEADERS = {
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'Content-Security-Policy': "frame-ancestors 'none'",
};

/** The built web app in this folder, and beside it the API, if shared duels can be hosted. */
export function site(folder: string, api: Hono<Env> | null): Hono<Env> {
  const app = new Hono<Env>();
  app.use(async (c, next) => {
    for (const [name, value] of Object.entries(HEADERS)) c.env.outgoing.setHeader(name, value);
    c.env.outgoing.setHeader('Cache-Control', c.req.path.startsWith('/api/') ? 'no-store' : 'no-cache');
    await next();
  });
  if (api) app.route('/', api);
  app.all('/api/*', () => {
    if (!api)
      throw new ApiError(
        'sharing-off',
        'Shared duels are off on this server, since SQLite does not run there.',
      );
    throw new ApiError(
      'not-found',
      'There is no such route, or not with that method. They are described at /api/openapi.json.',
    );
  });
  app.get(
    '*',
    compress(),
    serveStatic<Env>({
      root: folder,
      onFound(_, { req, env }) {
        // These are named by their contents, so a phone need fetch each only once.
        if (req.path.startsWith('/assets/'))
          env.outgoing.setHeader('Cache-Control', 'max-age=31536000, immutable');
      },
    }),
  );

  return app.onError((error, c) => {
    if (error instanceof ApiError || error instanceof Refusal)
      return c.json(
        { code: error.code, message: error.message, ...(error.cause === 'missing' && { missing: true }) },
        statusOf(error),
      );
    console.error(error);
    return c.json(
      { code: 'server-fault', message: 'Something went wrong on the server, and nothing was changed.' },
      500,
    );
  });
}
