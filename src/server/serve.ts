import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { createAdaptorServer } from '@hono/node-server';
import { Refusal } from '../common/refusal.ts';
import type { Database } from './database/database.ts';
import { hasSqlite } from './database/has-sqlite.ts';
import { api } from './http/app.ts';
import { site } from './http/site.ts';
import type { Limits } from './limits.ts';
import { startServices } from './services.ts';
import { Solvers } from './solvers/solvers.ts';

export interface ServeOptions {
  readonly host: string;
  readonly port: number;
  readonly data: string;
  readonly limits: Limits;
  readonly behindProxy: boolean;
  readonly discordApi: string;
  /** The folder of the built web app. */
  readonly webApp: string;
  readonly solverScript: URL;
}

export interface RunningServer {
  /** The address on this machine, and the one for other devices if they can reach it. */
  readonly local: string;
  readonly shared: string | null;
  /** `null` where SQLite does not run, so that shared duels are off. */
  readonly database: string | null;
  /** Takes no more requests, and finishes what is in hand. The process can then end. */
  stop(): Promise<void>;
}

/** For how long a request that is in hand may delay a stop. */
const GRACE_MS = 5000;

/** Longer than the two minutes for which Caddy keeps an idle connection, or it could send a request down one that is closing. */
const KEEP_ALIVE_MS = 130_000;

const EVERYWHERE = ['0.0.0.0', '::'];

export async function serve({
  host,
  port,
  data,
  webApp,
  solverScript,
  limits,
  behindProxy,
  discordApi,
}: ServeOptions): Promise<RunningServer> {
  const db = hasSqlite() ? await openDatabase(data) : null;
  const services = db && startServices(db, new Solvers(solverScript, limits), limits, discordApi);
  const stopping = new AbortController();
  const routes = services && api(services, { behindProxy, address: () => shared, stopping: stopping.signal });
  const server = createAdaptorServer({ fetch: site(webApp, routes).fetch }) as Server;
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const inUse = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
    throw new Refusal(
      'bad-setup',
      inUse
        ? `Port ${port} is in use by another program. Stop that, or choose another with --port.`
        : `Cannot listen on ${host}, port ${port}. Check --host and --port.`,
    );
  }
  const bound = server.address() as AddressInfo;
  const url = (name: string): string => `http://${name.includes(':') ? `[${name}]` : name}:${bound.port}/`;
  const outward = Object.values(networkInterfaces())
    .flat()
    .find((each) => each?.family === 'IPv4' && !each.internal)?.address;
  const everywhere = EVERYWHERE.includes(bound.address);
  const shared = everywhere
    ? outward
      ? url(outward)
      : null
    : /^(127\.|::1$)/.test(bound.address)
      ? null
      : url(host);
  const stop = async (): Promise<void> => {
    stopping.abort();
    services?.solvers.stop();
    services?.clock.stop();
    // A connection that falls idle from now on would otherwise be kept open for its next request.
    setInterval(() => server.closeIdleConnections(), 50);
    const answered = Promise.race([once(server.close(), 'close'), sleep(GRACE_MS)]);
    await Promise.all([answered, services?.outbox.stop()]);
  };
  return { local: url(everywhere ? '127.0.0.1' : host), shared, database: db?.path ?? null, stop };
}

async function openDatabase(folder: string): Promise<Database> {
  const { Database } = await import('./database/database.ts');
  try {
    return new Database(folder);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const why = error instanceof Error ? error.message : String(error);
    const isDamaged = /malformed|not a database/.test(why);
    const remedy = isDamaged
      ? 'Its duels.sqlite is damaged: put a backup in its place with "iaijutsu restore FILE"'
      : 'Make the folder and its files writable for the user that the server runs as';
    throw new Refusal(
      'bad-file',
      `Duels cannot be kept in ${folder}: ${why.replace(/\.?$/, '.')} Any that are there are left as they are. ${remedy}, or name another folder with --data.`,
    );
  }
}
