import { checkOrders } from '../analysis/orders.ts';
import { Refusal } from '../common/refusal.ts';
import { VIEWERS, type Viewer } from '../game/seat.ts';
import { isSeat, requests } from '../host/api.ts';
import { storyOf } from '../referee/log.ts';
import { writeRecord } from '../referee/records/file.ts';
import { viewOf } from '../referee/view.ts';
import { rulesNamed } from '../rules/index.ts';
import { MARKUPS } from '../text/markup.ts';
import { transcript } from '../text/transcript.ts';
import { Denial } from './denial.ts';
import type { Limits } from './limits.ts';
import { alreadyClaimed, claim, replaceLink, rolesIn } from './links.ts';
import { afterMove } from './moves.ts';
import { afterRewind } from './outdated.ts';
import { lobbyOf, withSeatReady } from './plan.ts';
import { responses } from './responses.ts';
import { duelIn, type Room, snapshotOf } from './room.ts';
import type { Rooms } from './rooms.ts';
import { type Call, type Described, type Route, route } from './route.ts';
import type { Solvers } from './solvers.ts';

const DUEL = '/api/duels/:id';
const PLAYING = ['a', 'b', 'gm'] as const;

export const INFO: Described = {
  method: 'get',
  path: '/api/info',
  summary: 'Says that this is an iaijutsu server, and where phones can reach it.',
  access: 'anyone',
  output: responses.info,
};

export const CREATE: Described = {
  method: 'post',
  path: '/api/duels',
  summary:
    "Creates a duel. It gives an invitation for each person's seat and the game master, and a secret for the audience.",
  access: 'anyone',
  input: requests.create,
  output: responses.created,
};

export const STREAM: Described = {
  method: 'get',
  path: `${DUEL}/stream`,
  summary:
    'Server-sent events: your snapshot now, and whenever it changes. "since" or Last-Event-ID skips the events that you have.',
  access: VIEWERS,
  input: requests.since,
  output: responses.snapshot,
  streams: true,
};

