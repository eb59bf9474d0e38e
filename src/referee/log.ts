import type { Event } from '../game/event.ts';
import { isRollOf } from '../game/event.ts';
import type { Actor, Seat, Viewer } from '../game/seat.ts';
import type { Setup } from '../game/setup.ts';
import { type Input, isRemark, makerOf } from './input.ts';
import type { Stats } from './records/stats.ts';
import type { Result } from './state.ts';

export interface LogEntry {
  readonly input: Input;
  readonly events: readonly Event[];
  /** Both duelists' wounds and points after a move. */
  readonly stats?: Stats;
  /** For a move saved in version 1: the numbers in its sentences. */
  readonly figures?: readonly number[];
  /** Marks a rewind, and says how many of the moves before it stay. */
  readonly backTo?: number;
}

/** Where a saved duel parts from today's rules. Moves are counted among those that have not been undone. */
export interface Outdated {
  /** How many moves still lead to what was recorded. */
  readonly follow: number;
  /** How many of the next could be made again with the same choices and dice. */
  readonly fit: number;
  /** What today's rules make of the first of those. */
  readonly now: readonly Event[];
}

/** All that is needed to tell a duel again, without applying a rule. */
export interface History {
  readonly setup: Setup;
  /** What was told before the first input. */
  readonly opening: readonly Event[];
  /** Only ever added to: an undo or a rewind is one more entry. */
  readonly log: readonly LogEntry[];
  readonly result: Result | null;
  /** Entries that version 1 took out of the log. They are kept, but neither played nor told. */
  readonly shelved?: readonly LogEntry[];
  /** Set by `restore` if today's rules would not have told this story. Such a duel takes no moves. */
  readonly outdated?: Outdated;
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

interface Undoing {
  readonly moves: LogEntry[];
  /** A line of prose that no move follows. An undo takes that back first. */
  readonly lastLine: LogEntry | undefined;
  readonly unsaid: Set<LogEntry>;
}

function undoing(log: readonly LogEntry[]): Undoing {
  const moves: LogEntry[] = [];
  const unsaid = new Set<LogEntry>();
  /** Each line, by the move that it follows. */
  const lines: { entry: LogEntry; follows: LogEntry | undefined }[] = [];
  const lastLine = (): LogEntry | undefined =>
    lines.findLast(({ entry, follows }) => follows === moves.at(-1) && !unsaid.has(entry))?.entry;
  for (const entry of log) {
    const { input, backTo } = entry;
    const line = input.type === 'undo' && lastLine();
    if (line) unsaid.add(line);
    else if (input.type === 'undo') moves.length = Math.max(0, lastByHand(moves));
    else if (input.type === 'say') lines.push({ entry, follows: moves.at(-1) });
    else if (backTo !== undefined) [moves.length, lines.length] = [Math.min(moves.length, backTo), 0];
    else if (!isRemark(input)) moves.push(entry);
  }
  return { moves, lastLine: lastLine(), unsaid };
}

/** The moves that no undo or rewind has taken back. A correction may still have replaced some. */
export function notUndone(log: readonly LogEntry[]): LogEntry[] {
  return undoing(log).moves;
}

/** The moves that have brought the duel to where it is. */
export function movesInForce(log: readonly LogEntry[]): LogEntry[] {
  const entries: LogEntry[] = [];
  for (const entry of notUndone(log)) {
    const corrected = rollCorrectedBy(entry.input);
    if (corrected) entries.length = Math.max(0, lastRoll(entries, corrected));
    entries.push(entry);
  }
  return entries;
}

export interface RollOf {
  readonly seat: Seat;
  readonly roll: string;
}

/** A correction is a ruling on a roll that has been made. The duel goes back to just before that roll. */
export function rollCorrectedBy(input: Input): RollOf | null {
  if (input.type !== 'ruling') return null;
  const { ruling } = input;
  return ruling.kind === 'dice' || ('made' in ruling && ruling.made) ? ruling : null;
}

export function lastRoll(entries: readonly LogEntry[], { seat, roll }: RollOf): number {
  return entries.findLastIndex(({ events }) => events.some((event) => isRollOf(event, seat, roll)));
}

/** Where the last move or rewind that a person made is, or -1. */
export function lastByHand(entries: readonly LogEntry[]): number {
  return entries.findLastIndex(
    ({ input, backTo }) => backTo !== undefined || (!input.auto && !isRemark(input)),
  );
}

/** Whether an entry gives this actor's prompt a new number. */
export function renumbers({ input, backTo }: LogEntry, actor: Actor): boolean {
  return input.type === 'answer' ? input.by === actor : !isRemark(input) || backTo !== undefined;
}

/** Each actor's prompt number after these entries. What was taken back still counts, so that no number comes twice. */
export function numbersAfter(log: readonly LogEntry[]): Record<Actor, number> {
  const numberOf = (actor: Actor): number => 1 + log.filter((entry) => renumbers(entry, actor)).length;
  return { a: numberOf('a'), b: numberOf('b'), gm: numberOf('gm') };
}

/** The input that an undo would take back, if there is one. */
export function lastEntered({ log }: History): Input | undefined {
  const { moves, lastLine } = undoing(log);
  return (lastLine ?? moves[lastByHand(moves)])?.input;
}

/** Whose entry an undo would take back, if there is one. */
export function undoable(history: History): Actor | null {
  const input = lastEntered(history);
  return input ? makerOf(input) : null;
}

/** Where the entry is that has opened the story's secrets to all, or -1. What follows it is as secret as ever. */
export function unsealedAt(log: readonly LogEntry[]): number {
  return log.findLastIndex(({ input, events }) => input.type === 'unseal' && events[0]?.kind === 'unsealed');
}

function isSeenBy({ to }: Pick<Event, 'to'>, viewer: Viewer): boolean {
  return !to || to.includes(viewer);
}

/** The duel so far, as one viewer saw it. */
export function storyOf(history: History, viewer: Viewer): Told[] {
  return storyByEntry(history, viewer).flat();
}

/** The opening, and then what each entry of the log told. */
export function storyByEntry({ setup, opening, log }: History, viewer: Viewer): Told[][] {
  const stands = new Set(movesInForce(log));
  const { unsaid } = undoing(log);
  const unsealed = unsealedAt(log);
  let number = 0;
  const tell = (events: readonly Event[], at: number, undone: boolean, input?: Input): Told[] => {
    const isSealed = at >= unsealed;
    const typedIn = input?.type === 'answer' && !input.auto;
    const isProgramsRoll = input?.late || input?.ordered;
    return events
      .filter((event) => isSeenBy(event, isSealed ? viewer : 'gm'))
      .map(({ to, ...event }) => {
        const { roll, seat } = event;
        const secret = isSealed && !isSeenBy({ to }, 'audience');
        // The program enters real dice again when they outlast a correction.
        const realDice = Boolean(
          roll &&
            seat &&
            !isProgramsRoll &&
            (typedIn || (setup.realDice[seat] && roll.total && !roll.handedOver)),
        );
        return { ...event, number: ++number, undone, secret, realDice };
      });
  };
  return [
    tell(opening, -1, false),
    ...log.map((entry, at) => {
      const { input, events } = entry;
      const undone = isRemark(input) ? unsaid.has(entry) : input.type !== 'undo' && !stands.has(entry);
      return tell(events, at, undone, input);
    }),
  ];
}

/** What is new to one who has had so many lines. Unsealing puts lines in among the old ones, so then it all is. */
export function newsIn(story: readonly Told[], had: number): readonly Told[] {
  const news = story.slice(had);
  return news.some(({ kind }) => kind === 'unsealed') ? story : news;
}
