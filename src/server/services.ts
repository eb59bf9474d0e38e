import { Clock } from './clock/clock.ts';
import type { Database } from './database/database.ts';
import { Channels } from './discord/channels.ts';
import { callInWords, postsAbout } from './discord/duel-posts.ts';
import { Outbox } from './discord/outbox.ts';
import type { CallWriter } from './discord/posts.ts';
import { Discord } from './discord/webhook.ts';
import { AutoPlayers } from './duels/auto-players.ts';
import { Rooms } from './duels/rooms.ts';
import type { Limits } from './limits.ts';
import type { Solvers } from './solvers/solvers.ts';
import { callToGameMaster } from './tournaments/news.ts';
import { holderOf, Tournaments } from './tournaments/tournaments.ts';

/** The parts of a running server. */
export interface Services {
  readonly db: Database;
  readonly limits: Limits;
  readonly solvers: Solvers;
  readonly rooms: Rooms;
  readonly autoPlayers: AutoPlayers;
  readonly discord: Discord;
  readonly channels: Channels;
  readonly outbox: Outbox;
  readonly tournaments: Tournaments;
  readonly clock: Clock;
}

/** Joins them up, and sets going whatever goes on while nobody is looking. */
export function startServices(db: Database, solvers: Solvers, limits: Limits, discordApi: string): Services {
  const channels = new Channels(db);
  const rooms = new Rooms(db, channels);
  const autoPlayers = new AutoPlayers(rooms, solvers);
  const discord = new Discord(discordApi);

  const calling: CallWriter = (call) => {
    const room = rooms.find(call.duel);
    const hosted = room ? null : tournaments.find(call.duel);
    if (!room) return hosted && callToGameMaster(hosted.live, channels.find(hosted.id).users.gm);
    if (autoPlayers.isPlaying(room.id)) return 'later';
    const { bout } = room.plan;
    const user = bout
      ? channels.find(bout.tournament).users[holderOf(bout, call.actor)]
      : room.channel.users[call.actor];
    return callInWords(room, call, user);
  };
  const outbox = new Outbox({ db, channels, discord, mostWaiting: limits['posts-waiting'], calling });
  // A story is posted before the result that follows from it. Of a bout with no player, there is only the result.
  rooms.follow((before, after) => {
    const { bout } = after.plan;
    const isPosted = bout ? after.duel?.setup.gm && channels.find(bout.tournament).isOn : after.channel.isOn;
    if (isPosted) outbox.add(bout?.tournament ?? after.id, postsAbout(before, after));
  });
  const tournaments = new Tournaments({ db, rooms, channels, outbox, solvers, autoPlayers });

  const clock = new Clock(db, rooms, (id) => autoPlayers.wake(id));
  clock.run();
  outbox.resume();
  for (const id of rooms.store.unattended()) autoPlayers.wake(id);
  return { db, limits, solvers, rooms, autoPlayers, discord, channels, outbox, tournaments, clock };
}
