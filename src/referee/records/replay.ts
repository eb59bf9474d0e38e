import { Refusal } from '../../common/refusal.ts';
import type { Event } from '../../game/event.ts';
import { SEATS } from '../../game/seat.ts';
import { apply } from '../apply.ts';
import type { Duel } from '../duel.ts';
import type { LogEntry } from '../log.ts';

/** The duel after a recorded move, under today's rules, or `null` if they do not allow it. */
export function replayed(duel: Duel, { input }: LogEntry): Duel | null {
  try {
    // A prompt's number guards against a late move, which a recorded one is not.
    const { prompt: _, ...move } = input;
    return apply(duel, move);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** The duel after a recorded move, or `null` unless it still leads to all that was recorded. */
export function replayedAsRecorded(duel: Duel, move: LogEntry): Duel | null {
  const next = replayed(duel, move);
  const now = next?.log.at(-1);
  return now && agrees(move, now) ? next : null;
}

/** Whether the same kinds of thing happen to the same duelists, whatever the amounts. */
export function sameCourse(told: LogEntry, now: LogEntry): boolean {
  return sameBy(factsIn(told.events), factsIn(now.events), ({ kind, seat }) => [kind, seat]);
}

/** Whether the same dice were thrown, whatever came of them. */
export function sameDice(told: LogEntry, now: LogEntry): boolean {
  const rollsIn = ({ events }: LogEntry): Event[] => events.filter(({ roll }) => roll);
  return sameBy(rollsIn(told), rollsIn(now), ({ seat, roll }) => [seat, roll?.pool, roll?.total]);
}

/** The numbers in what is told, which stand in for the `data` that version 1 did not keep. */
export function figuresIn(events: readonly Event[]): number[] {
  return factsIn(events).flatMap(({ text }) => (text.match(/\d{1,9}/g) ?? []).map(Number));
}

/** Wording is never compared, and today's rules may record more than was recorded then. */
function agrees(told: LogEntry, now: LogEntry): boolean {
  const [then, facts] = [factsIn(told.events), factsIn(now.events)];
  return (
    sameCourse(told, now) &&
    sameDice(told, now) &&
    then.every(({ roll, data }, at) => roll?.tn === facts[at]?.roll?.tn && isWithin(data, facts[at]?.data)) &&
    SEATS.every((seat) => isWithin(told.stats?.[seat], now.stats?.[seat])) &&
    (told.figures ?? []).every((figure) => figuresIn(facts).includes(figure))
  );
}

/** What happened, without the referee's headings and explanations. */
function factsIn(events: readonly Event[]): Event[] {
  return events.filter(({ tone }) => tone !== 'aside' && tone !== 'heading');
}

type Values = Readonly<Record<string, unknown>>;

function isWithin(part: Values = {}, whole: Values = {}): boolean {
  return Object.entries(part).every(([key, value]) => whole[key] === value);
}

function sameBy(one: readonly Event[], two: readonly Event[], key: (event: Event) => unknown): boolean {
  return JSON.stringify(one.map(key)) === JSON.stringify(two.map(key));
}
