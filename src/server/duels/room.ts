import type { Orders } from '../../analysis/computer/orders.ts';
import type { Actor, Pair, Seat, Viewer } from '../../game/seat.ts';
import { isSeat, type Plan, type Snapshot } from '../../host/api.ts';
import type { Duel } from '../../referee/duel.ts';
import { lastByHand, storyOf, undoable } from '../../referee/log.ts';
import { viewOf } from '../../referee/view.ts';
import { ApiError } from '../api-error.ts';

import { type Channel, postingFor } from '../discord/channels.ts';
import { moveNumber } from './move-numbers.ts';
import { noticeFor } from './outdated.ts';
import { lobbyOf } from './plan.ts';

export interface AccessLink {
  readonly hash: string;
  readonly role: Viewer;
  /** An invitation is `spent` once it has been claimed. */
  readonly kind: 'invitation' | 'spent' | 'personal';
}

/** Times are in milliseconds since 1970. `wake` is that of the reminder, and once it has been given, the same as `due`. */
export type Deadlines = Partial<Record<Actor, { readonly due: number; readonly wake: number }>>;

export interface LeftOrders extends Orders {
  /** How many entries the duel had when they were left. */
  readonly leftAt?: number;
}

/** One shared duel, as it stands in the database. */
export interface Room {
  readonly id: string;
  readonly plan: Plan;
  readonly links: readonly AccessLink[];
  readonly orders: Pair<LeftOrders | null>;
  readonly duel: Duel | null;
  readonly deadlines: Deadlines;
  /** A bout has none of its own, and posts in its tournament's. */
  readonly channel: Channel;
}

export function duelIn({ duel }: Room): Duel {
  if (duel) return duel;
  throw new ApiError('not-started', 'The duel has not started. It does when both seats have been taken.');
}

/** Orders from before an undo would make the undone move again at once, before the game master could rule. */
export function ordersWait({ duel, orders }: Room, seat: Seat): boolean {
  if (!duel || !orders[seat]) return false;
  const last = lastByHand(duel.log);
  return duel.log[last]?.input.type === 'undo' && (orders[seat].leftAt ?? 0) <= last;
}

/** After one of these, events that were sent before it have been marked as undone, stand again, or are joined by secret ones. */
const REWRITING = ['undo', 'correction', 'rewind', 'unsealed'];

/** Everything that the server ever says of a duel's state comes from here, and so from the role's own view. */
export function snapshotOf(room: Room, role: Viewer, since: number): Snapshot {
  const { plan, duel } = room;
  const story = duel ? storyOf(duel, role) : [];
  const from =
    since > story.length || story.slice(since).some(({ kind }) => REWRITING.includes(kind)) ? 0 : since;
  return {
    role,
    lobby: lobbyOf(plan),
    view: duel && { ...viewOf(duel, role), number: role === 'audience' ? 0 : moveNumber(duel, role) },
    from,
    events: story.slice(from),
    orders: isSeat(role) ? asGiven(room.orders[role]) : null,
    ordersWait: isSeat(role) && ordersWait(room, role),
    undoable: role === 'gm' && duel !== null && !duel.outdated && undoable(duel) !== null,
    outdated: duel && noticeFor(plan, duel, role),
    deadlines: Object.fromEntries(
      Object.entries(room.deadlines).map(([actor, { due }]) => [actor, new Date(due).toISOString()]),
    ),
    discord: postingFor(room.channel, role, mayChangeChannel(plan, role)),
  };
}

/** Where there is no game master, either duelist may. */
export function mayChangeChannel({ gm, bout }: Plan, role: Viewer): boolean {
  return !bout && (gm ? role === 'gm' : isSeat(role));
}

function asGiven(left: LeftOrders | null): Orders | null {
  if (!left) return null;
  const { leftAt: _, ...orders } = left;
  return orders;
}
