import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { createAdaptorServer } from '@hono/node-server';
import { Refusal } from '../refusal.ts';
import { application } from './app.ts';
import type { Limits } from './limits.ts';
import { Rooms } from './rooms.ts';
import { Solvers } from './solvers.ts';
import { Store } from './store.ts';

export interface Serving {
  readonly host: string;
  readonly port: number;
  readonly data: string;
  readonly limits: Limits;
  readonly behindProxy: boolean;
  readonly site: string;
  readonly solverThread: URL;
}

export interface Served {
  /** The address on this machine, and the one for other devices if they can reach it. */
  readonly local: string;
  readonly shared: string | null;
  readonly database: string;
}

const EVERYWHERE = ['0.0.0.0', '::'];

export async function serve({ host, port, data, solverThread, ...hosting }: Serving): Promise<Served> {
  const store = openStore(data);
  const solvers = new Solvers(solverThread, hosting.limits['solver-queue']);
  const app = application({ ...hosting, rooms: new Rooms(store), solvers, address: () => shared });
  const server = createAdaptorServer({ fetch: app.fetch }) as Server;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const inUse = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
    throw new Refusal(
      'bad-setup',
      inUse
        ? `Port ${port} is in use, perhaps by iaijutsu itself. Stop that, or choose another with --port.`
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
  return { local: url(everywhere ? '127.0.0.1' : host), shared, database: store.path };
}

function openStore(folder: string): Store {
  try {
    return new Store(folder);
  } catch (error) {
    const why = error instanceof Error ? error.message : String(error);
    throw new Refusal(
      'bad-file',
      `The duels in ${folder} cannot be opened: ${why.replace(/\.?$/, '.')} They are left as they are; --data names another folder.`,
    );
  }
}
