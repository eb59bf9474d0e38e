import type { Result } from '../kernel/bout.ts';
import type { Event } from '../kernel/event.ts';
import type { Actor, Viewer } from '../kernel/seat.ts';
import type { Setup } from '../kernel/setup.ts';
import { type Input, makerOf } from './input.ts';

export interface Entry {
  readonly input: Input;
  readonly events: readonly Event[];
}

/** All that is needed to tell a duel again, without applying a rule. */
export interface History {
  readonly setup: Setup;
  /** What was told before the first input. */
  readonly opening: readonly Event[];
  /** Only ever added to: an undo is one more entry. */
  readonly log: readonly Entry[];
  readonly result: Result | null;
}

/** An event as one viewer has it. */
export interface Told extends Omit<Event, 'to'> {
  /** Counts from 1, over the events that this viewer can see. */
  readonly number: number;
  readonly undone: boolean;
  /** Not everyone can see it. */
  readonly secret: boolean;
  /** A roll made with real dice, and typed in. */
  readonly realDice: boolean;
}

/** The entries that no undo has taken back. */
export function standing(log: readonly Entry[]): Entry[] {
  const entries: Entry[] = [];
  for (const entry of log) {
    if (entry.input.type === 'undo') entries.length = Math.max(0, lastByHand(entries));
    else entries.push(entry);
  }
  return entries;
}

export function lastByHand(entries: readonly Entry[]): number {
  return entries.findLastIndex(({ input }) => !input.auto);
}

/** Whose entry an undo would take back, if there is one. */
export function undoable({ log }: History): Actor | null {
  const entries = standing(log);
  const input = entries[lastByHand(entries)]?.input;
  return input ? makerOf(input) : null;
}

/** The duel so far, as one viewer saw it. */
export function storyOf({ opening, log }: History, viewer: Viewer): Told[] {
  const stands = new Set(standing(log));
  const story: Told[] = [];
  const add = (events: readonly Event[], undone: boolean, byHand: boolean): void => {
    for (const { to, ...event } of events) {
      if (to && !to.includes(viewer)) continue;
      const secret = to !== undefined && !to.includes('audience');
      story.push({
        ...event,
        number: story.length + 1,
        undone,
        secret,
        realDice: byHand && event.roll !== undefined,
      });
    }
  };
  add(opening, false, false);
  for (const entry of log)
    add(entry.events, entry.input.type !== 'undo' && !stands.has(entry), !entry.input.auto);
  return story;
}
