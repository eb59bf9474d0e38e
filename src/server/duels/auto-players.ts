import { setImmediate as nextTick, setTimeout as sleep } from 'node:timers/promises';
import { AutoPlayer, type Host } from '../../host/auto-player.ts';
import { ApiError } from '../api-error.ts';
import type { Solvers } from '../solvers/solvers.ts';
import { ordersWait } from './room.ts';
import { ROLLING, type Rooms } from './rooms.ts';

const RETRY_MS = 2000;

/** Runs the host loop in the background, for each duel in which it has something to do. */
export class AutoPlayers {
  private readonly rooms: Rooms;
  private readonly solvers: Solvers;
  private readonly playing = new Map<string, AutoPlayer>();

  constructor(rooms: Rooms, solvers: Solvers) {
    this.rooms = rooms;
    this.solvers = solvers;
  }

  isPlaying(id: string): boolean {
    return this.playing.has(id);
  }

  /** Its solving counts as that of the client who set it going. */
  async wake(id: string, client: string = ''): Promise<void> {
    await nextTick();
    const player = this.playing.get(id) ?? new AutoPlayer(this.hostOf(id, client));
    if (player.isPlaying) return;
    this.playing.set(id, player);
    try {
      await player.play();
    } catch (error) {
      if (!(error instanceof ApiError)) console.error(error);
      sleep(RETRY_MS).then(() => this.wake(id, client));
    }
    this.playing.delete(id);
  }

  private hostOf(id: string, client: string): Host {
    const { rooms, solvers } = this;
    return {
      ...ROLLING,
      duel: () => rooms.find(id)?.duel ?? null,
      orders(seat) {
        const room = rooms.find(id);
        return room && !ordersWait(room, seat) ? room.orders[seat] : null;
      },
      commit(duel) {
        const room = rooms.find(id);
        if (room) rooms.change(room, { duel });
        // Other tables get their turn between any two of these moves.
        return nextTick();
      },
      // Advice that fails would fail again, so the duel goes on without it.
      ranking: (view, prompt) =>
        solvers.run({ client }, id, 'ranking', [view, prompt]).catch((error: unknown) => {
          if (error instanceof ApiError && error.code === 'busy') throw error;
          if (!(error instanceof ApiError)) console.error(error);
          return [];
        }),
    };
  }
}
