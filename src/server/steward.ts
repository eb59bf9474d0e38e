import { obey } from '../analysis/orders.ts';
import { type Answer, hasOneAnswer, usualAnswer } from '../kernel/prompt.ts';
import { SEATS, type Seat } from '../kernel/seat.ts';
import { apply } from '../referee/duel.ts';
import type { Input } from '../referee/input.ts';
import { lastByHand } from '../referee/log.ts';
import { viewOf } from '../referee/view.ts';
import { Denial } from './denial.ts';
import type { Room } from './room.ts';
import type { Rooms } from './rooms.ts';
import type { Solvers } from './solvers.ts';

const RETRY_MS = 2000;

/** Plays for the computer's seats, and for duelists who have left standing orders. */
export class Steward {
  private readonly rooms: Rooms;
  private readonly solvers: Solvers;
  private readonly attending = new Set<string>();

  constructor(rooms: Rooms, solvers: Solvers) {
    this.rooms = rooms;
    this.solvers = solvers;
  }

  /** Makes whatever moves are its to make in this duel, in the background. */
  attend({ id, duel, orders }: Room): void {
    for (const seat of SEATS) {
      const key = `${id} ${seat}`;
      const isDue =
        duel?.prompts.some(({ actor }) => actor === seat) &&
        (orders[seat] || duel.setup.players[seat] !== 'person');
      if (!isDue || this.attending.has(key)) continue;
      this.attending.add(key);
      this.play(id, seat).then(
        (next) => {
          this.attending.delete(key);
          if (next) this.attend(next);
        },
        (error: unknown) => {
          if (!(error instanceof Denial)) console.error(error);
          setTimeout(() => this.retry(id, key), RETRY_MS).unref();
        },
      );
    }
  }

  private retry(id: string, key: string): void {
    this.attending.delete(key);
    const room = this.rooms.find(id);
    if (room) this.attend(room);
  }

  /** Makes one move. It gives the room if there may be more to do there. */
  private async play(id: string, seat: Seat): Promise<Room | null> {
    // Other tables get their turn between any two of these moves.
    await new Promise(setImmediate);
    const before = this.rooms.find(id);
    const input = before && (await this.decide(before, seat));
    const room = this.rooms.find(id);
    if (!room?.duel || !before) return null;
    const isCurrent =
      room.duel.numbers[seat] === before.duel?.numbers[seat] && room.orders[seat] === before.orders[seat];
    if (!isCurrent) return room;
    return input ? this.rooms.change(room, { duel: apply(room.duel, input) }) : null;
  }

  private async decide({ duel, orders }: Room, seat: Seat): Promise<Input | null> {
    const prompt = duel?.prompts.find(({ actor }) => actor === seat);
    if (!duel || !prompt) return null;
    const isPerson = duel.setup.players[seat] === 'person';
    // Orders would replay an undone move at once, before the game master could rule.
    if (isPerson && duel.log[lastByHand(duel.log)]?.input.type === 'undo') return null;
    const view = viewOf(duel, seat);
    const auto = !isPerson || hasOneAnswer(prompt);
    const given = {
      person: orders[seat],
      ordinary: { otherwise: 'ordinary' },
      master: { otherwise: 'advice' },
    } as const;
    const own = given[duel.setup.players[seat]];
    const wish = own && obey(own, view, { ...prompt, actor: seat });
    if (wish === 'concede') return { type: 'action', by: seat, action: 'concede' };
    const isWeighed = wish === 'advice' && prompt.shape === 'one' && !hasOneAnswer(prompt);
    const answer: Answer | null = isWeighed
      ? await this.solvers.run('master', [view, prompt])
      : wish === 'advice'
        ? usualAnswer(prompt)
        : wish;
    return answer && { type: 'answer', by: seat, answer, auto };
  }
}
