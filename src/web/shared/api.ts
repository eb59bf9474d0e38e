import { type ClientRequestOptions, hc } from 'hono/client';
import type { ServerInfo } from '../../host/api.ts';
import type { DuelRoutes, OpenRoutes, TournamentRoutes } from '../../server/http/app.ts';
import { IS_ONE_FILE } from '../one-file.ts';

/** The server's refusal, with its code. Failing to reach it at all has the code `offline`. */
export class ServerError extends Error {
  readonly code: string;
  /** The duel or tournament is not there at all. */
  readonly isMissing: boolean;

  constructor(code: string, message: string, isMissing: boolean = false) {
    super(message);
    this.code = code;
    this.isMissing = isMissing;
  }
}

export type ServerApi = ReturnType<typeof hc<OpenRoutes>>;
export type DuelApi = ReturnType<typeof hc<DuelRoutes>>;
export type TournamentApi = ReturnType<typeof hc<TournamentRoutes>>;

interface CallOptions {
  /** `null` is for a stream, which has no end. */
  readonly timeoutMs?: number | null;
  readonly signal?: AbortSignal;
  /** Follows each call, however it went. */
  after?(): unknown;
}

const TIMEOUT_MS = 8000;

function unreachable(): Promise<never> {
  return Promise.reject(
    new ServerError('offline', 'The server did not answer. Check your connection, and try again.'),
  );
}

/** A refusal is thrown, so a call that comes back has been done. */
function calling(
  secret: string | null,
  { timeoutMs = TIMEOUT_MS, signal, after }: CallOptions = {},
): ClientRequestOptions {
  return {
    headers: secret ? { Authorization: `Bearer ${secret}` } : {},
    async fetch(url: RequestInfo | URL, init?: RequestInit) {
      const stop = new AbortController();
      for (const reason of [timeoutMs ? AbortSignal.timeout(timeoutMs) : undefined, signal])
        reason?.addEventListener('abort', () => stop.abort());
      const response = await fetch(url, { ...init, signal: stop.signal, cache: 'no-store' })
        .catch(unreachable)
        .finally(after);
      if (response.ok) return response;
      const { code, message, missing } = await response.json().catch(unreachable);
      throw new ServerError(code, message, missing);
    },
  };
}

export function serverApi(options?: CallOptions): ServerApi {
  return hc<OpenRoutes>('api', calling(null, options));
}

export function duelApi(id: string, secret: string, options?: CallOptions): DuelApi {
  return hc<DuelRoutes>(`api/duels/${id}`, calling(secret, options));
}

export function tournamentApi(id: string, secret: string, options?: CallOptions): TournamentApi {
  return hc<TournamentRoutes>(`api/tournaments/${id}`, calling(secret, options));
}

export async function replyTo<Reply>(call: Promise<{ json(): Promise<Reply> }>): Promise<Reply> {
  return (await call).json().catch(unreachable);
}

/** What the server says of itself, or `null` where the app is on a host that only serves files. */
export function serverInfo(): Promise<ServerInfo | null> {
  return IS_ONE_FILE ? Promise.resolve(null) : replyTo(serverApi().info.$get()).catch(() => null);
}

/** A link for other devices, for which this machine's own name for itself would be no use. */
export function linkTo(path: string, info: ServerInfo | null | undefined): string {
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  return `${(isLocal && info?.address) || location.origin + location.pathname}#/${path}`;
}
