import { Hono } from 'hono';
import { requests } from '../../../host/api.ts';
import { ApiError } from '../../api-error.ts';
import { greeting } from '../../discord/duel-posts.ts';
import { webhookFrom } from '../../discord/webhook.ts';
import { responses } from '../../http/responses.ts';
import type { Env } from '../../http/site.ts';
import type { Services } from '../../services.ts';
import { mayChangeChannel } from '../room.ts';
import { peopleAwaited } from '../turns.ts';
import { duelRoute, ownDuel, PLAYING } from './common.ts';

/** Where a duel is posted, and whom its posts mention. */
export function discordRoutes(services: Services) {
  const { db, channels, outbox } = services;
  const route = duelRoute(services);
  return new Hono<Env>()
    .put(
      '/discord',
      ...route({
        summary:
          'Gives the duel a new webhook, or with null stops its posts. It is for the game master, or without one for either duelist.',
        access: PLAYING,
        body: requests.discord,
        output: responses.done,
        handle({ room, link, input: { discord } }) {
          if (!mayChangeChannel(room.plan, link.role))
            throw new ApiError('not-allowed', 'Your link does not allow that.');
          const webhook = discord && webhookFrom(discord);
          db.write(() => {
            channels.setWebhook(room.id, webhook);
            const calls = peopleAwaited(room.duel).map((actor) => ({ duel: room.id, actor }));
            if (webhook) outbox.add(room.id, [...greeting(room.plan), ...calls]);
          });
          return { done: true };
        },
      }),
    )
    .put(
      '/discord-user',
      ...route({
        summary: 'Gives the Discord id by which posts mention you, or with null removes it.',
        access: PLAYING,
        body: requests.discordUser,
        output: responses.done,
        handle({ room, link, input }) {
          const isNew = input.user && input.user !== room.channel.users[link.role];
          const own = peopleAwaited(room.duel).filter((actor) => actor === link.role);
          db.write(() => {
            channels.setUsers(ownDuel(room).id, { [link.role]: input.user ?? undefined });
            if (isNew && room.channel.isOn)
              outbox.add(
                room.id,
                own.map((actor) => ({ duel: room.id, actor })),
              );
          });
          return { done: true };
        },
      }),
    );
}
