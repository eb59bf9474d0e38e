import { Refusal } from '../common/refusal.ts';
import { listed, quoted } from '../common/words.ts';
import type { Pool } from '../dice/pool.ts';
import type { Subject } from '../game/index.ts';

/** A value as it was written, under the sheet's key for it. A bonus has a key such as `bonuses.strike`. */
export interface DraftEntry {
  readonly key: string;
  readonly value: unknown;
  readonly line?: number;
  readonly doubt?: string;
  /** What is worth saying of it, though it needs no checking. */
  readonly note?: string;
}

/** Something that stands in a text, and what taking it would put on the sheet. */
export interface Find extends DraftEntry {
  readonly label: string;
}

export interface PrintedFigure {
  readonly label: string;
  /** What it may be. A skill's roll may be any of several. */
  readonly subjects: readonly Subject[];
  /** A block may give it for several weapons, or with armour and without. A number is a pool with no dice. */
  readonly values: readonly Pool[];
  /** What it may come to, for one that no rule set works out. */
  readonly ways?: readonly Pool[];
  /** The value of the sheet that is most in doubt if it differs. */
  readonly key: string;
  readonly line: number;
  /** It may be another weapon's, so that a difference says nothing. */
  readonly isLoose?: boolean;
  /** The only rule set that prints it so. */
  readonly rules?: string;
}

/** What a reader found out about one duelist, before anything is checked. */
export interface Draft {
  readonly entries: readonly DraftEntry[];
  /** Labels that were not read. */
  readonly ignored: readonly string[];
  readonly notes: readonly string[];
  /** All that could bear on a duel, whether it is among the entries or not. */
  readonly finds?: readonly Find[];
  /** What the text leaves open. One is taken only if it explains a printed figure. */
  readonly guesses?: readonly Find[];
  readonly printed?: readonly PrintedFigure[];
  /** The rule set that the source's own format implies. */
  readonly rules?: string;
  readonly career?: unknown;
}

export function valueIn(entries: readonly DraftEntry[], wanted: string): unknown {
  return entries.find(({ key }) => key === wanted)?.value;
}

/** What a key holds once a find is taken. A list grows, and so do the schools. */
export function withFind(held: unknown, { key, value }: DraftEntry): unknown {
  if (Array.isArray(value)) return [held || [], value].flat();
  return key === 'school' && held ? `${held}, ${value}` : value;
}

export function isBlank(value: unknown): boolean {
  return (
    value === null || value === undefined || (typeof value === 'string' && /^[-–—]?$/.test(value.trim()))
  );
}

/** A number, even if a spreadsheet or a quotation mark made it text. Anything else is left for the check. */
export function numeric(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const text = value.normalize('NFKC').trim();
  return /^[+-]?\d+(?:[.,]0{1,2})?(?:e\+?0+)?$/i.test(text) ? Number.parseInt(text, 10) : value;
}

export function asText(value: unknown): string {
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

export function someOf(items: readonly string[], most: number): string {
  return listed(items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items);
}

export function badSheet(message: string): Refusal {
  return new Refusal('bad-sheet', message);
}

/** Says where in a file a refusal arose. */
export function located<T>(place: (message: string) => string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.code, `${place(error.message)}: ${error.message}`);
  }
}

export function nameIn({ entries }: Draft): string {
  const name = valueIn(entries, 'name');
  return typeof name === 'string' && name.trim() ? ` (${quoted(name.trim())})` : '';
}

export const MOST_DUELISTS = 1000;

export function refuseCrowds(duelists: number): void {
  if (duelists <= MOST_DUELISTS) return;
  throw new Refusal('too-large', `A file may hold at most ${MOST_DUELISTS} duelists. Split this one up.`);
}

/** Where there are several, a refusal says whose it is. */
export function eachDuelist<Given, Read>(
  all: readonly Given[],
  read: (each: Given) => Read,
  name?: (each: Given) => string,
): Read[] {
  refuseCrowds(all.length);
  if (all.length === 1) return all.map(read);
  return all.map((each, at) =>
    located(
      () => `Duelist ${at + 1}${name?.(each) ?? ''}`,
      () => read(each),
    ),
  );
}
