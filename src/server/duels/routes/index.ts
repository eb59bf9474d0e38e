import type { ApiRoute, InDuel } from '../../http/route.ts';
import type { Services } from '../../services.ts';
import { discordRoutes } from './discord.ts';
import { playingRoutes } from './playing.ts';
import { readingRoutes } from './reading.ts';
import { seatingRoutes } from './seating.ts';

export { STREAM } from './reading.ts';

/** The routes about one duel, other than its stream. */
export function duelRoutes(services: Services): ApiRoute<InDuel>[] {
  return [seatingRoutes, readingRoutes, playingRoutes, discordRoutes].flatMap((routes) => routes(services));
}
