import { Hono } from 'hono';
import type { Env } from '../../http/site.ts';
import type { Services } from '../../services.ts';
import { discordRoutes } from './discord.ts';
import { playingRoutes } from './playing.ts';
import { readingRoutes } from './reading.ts';
import { seatingRoutes } from './seating.ts';
import { streamRoute } from './stream.ts';

/** The routes about one duel. */
export function duelRoutes(services: Services, stopping: AbortSignal) {
  return new Hono<Env>()
    .route('/', seatingRoutes(services))
    .route('/', readingRoutes(services))
    .route('/', playingRoutes(services))
    .route('/', discordRoutes(services))
    .route('/', streamRoute(services, stopping));
}
