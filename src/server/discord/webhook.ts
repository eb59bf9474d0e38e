import QuickLRU from 'quick-lru';
import manifest from '../../../package.json' with { type: 'json' };
import type { ChannelRequest } from '../../host/api.ts';
import { ApiError } from '../api-error.ts';

/** Only these parts of an address are kept, so that nothing that was pasted decides where a request goes. */
export interface Webhook {
  readonly id: string;
  readonly token: string;
  readonly thread?: string;
}

export interface Message {
  readonly content: string;
  /** The only people whom it may ping. */
  readonly users: readonly string[];
}

/** `gone` and `barred` are for a webhook that takes no more posts, `refused` for this one message, and `failed` for now. */
export type Delivery = 'posted' | 'gone' | 'barred' | 'refused' | 'failed';

const SITE = String.raw`https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com`;
const WEBHOOK = new RegExp(
  String.raw`^${SITE}/api(?:/v\d+)?/webhooks/([1-9]\d{0,19})/([\w-]+)/?(\?[\w=&]*)?$`,
);
const THREAD = new RegExp(String.raw`^(?:${SITE}/channels/\d+/(?:\d+/threads/)?)?([1-9]\d{0,19})(?:/\d+)?$`);
const PATIENCE_MS = 10_000;
const NO_PREVIEWS = 4;

export function webhookFrom({ webhook, thread: given }: ChannelRequest): Webhook {
  const [, id, token, query] = WEBHOOK.exec(webhook.trim()) ?? [];
  if (!id || !token)
    throw new ApiError(
      'bad-request',
      "That is not a Discord webhook, which starts with https://discord.com/api/webhooks/. Copy one from the channel's settings, under Integrations.",
    );
  const wanted = given?.trim() || new URLSearchParams(query).get('thread_id');
  const [, thread] = THREAD.exec(wanted ?? '') ?? [];
  if (wanted && !thread)
    throw new ApiError(
      'bad-request',
      'That is not a Discord thread. Copy its link or its id, or leave it out.',
    );
  return { id, token, thread };
}

/** What Discord's JSON error codes mean here, where that differs from what their status says. */
const BY_CODE: Readonly<Record<number, Delivery>> = {
  10003: 'gone', // Unknown channel, as for a thread that has been deleted
  10015: 'gone', // Unknown webhook
  50027: 'gone', // Invalid webhook token
  40333: 'failed', // Cloudflare is blocking the request
  50006: 'refused', // Empty message
  50035: 'refused', // Invalid form body
  200000: 'refused', // Blocked by AutoMod
  240000: 'refused', // Blocked by the filter for harmful links
};

/** A reply without a code is not Discord's own, but a proxy's. Any code that is not about the message is about the channel. */
function failureOf(status: number, code: unknown): Delivery {
  if (typeof code !== 'number' || status < 400 || status >= 500 || status === 408 || status === 429)
    return 'failed';
  const byStatus = status === 401 || status === 404 ? 'gone' : status === 400 && !code ? 'refused' : 'barred';
  return BY_CODE[code] ?? byStatus;
}

const EVERY_WEBHOOK = '';

/** Sends a message once, and notes what Discord says of its rate limits. It never waits for one. */
export class Discord {
  private readonly api: string;
  private readonly limitedUntil = new QuickLRU<string, number>({ maxSize: 10_000 });

  constructor(api: string) {
    this.api = api.replace(/\/$/, '');
  }

  /** For how many more milliseconds this webhook may not post. */
  limitOn(webhook: Webhook): number {
    const ends = [pathOf(webhook), EVERY_WEBHOOK].map((key) => this.limitedUntil.get(key) ?? 0);
    return Math.max(0, Math.max(...ends) - Date.now());
  }

  /** No error is passed on or logged, since one may hold the webhook's address. */
  async post(webhook: Webhook, { content, users }: Message): Promise<Delivery> {
    if (this.limitOn(webhook)) return 'failed';
    // Without `wait`, Discord does not say when it has failed to save a message.
    const query = new URLSearchParams({ wait: 'true', ...(webhook.thread && { thread_id: webhook.thread }) });
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(`${this.api}/v10/${pathOf(webhook)}?${query}`, {
      method: 'POST',
      headers: {
        'Content-Type': 'application/json',
        'User-Agent': `DiscordBot (${manifest.name}, ${manifest.version})`,
      },
      body: JSON.stringify({ content, flags: NO_PREVIEWS, allowed_mentions: { parse: [], users } }),
      redirect: 'error',
      signal,
    }).catch(() => null);
    if (!response) return 'failed';
    const { ok, status, headers } = response;
    // Once the headers are in, `fetch` may have let go of its signal, and would wait for ever on a body that stalls.
    const bytes = response.body?.pipeThrough(new TransformStream(), { signal });
    const body: Record<string, unknown> = Object(await new Response(bytes).json().catch(() => null));
    const waits = [
      headers.get('X-RateLimit-Remaining') === '0' && headers.get('X-RateLimit-Reset-After'),
      status === 429 && (body.retry_after ?? headers.get('Retry-After')),
    ];
    const seconds = Math.max(...waits.map((each) => Number(each) || 0));
    if (seconds)
      this.limitedUntil.set(
        body.global === true ? EVERY_WEBHOOK : pathOf(webhook),
        Date.now() + 1000 * seconds,
      );
    return ok ? 'posted' : failureOf(status, body.code);
  }
}

export function pathOf({ id, token }: Webhook): string {
  return `webhooks/${id}/${token}`;
}
