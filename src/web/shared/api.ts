import type { ServerInfo } from '../../host/api.ts';
import type {
  DuelEndpoints,
  OpenEndpoints,
  ReplyOf,
  RequestOf,
  TournamentEndpoints,
} from '../../host/endpoints.ts';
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

interface Waiting {
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
}

const TIMEOUT_MS = 8000;

function unreachable(): Promise<never> {
  return Promise.reject(
    new ServerError('offline', 'The server is not answering. Check your connection, and try again.'),
  );
}

export async function open(path: string, secret: string | null, init: RequestInit): Promise<Response> {
  const headers = {
    ...(secret && { Authorization: `Bearer ${secret}` }),
    ...(init.body && { 'Content-Type': 'application/json' }),
  };
  const response = await fetch(`api${path}`, { ...init, headers, cache: 'no-store' }).catch(unreachable);
  if (response.ok) return response;
  const { code, message, missing } = await response.json().catch(unreachable);
  throw new ServerError(code, message, missing);
}

/** Calls an endpoint with its body, or for a GET its query. */
export type Caller<Endpoints> = <Name extends keyof Endpoints & string>(
  endpoint: Name,
  request?: RequestOf<Endpoints[Name]>,
  waiting?: Waiting,
) => Promise<ReplyOf<Endpoints[Name]>>;

function callerAt<Endpoints>(base: string, secret: string | null): Caller<Endpoints> {
  return async (endpoint, request, { timeoutMs = TIMEOUT_MS, signal } = {}) => {
    const [method, path = ''] = endpoint.split(' ');
    const stop = new AbortController();
    for (const reason of [AbortSignal.timeout(timeoutMs), signal])
      reason?.addEventListener('abort', () => stop.abort());
    const sent = request ? JSON.stringify(request) : undefined;
    const [query, body] =
      method === 'GET' ? [`${new URLSearchParams(JSON.parse(sent ?? '{}'))}`] : ['', sent];
    const response = await open(base + path + (query && `?${query}`), secret, {
      method,
      body,
      signal: stop.signal,
    });
    return response.json().catch(unreachable);
  };
}

export const callServer: Caller<OpenEndpoints> = callerAt('', null);

export function duelCaller(id: string, secret: string): Caller<DuelEndpoints> {
  return callerAt(`/duels/${id}`, secret);
}

export function tournamentCaller(id: string, secret: string): Caller<TournamentEndpoints> {
  return callerAt(`/tournaments/${id}`, secret);
}

/** What the server says of itself, or `null` where the app is on a host that only serves files. */
export function serverInfo(): Promise<ServerInfo | null> {
  return IS_ONE_FILE ? Promise.resolve(null) : callServer('GET /info').catch(() => null);
}

/** A link for other devices, for which this machine's own name for itself would be no use. */
export function linkTo(path: string, info: ServerInfo | null | undefined): string {
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  return `${(isLocal && info?.address) || location.origin + location.pathname}#/${path}`;
}
