import { Hono } from 'hono';
import { checkOrders, type Orders, withAhead } from '../../../analysis/computer/orders.ts';
import { VIEWERS, type Viewer } from '../../../game/seat.ts';
import { isSeat, requests } from '../../../host/api.ts';
import { rulesNamed } from '../../../rules/index.ts';
import { ApiError } from '../../api-error.ts';
import { responses } from '../../http/responses.ts';
import type { Env } from '../../http/site.ts';
import { withoutSecrets } from '../../secrets.ts';
import type { Services } from '../../services.ts';
import { afterMove } from '../moves.ts';
import { afterRewind } from '../outdated.ts';
import { duelIn, type Room, snapshotOf } from '../room.ts';
import { duelRoute, PLAYING, saveChange } from './common.ts';

/** What moves a duel on. */
export function playingRoutes(services: Services) {
  const { rooms, tournaments, limits } = services;
  const route = duelRoute(services);
  /** A player may paste a link where everyone will read it. */
  const fitToTell = <Request extends object>({ links, plan: { bout } }: Room, request: Request): Request =>
    withoutSecrets(request, (hash) =>
      bout ? tournaments.roleIn(bout, hash) !== undefined : links.some((link) => link.hash === hash),
    );
  return new Hono<Env>()
    .post(
      '/moves',
      ...route({
        summary:
          'Makes a move, and gives what it led to. The same move sent again is applied once. The game master may move "by" either seat.',
        access: PLAYING,
        body: requests.move,
        output: responses.snapshot,
        handle(call) {
          const { room, link } = call;
          const input = fitToTell(room, call.input);
          const duel = afterMove(room, link.role, input, limits['entries-a-duel']);
          if (duel === room.duel) return snapshotOf(room, link.role, 0);
          if (input.type !== 'answer' || !input.ahead) return saveChange(rooms, call, { duel });
          if (!isSeat(link.role)) throw new ApiError('not-allowed', 'Only a duelist can answer ahead.');
          const orders = ordersLeft(
            { ...room, duel },
            link.role,
            withAhead(room.orders[link.role], input.ahead),
          );
          return saveChange(rooms, call, { duel, orders });
        },
      }),
    )
    .post(
      '/rewind',
      ...route({
        summary:
          'Says where an unfinished duel goes on from, after a rule has changed under it. Your snapshot\'s "outdated" lists the ways that you may choose.',
        access: VIEWERS,
        body: requests.rewind,
        output: responses.snapshot,
        handle: (call) =>
          saveChange(rooms, call, {
            duel: afterRewind(call.room.plan, duelIn(call.room), call.link.role, call.input.way),
          }),
      }),
    )
    .put(
      '/orders',
      ...route({
        summary: 'Leaves private standing orders for your seat, or with null withdraws them.',
        access: ['a', 'b'],
        body: requests.orders,
        output: responses.snapshot,
        handle: (call) =>
          saveChange(rooms, call, {
            orders: ordersLeft(call.room, call.link.role, fitToTell(call.room, call.input).orders),
          }),
      }),
    );
}

function ordersLeft({ plan, duel, orders }: Room, role: Viewer, given: Orders | null): Room['orders'] {
  if (given) checkOrders(rulesNamed(plan.rules), given);
  return { ...orders, [role]: given && { ...given, leftAt: duel?.log.length } };
}
