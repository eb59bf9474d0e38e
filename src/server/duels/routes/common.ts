import type { Snapshot } from '../../../host/api.ts';
import { storyOf } from '../../../referee/log.ts';
import { ApiError } from '../../api-error.ts';
import { admitToDuel, type InDuel } from '../../http/access.ts';
import { type RouteMaker, routeMaker } from '../../http/route.ts';
import type { Services } from '../../services.ts';
import { type Room, snapshotOf } from '../room.ts';
import type { Rooms } from '../rooms.ts';

export const PLAYING = ['a', 'b', 'gm'] as const;

export function duelRoute(services: Services): RouteMaker<InDuel> {
  return routeMaker(
    (c, description) => admitToDuel(services, c, description),
    ({ room }, client) => services.autoPlayers.wake(room.id, client),
  );
}

/** Makes a change, and gives the caller's snapshot with only the events that it caused. */
export function saveChange(rooms: Rooms, { room, link }: InDuel, change: Partial<Room>): Snapshot {
  return snapshotOf(
    rooms.change(room, change),
    link.role,
    room.duel ? storyOf(room.duel, link.role).length : 0,
  );
}

export function ownDuel(room: Room): Room {
  if (!room.plan.bout) return room;
  throw new ApiError('not-allowed', 'This duel is a bout, so that is done for its tournament.');
}
