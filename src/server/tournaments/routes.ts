import { Hono } from 'hono';
import { requests } from '../../host/api.ts';
import { aftermathOf } from '../../tournament/aftermath.ts';
import { entrantAt, withSheet } from '../../tournament/entry.ts';
import { type TournamentViewer, tournamentView } from '../../tournament/view.ts';
import { ApiError } from '../api-error.ts';
import { postingFor } from '../discord/channels.ts';
import { webhookFrom } from '../discord/webhook.ts';
import { admitToTournament } from '../http/access.ts';
import { responses } from '../http/responses.ts';
import { routeMaker } from '../http/route.ts';
import type { Env } from '../http/site.ts';
import { hashOf, newSecret } from '../secrets.ts';
import type { Services } from '../services.ts';
import { greeting } from './news.ts';

const DONE = { done: true } as const;

export function tournamentRoutes(services: Services) {
  const { db, tournaments, channels, outbox } = services;
  const route = routeMaker((c, description) => admitToTournament(services, c, description));
  return new Hono<Env>()
    .get(
      '/',
      ...route({
        summary:
          'The tournament as you may see it. A round robin gives the bouts of one round, which "round" picks, counting from 0, or of "all".',
        access: ['gm', 'entrant', 'audience'],
        query: requests.round,
        output: responses.tournament,
        handle: ({ hosted, viewer, input }) => ({
          ...tournamentView(hosted.live, viewer, input.round),
          turnSeconds: hosted.turnSeconds,
          turns: tournaments.turnsOf(hosted, viewer),
          discord: postingFor(channels.find(hosted.id), viewer, viewer === 'gm'),
        }),
      }),
    )
    .get(
      '/aftermath',
      ...route({
        summary:
          "The reward, wounds and deaths that the tournament has brought so far: your entrant's, or everyone's for the game master.",
        access: ['gm', 'entrant'],
        output: responses.aftermath,
        handle: ({ hosted, viewer }) => ({ entrants: aftermathOf(hosted.live, viewer) }),
      }),
    )
    .get(
      '/entrants/:entrant',
      ...route({
        summary: 'The sheet that an entrant was entered with.',
        access: ['gm'],
        output: responses.sheet,
        handle: ({ hosted, params }) => ({ sheet: entrantAt(hosted.live, Number(params.entrant)).sheet }),
      }),
    )
    .put(
      '/entrants/:entrant',
      ...route({
        summary:
          "Gives an entrant a sheet, until the draw is made. A player gives his own, and the game master anyone's.",
        access: ['gm', 'entrant'],
        body: requests.sheet,
        output: responses.done,
        handle({ hosted, viewer, params, input }) {
          const entrant = Number(params.entrant);
          if (viewer !== 'gm' && viewer !== entrant)
            throw new ApiError('not-allowed', 'You can bring a sheet only for your own entrant.');
          tournaments.advance(hosted, withSheet(hosted.live, entrant, input.sheet));
          return DONE;
        },
      }),
    )
    .post(
      '/start',
      ...route({
        summary:
          'Makes the draw, and opens the players\' bouts. Seeding by strength takes some solving: ask again until "done" is 1.',
        access: ['gm'],
        output: responses.progress,
        handle: ({ hosted, requester }) => tournaments.runnerOf(hosted.id, requester).start(),
      }),
    )
    .post(
      '/bouts/:bout/play',
      ...route({
        summary:
          "Has the computer fight a bout between two of the game master's entrants. Asking twice does it once.",
        access: ['gm'],
        output: responses.done,
        handle: ({ hosted, params, requester }) =>
          tournaments
            .runnerOf(hosted.id, requester)
            .play(params.bout ?? '')
            .then(() => DONE),
      }),
    )
    .post(
      '/undoes',
      ...route({
        summary: 'Says which bouts a decision would undo, and changes nothing.',
        access: ['gm'],
        body: requests.undoes,
        output: responses.undoing,
        handle: ({ hosted, input, requester }) => ({
          undoing: tournaments.runnerOf(hosted.id, requester).undoes(input.decision),
        }),
      }),
    )
    .post(
      '/decisions',
      ...route({
        summary:
          'Enters or corrects a result, has a bout fought afresh, or withdraws or reinstates an entrant. It is refused if it would undo a bout that "undoing" does not name.',
        access: ['gm'],
        body: requests.decide,
        output: responses.done,
        handle: ({ hosted, input, requester }) =>
          tournaments
            .runnerOf(hosted.id, requester)
            .decide(input.decision, input.undoing ?? [])
            .then(() => DONE),
      }),
    )
    .get(
      '/chances',
      ...route({
        summary: 'Each entrant\'s chance of the title as it stands. Ask again until "done" is 1.',
        access: ['gm'],
        output: responses.chances,
        handle: ({ hosted, requester }) => tournaments.runnerOf(hosted.id, requester).chances(),
      }),
    )
    .post(
      '/links/:holder',
      ...route({
        summary:
          'Replaces the link of "gm", "audience" or an entrant, by number. The old one stops working at once, and any Discord id or standing orders given through it are withdrawn.',
        access: ['gm'],
        output: responses.newSecret,
        handle({ hosted, params: { holder: named } }) {
          const holder: TournamentViewer = named === 'gm' || named === 'audience' ? named : Number(named);
          if (typeof holder === 'number' && !entrantAt(hosted.live, holder).isPlayer)
            throw new ApiError('not-found', "That entrant is no player's, and has no link.");
          const secret = newSecret();
          tournaments.replaceLink(hosted, holder, hashOf(secret));
          return { secret };
        },
      }),
    )
    .put(
      '/discord',
      ...route({
        summary: 'Gives the tournament a new webhook, or with null stops its posts.',
        access: ['gm'],
        body: requests.discord,
        output: responses.done,
        handle({ hosted: { id, live }, input: { discord } }) {
          const webhook = discord && webhookFrom(discord);
          db.write(() => {
            channels.setWebhook(id, webhook);
            if (webhook) outbox.add(id, greeting(live));
          });
          return DONE;
        },
      }),
    )
    .put(
      '/discord-user',
      ...route({
        summary: 'Gives the Discord id by which posts mention you, or with null removes it.',
        access: ['gm', 'entrant'],
        body: requests.discordUser,
        output: responses.done,
        handle({ hosted, viewer, input }) {
          channels.setUsers(hosted.id, { [viewer]: input.user ?? undefined });
          return DONE;
        },
      }),
    )
    .delete(
      '/',
      ...route({
        summary: 'Deletes the tournament and its duels, for everyone.',
        access: ['gm'],
        output: responses.done,
        handle({ hosted }) {
          tournaments.delete(hosted);
          return DONE;
        },
      }),
    );
}
