import { setTimeout as sleep } from 'node:timers/promises';
import { type LeftToAdvice, obey } from '../analysis/orders.ts';
import { type Answer, hasOneAnswer, type Prompt } from '../game/prompt.ts';
import { SEATS, type Seat } from '../game/seat.ts';
import { apply } from '../referee/duel.ts';
import type { Input } from '../referee/input.ts';
import { type View, viewOf } from '../referee/view.ts';
import { Denial } from './denial.ts';
import { ordersWait, type Room } from './room.ts';
import type { Rooms } from './rooms.ts';
import type { Solvers } from './solvers.ts';

const RETRY_MS = 2000;

/** Plays for the computer's seats, and for duelists who have left standing orders. */
export class Steward {
  private readonly rooms: Rooms;
  private readonly solvers: Solvers;
  /** The seats being played, each with whether its duel has been touched since the steward last looked. */
  private readonly attending = new Map<string, boolean>();

  constructor(rooms: Rooms, solvers: Solvers) {
    this.rooms = rooms;
    this.solvers = solvers;
  }

  /** Makes whatever moves are its to make in this duel, in the background. */
  attend(id: string): void {
    for (const seat of SEATS) {
      const key = `${id} ${seat}`;
      if (this.attending.has(key)) this.attending.set(key, true);
      else this.keepPlaying(id, seat, key);
    }
  }

  private async keepPlaying(id: string, seat: Seat, key: string): Promise<void> {
    do {
      this.attending.set(key, false);
      // Other tables get their turn between any two of these moves.
      await new Promise(setImmediate);
      try {
        if (await this.play(id, seat)) this.attend(id);
      } catch (error) {
        if (!(error instanceof Denial)) console.error(error);
        await sleep(RETRY_MS);
        this.attend(id);
      }
    } while (this.attending.get(key));
    this.attending.delete(key);
  }

  /** Makes one move, if there is one to make and the duel has not moved on while it was being chosen. */
  private async play(id: string, seat: Seat): Promise<boolean> {
    const before = this.rooms.find(id);
    const input = before && (await this.decide(before, seat));
    const room = input && this.rooms.find(id);
    if (!room?.duel || !before || !input) return false;
    const isCurrent =
      room.duel.setup === before.duel?.setup &&
      room.duel.numbers[seat] === before.duel.numbers[seat] &&
      room.orders[seat] === before.orders[seat];
    if (isCurrent) this.rooms.change(room, { duel: apply(room.duel, input) });
    return true;
  }

  private async decide(room: Room, seat: Seat): Promise<Input | null> {
    const { id, duel } = room;
    const prompt = duel?.prompts.find(({ actor }) => actor === seat);
    if (!duel || !prompt) return null;
    const player = duel.setup.players[seat];
    const orders = {
      person: room.orders[seat],
      ordinary: { otherwise: 'ordinary' },
      master: { otherwise: 'advice' },
    } as const;
    const own = orders[player];
    if (!own || ordersWait(room, seat)) return null;
    const view = viewOf(duel, seat);
    const wish = obey(own, view, { ...prompt, actor: seat });
    if (wish === 'concede') return { type: 'action', by: seat, action: 'concede' };
    const answer = wish && 'among' in wish ? await this.advised(id, view, prompt, wish) : wish;
    return answer && { type: 'answer', by: seat, answer, auto: player !== 'person' || hasOneAnswer(prompt) };
  }

  /** Advice that fails would fail again, so the duel goes on without it. */
  private async advised(id: string, view: View, prompt: Prompt, left: LeftToAdvice): Promise<Answer> {
    const advice = await this.solvers.run(id, 'advise', [view, prompt]).catch((error: unknown) => {
      if (error instanceof Denial && error.code === 'busy') throw error;
      if (!(error instanceof Denial)) console.error(error);
      return null;
    });
    return { pick: advice?.options.find((option) => left.among.includes(option.id))?.id ?? left.usual };
  }
}
