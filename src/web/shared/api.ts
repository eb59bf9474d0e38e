import type { Info } from '../../host/api.ts';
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

interface Asking {
  readonly body?: object;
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
  const response = await fetch(`api/${path}`, { ...init, headers, cache: 'no-store' }).catch(unreachable);
  if (response.ok) return response;
  const { code, message, missing } = await response.json().catch(unreachable);
  throw new ServerError(code, message, missing);
}

export async function call<Reply>(
  method: string,
  path: string,
  secret: string | null,
  { body, timeoutMs = TIMEOUT_MS, signal }: Asking = {},
): Promise<Reply> {
  const request = new AbortController();
  for (const reason of [AbortSignal.timeout(timeoutMs), signal])
    reason?.addEventListener('abort', () => request.abort());
  const response = await open(path, secret, {
    method,
    body: body && JSON.stringify(body),
    signal: request.signal,
  });
  return response.json().catch(unreachable);
}

/** What the server says of itself, or `null` where the app is on a host that only serves files. */
export function serverInfo(): Promise<Info | null> {
  return IS_ONE_FILE ? Promise.resolve(null) : call<Info>('GET', 'info', null).catch(() => null);
}

/** A link for other devices, for which this machine's own name for itself would be no use. */
export function linkTo(path: string, info: Info | null | undefined): string {
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  return `${(isLocal && info?.address) || location.origin + location.pathname}#/${path}`;
}
