import { Hono } from 'hono';
import type { Viewer } from '../../../game/seat.ts';
import { isSeat, requests } from '../../../host/api.ts';
import { ApiError } from '../../api-error.ts';
import { farewell } from '../../discord/duel-posts.ts';
import type { InDuel } from '../../http/access.ts';
import { responses } from '../../http/responses.ts';
import type { CheckedRequest } from '../../http/route.ts';
import type { Env } from '../../http/site.ts';
import type { Services } from '../../services.ts';
import { alreadyClaimed, claim, replaceLink, rolesIn } from '../links.ts';
import { lobbyOf, withSeatReady } from '../plan.ts';
import { duelRoute, ownDuel, saveChange } from './common.ts';

/** Taking a seat, and what the game master can do about seats, links and the duel itself. */
export function seatingRoutes(services: Services) {
  const { db, rooms, channels, outbox } = services;
  const route = duelRoute(services);
  return new Hono<Env>()
    .get(
      '/invitation',
      ...route({
        summary: 'Says what an invitation is for, and claims nothing.',
        access: 'invitation',
        output: responses.invitation,
        handle({ room, link }) {
          if (link.kind === 'spent') throw alreadyClaimed();
          return { role: link.role, lobby: lobbyOf(room.plan) };
        },
      }),
    )
    .post(
      '/claim',
      ...route({
        summary: 'Spends an invitation for a personal secret. A duelist may bring a sheet.',
        access: 'invitation',
        body: requests.claim,
        output: responses.secret,
        handle({ room, link, secret: invitation, input }) {
          const { secret, change } = claim(room, invitation, input.key, input.sheet);
          if (change) rooms.change(room, change);
          return { role: link.role, secret };
        },
      }),
    )
    .put(
      '/seats/:role',
      ...route({
        summary:
          "Makes an absent player's seat ready, with the sheet given or the one prepared, so that the duel can start.",
        access: ['gm'],
        body: requests.seat,
        output: responses.snapshot,
        handle(call) {
          const seat = roleIn(call);
          if (!isSeat(seat)) throw new ApiError('not-found', 'The seats are "a" and "b".');
          if (call.room.plan.ready[seat])
            throw new ApiError('already-started', 'That seat is ready already.');
          return saveChange(rooms, call, { plan: withSeatReady(call.room.plan, seat, call.input.sheet) });
        },
      }),
    )
    .post(
      '/links/:role',
      ...route({
        summary:
          "Replaces a role's link, and tells everyone. The old one stops working at once, and any Discord id or standing orders given through it are withdrawn. Until the first move, the seat is emptied too.",
        access: ['gm'],
        output: responses.secret,
        handle(call) {
          const role = roleIn(call);
          const { secret, change } = replaceLink(ownDuel(call.room), role);
          db.write(() => {
            rooms.change(call.room, change);
            channels.forget(call.room.id, role);
          });
          return { role, secret };
        },
      }),
    )
    .delete(
      '/',
      ...route({
        summary: 'Deletes the duel for everyone.',
        access: ['gm'],
        output: responses.done,
        handle({ room }) {
          db.write(() => {
            rooms.delete(ownDuel(room).id);
            outbox.close(room.id, farewell(room.plan));
          });
          return { done: true };
        },
      }),
    );
}

function roleIn({ room, params }: InDuel & CheckedRequest<unknown>): Viewer {
  const role = rolesIn(room.plan).find((each) => each === params.role);
  if (role) return role;
  throw new ApiError('not-found', `This duel's roles are ${rolesIn(room.plan).join(', ')}.`);
}
