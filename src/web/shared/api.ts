/** The server's refusal, with its code. Failing to reach it at all has the code `offline`. */
export class ServerError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export interface Info {
  readonly address: string | null;
}

const ATTEMPT_MS = 70_000;

export async function open(path: string, secret: string | null, init: RequestInit = {}): Promise<Response> {
  const headers = {
    ...(secret && { Authorization: `Bearer ${secret}` }),
    ...(init.body && { 'Content-Type': 'application/json' }),
  };
  const offline = new ServerError(
    'offline',
    'The server cannot be reached. Check your connection, and try again.',
  );
  const response = await fetch(`api/${path}`, {
    signal: AbortSignal.timeout(ATTEMPT_MS),
    ...init,
    headers,
  }).catch(() => Promise.reject(offline));
  if (response.ok) return response;
  const { code, message } = await response.json().catch(() => Promise.reject(offline));
  throw new ServerError(code, message);
}

export async function call<Reply>(
  method: string,
  path: string,
  secret: string | null,
  body?: object,
): Promise<Reply> {
  return (await open(path, secret, { method, body: body && JSON.stringify(body) })).json();
}

/** What the server says of itself, or `null` where the app is on a host that only serves files. */
export function serverInfo(): Promise<Info | null> {
  return call<Info>('GET', 'info', null).catch(() => null);
}

/** A link for other devices, for which this machine's own name for itself would be no use. */
export function linkTo(path: string, info: Info | null | undefined): string {
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  return `${(isLocal && info?.address) || location.origin + location.pathname}#/${path}`;
}
