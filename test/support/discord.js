import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import * as z from 'zod';

// A stand-in for Discord's Execute Webhook. Its limits are those of IncomingWebhookRequestPartial in
// github.com/discord/discord-api-spec, for the fields that are sent, and of Discord's pages on mentions and rate limits.

const snowflake = z.string().regex(/^(0|[1-9][0-9]*)$/);
const unique = (list) => new Set(list).size === list.length;
const query = z.strictObject({ wait: z.enum(['true', 'false']).optional(), thread_id: snowflake.optional() });
const body = z.strictObject({
  content: z.string().max(2000).regex(/\S/),
  // A webhook may only suppress embeds or notifications.
  flags: z.literal([0, 4, 4096, 4100]).optional(),
  allowed_mentions: z
    .strictObject({
      parse: z
        .array(z.enum(['users', 'roles', 'everyone']))
        .refine(unique)
        .optional(),
      users: z.array(snowflake).max(100).refine(unique).optional(),
    })
    .refine(({ parse = [], users }) => !(parse.includes('users') && users))
    .optional(),
});

const BUCKET = { requests: 5, ms: 2000 };

export const webhook = (id = 1) => `https://discord.com/api/webhooks/${id}/Token-of_${id}`;

/** Whom a message would really notify. */
function pingsIn({
  content,
  allowed_mentions: { parse = [], users = [] } = { parse: ['users', 'roles', 'everyone'] },
}) {
  return [...content.matchAll(/<@!?(\d+)>|<@&\d+>|@everyone|@here/g)].flatMap(([whole, user]) => {
    const isAllowed = user
      ? parse.includes('users') || users.includes(user)
      : parse.includes(whole[0] === '<' ? 'roles' : 'everyone');
    return isAllowed ? (user ?? whole) : [];
  });
}

/** `answers` are given in turn to the next requests: a status, `drop`, `stall`, `limit`, `redirect`, or `[status, body, headers]`. With no body, that stalls after its headers. */
export async function startDiscord({ slowness = 0 } = {}) {
  const discord = { posts: [], faults: [], answers: [], requests: 0 };
  const buckets = new Map();
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, 'http://127.0.0.1');
    const [, id] = /^\/api\/v10\/webhooks\/(\d+)\/Token-of_\1$/.exec(url.pathname) ?? [];
    const sent = await text(request).catch(() => null);
    if (sent === null) return;
    const now = Date.now();
    const bucket =
      buckets.get(id)?.until > now ? buckets.get(id) : { left: BUCKET.requests, until: now + BUCKET.ms };
    buckets.set(id, bucket);
    const reply = (status, value, headers = {}) =>
      response
        .writeHead(status, {
          'Content-Type': 'application/json',
          'X-RateLimit-Limit': BUCKET.requests,
          'X-RateLimit-Remaining': Math.max(0, bucket.left),
          'X-RateLimit-Reset-After': (bucket.until - now) / 1000,
          'X-RateLimit-Bucket': 'webhook',
          ...headers,
        })
        .end(JSON.stringify(value));
    discord.requests++;
    const message = body.safeParse(JSON.parse(sent || 'null'));
    const fault =
      (request.method !== 'POST' || !id ? `${request.method} ${url.pathname}` : null) ??
      (/^DiscordBot \(/.test(request.headers['user-agent']) ? null : 'no User-Agent') ??
      (bucket.left-- > 0 ? null : 'sent before the rate limit was over') ??
      (message.error ?? query.safeParse(Object.fromEntries(url.searchParams)).error)?.message;
    if (fault) return discord.faults.push(fault) && reply(400, { code: 50035, message: 'Invalid Form Body' });

    const answer = discord.answers.shift();
    if (answer === 'stall') return;
    if (answer === 'drop') return request.socket.destroy();
    if (answer === 'redirect') return reply(307, {}, { Location: '/elsewhere' });
    if (answer === 'limit') {
      Object.assign(bucket, { left: 0, until: now + 2000 });
      return reply(
        429,
        { code: 0, message: 'Rate limited', retry_after: 2, global: false },
        { 'Retry-After': 2 },
      );
    }
    if (Array.isArray(answer) && answer[1]) return reply(...answer);
    if (Array.isArray(answer))
      return response.writeHead(answer[0], { 'Content-Type': 'application/json' }).write('{');
    if (answer) return reply(answer, { code: 0, message: 'No' });
    const post = {
      webhook: id,
      thread: url.searchParams.get('thread_id'),
      ...message.data,
      pings: pingsIn(message.data),
      at: now,
    };
    discord.posts.push(post);
    setTimeout(() => reply(200, { id: `${discord.posts.length}` }), slowness);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(discord, {
    flags: ['--discord-api', `http://127.0.0.1:${server.address().port}/api`],
    said: (id) =>
      discord.posts.flatMap((post) => (!id || post.webhook === `${id}` ? post.content : [])).join('\n'),
    stop: () => server.close().closeAllConnections(),
  });
}
