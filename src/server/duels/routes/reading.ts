import { Hono } from 'hono';
import type * as z from 'zod/mini';
import { Refusal } from '../../../common/refusal.ts';
import { VIEWERS } from '../../../game/seat.ts';
import { requests } from '../../../host/api.ts';
import { newsIn, storyOf } from '../../../referee/log.ts';
import { writeRecord } from '../../../referee/records/file.ts';
import { viewOf } from '../../../referee/view.ts';
import { MARKUPS } from '../../../text/markup.ts';
import { transcript } from '../../../text/transcript.ts';
import { responses } from '../../http/responses.ts';
import type { Env } from '../../http/site.ts';
import type { Services } from '../../services.ts';
import { duelIn, snapshotOf } from '../room.ts';
import { duelRoute, PLAYING } from './common.ts';

/** What can be asked about a duel, changing nothing. */
export function readingRoutes(services: Services) {
  const { solvers } = services;
  const route = duelRoute(services);
  return new Hono<Env>()
    .get(
      '/',
      ...route({
        summary: 'The duel as you may see it, with your prompt if you have one.',
        access: VIEWERS,
        query: requests.since,
        output: responses.snapshot,
        handle: ({ room, link, input }) => snapshotOf(room, link.role, input.since ?? 0),
      }),
    )
    .get(
      '/advice',
      ...route({
        summary:
          'Ranks the answers to your prompt, from your own view. The game master names a seat, and gets the open-book answer.',
        access: PLAYING,
        query: requests.advice,
        output: responses.advice,
        handle({ room, link, input, requester }) {
          const view = viewOf(duelIn(room), link.role);
          const prompt = view.prompts.find(({ actor }) => actor === (input.seat ?? link.role));
          if (!prompt) throw new Refusal('out-of-turn', 'There is no prompt of yours to advise on.');
          return solvers.run(requester, room.id, 'advise', [view, prompt]);
        },
      }),
    )
    .get(
      '/review',
      ...route({
        summary: "Grades a finished duel's decisions: a duelist's own, or everyone's for the game master.",
        access: PLAYING,
        output: responses.review,
        handle({ room, link, requester }) {
          const { setup, opening, log, result } = duelIn(room);
          if (!result) throw new Refusal('out-of-turn', 'A duel is reviewed once it is over.');
          return solvers.run(requester, room.id, 'review', [{ setup, opening, log, result }, link.role]);
        },
      }),
    )
    .get(
      '/transcript',
      ...route({
        summary:
          "The duel as you saw it, secrets included, ending with who acts next. The audience's is the one to post.",
        access: VIEWERS,
        query: requests.transcript,
        output: responses.transcript,
        handle({ room, link, input: { since = 0, format = 'text' } }) {
          const story = storyOf(duelIn(room), link.role);
          return {
            text: transcript(newsIn(story, since), MARKUPS[format], viewOf(duelIn(room), link.role)),
            since: story.length,
          };
        },
      }),
    )
    .get(
      '/record',
      ...route({
        summary: 'The duel as a file that the command line opens. It holds both sheets.',
        access: ['gm'],
        output: responses.record,
        handle: ({ room }): z.infer<typeof responses.record> => JSON.parse(writeRecord(duelIn(room))),
      }),
    );
}
