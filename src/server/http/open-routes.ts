import { Hono } from 'hono';
import { requests, type TournamentLinks } from '../../host/api.ts';
import { RULE_SETS } from '../../rules/index.ts';
import { newTournament } from '../../tournament/entry.ts';
import type { TournamentViewer } from '../../tournament/view.ts';
import { ApiError } from '../api-error.ts';
import type { Channel } from '../discord/channels.ts';
import { greeting } from '../discord/duel-posts.ts';
import type { Post } from '../discord/posts.ts';
import { type Webhook, webhookFrom } from '../discord/webhook.ts';
import { issueLinks, rolesIn } from '../duels/links.ts';
import { planFrom } from '../duels/plan.ts';
import { hashOf, newId, newSecret } from '../secrets.ts';
import type { Services } from '../services.ts';
import { greeting as tournamentGreeting } from '../tournaments/news.ts';
import { responses } from './responses.ts';
import { routeMaker } from './route.ts';
import type { Env } from './site.ts';

const route = routeMaker(() => ({}));

const NOT_POSTED = {
  gone: 'Discord does not know that webhook or thread. Copy it again, whole.',
  barred:
    "Discord does not let that webhook post there. A forum channel needs a thread, which must be unlocked and in the webhook's own channel.",
  refused: 'Discord refused the post.',
  failed: 'Discord could not be reached from the server, or has asked it to wait. Try again in a moment.',
};

/** The routes that need no secret. `address` says where other devices can reach this server, if they can. */
export function openRoutes(services: Services, address: () => string | null) {
  const { db, rooms, autoPlayers, discord, channels, outbox, tournaments } = services;
  const openChannel = (
    owner: string,
    webhook: Webhook,
    users: Channel['users'],
    posts: readonly Post[],
  ): void => {
    channels.setWebhook(owner, webhook);
    channels.setUsers(owner, users);
    outbox.add(owner, posts);
  };

  return new Hono<Env>()
    .get(
      '/info',
      ...route({
        summary: 'Says that this is an iaijutsu server, and where phones can reach it.',
        access: 'anyone',
        output: responses.info,
        handle: () => ({ name: 'iaijutsu', address: address(), rules: RULE_SETS.map(({ id }) => id) }),
      }),
    )
    .get(
      '/health',
      ...route({
        summary: 'Gives 200 while the server can read and store its duels, and 503 when it cannot.',
        access: 'anyone',
        output: responses.health,
        handle() {
          db.read(() => db.rows('SELECT 1 FROM duels LIMIT 1'));
          if (!db.hasJustWritten()) db.probe();
          return { status: 'ok' };
        },
      }),
    )
    .post(
      '/duels',
      ...route({
        summary:
          "Creates a duel. It gives an invitation for each person's seat and the game master, and a secret for the audience.",
        access: 'anyone',
        body: requests.create,
        output: responses.created,
        handle({ input, requester }) {
          const [id, plan] = [newId(), planFrom(input)];
          const { secrets, links } = issueLinks(rolesIn(plan));
          db.write(() => {
            if (input.discord)
              openChannel(id, webhookFrom(input.discord), input.discord.users ?? {}, greeting(plan));
            rooms.create(id, plan, { links });
          });
          autoPlayers.wake(id, requester.client);
          return { id, links: secrets };
        },
      }),
    )
    .post(
      '/tournaments',
      ...route({
        summary:
          'Creates a tournament. It gives a secret for the game master, the audience and each player, which opens every bout too.',
        access: 'anyone',
        body: requests.tournament,
        output: responses.tournamentCreated,
        handle({ input: { entrants, turnSeconds = null, discord: channel, ...plan } }) {
          const [id, live] = [newId(), newTournament(plan, entrants)];
          const passes = new Map<string, TournamentViewer>();
          const issue = (holder: TournamentViewer): string => {
            const secret = newSecret();
            passes.set(hashOf(secret), holder);
            return secret;
          };
          const links: TournamentLinks = {
            gm: issue('gm'),
            audience: issue('audience'),
            entrants: live.entrants.map(({ isPlayer }, entrant) => (isPlayer ? issue(entrant) : null)),
          };
          db.write(() => {
            if (channel) openChannel(id, webhookFrom(channel), channel.users ?? {}, tournamentGreeting(live));
            tournaments.store(null, { id, live, turnSeconds, passes });
          });
          return { id, links };
        },
      }),
    )
    .post(
      '/discord/test',
      ...route({
        summary: 'Sends a test post to a webhook, and keeps nothing.',
        access: 'anyone',
        body: requests.channel,
        output: responses.done,
        async handle({ input }) {
          const content = 'This is a test post from iaijutsu. Duels can be told here.';
          const delivery = await discord.post(webhookFrom(input), { content, users: [] });
          if (delivery !== 'posted') throw new ApiError('not-posted', NOT_POSTED[delivery]);
          return { done: true };
        },
      }),
    );
}