/** The routes about one duel, other than its stream. */
export function duelRoutes(rooms: Rooms, solvers: Solvers, limits: Limits): Route[] {
  const changed = ({ room, link }: Call<unknown>, change: Partial<Room>): unknown =>
    snapshotOf(rooms.change(room, change), link.role, room.duel ? storyOf(room.duel, link.role).length : 0);

  return [
    route({
      method: 'get',
      path: `${DUEL}/invitation`,
      summary: 'Says what an invitation is for, and claims nothing.',
      access: 'invitation',
      output: responses.invitation,
      handle({ room, link }) {
        if (link.kind === 'spent') throw alreadyClaimed();
        return { role: link.role, lobby: lobbyOf(room.plan) };
      },
    }),
    route({
      method: 'post',
      path: `${DUEL}/claim`,
      summary: 'Spends an invitation for a personal secret. A duelist may bring a sheet.',
      access: 'invitation',
      input: requests.claim,
      output: responses.secret,
      handle({ room, link, secret: invitation, input }) {
        const { secret, change } = claim(room, invitation, input.key, input.sheet);
        if (change) rooms.change(room, change);
        return { role: link.role, secret };
      },
    }),
    route({
      method: 'get',
      path: DUEL,
      summary: 'The duel as you may see it, with your prompt if you have one.',
      access: VIEWERS,
      input: requests.since,
      output: responses.snapshot,
      handle: ({ room, link, input }) => snapshotOf(room, link.role, input.since ?? 0),
    }),
    route({
      method: 'post',
      path: `${DUEL}/moves`,
      summary:
        'Makes a move, and gives what it led to. The same move sent again is applied once. The game master may move "by" either seat.',
      access: PLAYING,
      input: requests.move,
      output: responses.snapshot,
      handle(call) {
        const { room, link, input } = call;
        const duel = afterMove(duelIn(room), link.role, input, limits['entries-a-duel']);
        return duel === room.duel ? snapshotOf(room, link.role, 0) : changed(call, { duel });
      },
    }),
    route({
      method: 'post',
      path: `${DUEL}/rewind`,
      summary:
        'Says where an unfinished duel goes on from, after a rule has changed under it. Your snapshot\'s "outdated" lists the ways that you may choose.',
      access: VIEWERS,
      input: requests.rewind,
      output: responses.snapshot,
      handle: (call) =>
        changed(call, {
          duel: afterRewind(call.room.plan, duelIn(call.room), call.link.role, call.input.way),
        }),
    }),
    route({
      method: 'put',
      path: `${DUEL}/orders`,
      summary: 'Leaves private standing orders for your seat, or with null withdraws them.',
      access: ['a', 'b'],
      input: requests.orders,
      output: responses.snapshot,
      handle(call) {
        const { room, link, input } = call;
        if (input.orders) checkOrders(rulesNamed(room.plan.rules), input.orders);
        const left = input.orders && { ...input.orders, leftAt: room.duel?.log.length };
        return changed(call, { orders: { ...room.orders, [link.role]: left } });
      },
    }),
    route({
      method: 'get',
      path: `${DUEL}/advice`,
      summary:
        'Ranks the answers to your prompt, from your own view. The game master names a seat, and gets the open-book answer.',
      access: PLAYING,
      input: requests.advice,
      output: responses.advice,
      handle({ room, link, input }) {
        const view = viewOf(duelIn(room), link.role);
        const prompt = view.prompts.find(({ actor }) => actor === (input.seat ?? link.role));
        if (!prompt) throw new Refusal('out-of-turn', 'There is no prompt of yours to advise on.');
        return solvers.run(room.id, 'advise', [view, prompt]);
      },
    }),
    route({
      method: 'get',
      path: `${DUEL}/review`,
      summary: "Grades a finished duel's decisions: a duelist's own, or everyone's for the game master.",
      access: PLAYING,
      output: responses.review,
      handle({ room, link }) {
        const { setup, opening, log, result } = duelIn(room);
        if (!result) throw new Refusal('out-of-turn', 'A duel is reviewed once it is over.');
        return solvers.run(room.id, 'review', [{ setup, opening, log, result }, link.role]);
      },
    }),
    route({
      method: 'get',
      path: `${DUEL}/transcript`,
      summary:
        "The duel as you saw it, secrets included, ending with who acts next. The audience's is the one to post.",
      access: VIEWERS,
      input: requests.transcript,
      output: responses.transcript,
      handle({ room, link, input: { since = 0, format = 'text' } }) {
        const story = storyOf(duelIn(room), link.role);
        return {
          text: transcript(story.slice(since), MARKUPS[format], viewOf(duelIn(room), link.role)),
          since: story.length,
        };
      },
    }),
    route({
      method: 'get',
      path: `${DUEL}/record`,
      summary: 'The duel as a file that the command line opens. It holds both sheets.',
      access: ['gm'],
      output: responses.record,
      handle: ({ room }) => JSON.parse(writeRecord(duelIn(room))),
    }),
    route({
      method: 'put',
      path: `${DUEL}/seats/:role`,
      summary:
        "Makes an absent player's seat ready, with the sheet given or the one prepared, so that the duel can start.",
      access: ['gm'],
      input: requests.seat,
      output: responses.snapshot,
      handle(call) {
        const seat = roleIn(call);
        if (!isSeat(seat)) throw new Denial('not-found', 'The seats are "a" and "b".');
        if (call.room.plan.ready[seat]) throw new Denial('already-started', 'That seat is ready already.');
        return changed(call, { plan: withSeatReady(call.room.plan, seat, call.input.sheet) });
      },
    }),
    route({
      method: 'post',
      path: `${DUEL}/links/:role`,
      summary:
        "Replaces a role's link, and tells everyone. The old one stops working at once, and any standing orders left through it are withdrawn. Until the first move, the seat is emptied too.",
      access: ['gm'],
      output: responses.secret,
      handle(call) {
        const role = roleIn(call);
        const { secret, change } = replaceLink(call.room, role);
        rooms.change(call.room, change);
        return { role, secret };
      },
    }),
    route({
      method: 'delete',
      path: DUEL,
      summary: 'Deletes the duel for everyone.',
      access: ['gm'],
      output: responses.done,
      handle({ room }) {
        rooms.delete(room);
        return { done: true };
      },
    }),
  ];
}

function roleIn({ room, params }: Call<unknown>): Viewer {
  const role = rolesIn(room.plan).find((each) => each === params.role);
  if (role) return role;
  throw new Denial('not-found', `This duel's roles are ${rolesIn(room.plan).join(', ')}.`);
}
