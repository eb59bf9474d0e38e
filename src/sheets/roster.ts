import Papa from 'papaparse';
import { Refusal } from '../common/refusal.ts';
import { quoted } from '../common/words.ts';
import { badSheet, isBlank, located, nameIn, refuseCrowds } from './draft.ts';
import { fifthKey } from './fifth/labels.ts';
import { keyOf, labelOf, TRAIT_KEYS } from './labels.ts';
import { nativeDraft, strictKey } from './native.ts';
import { type Reading, readingOf, withNamesakes } from './reading.ts';

type Row = readonly string[];

const ROWS_ABOVE_HEADER = 30;
const MOST_COLUMNS = 300;
const MOST_FAULTS = 50;
const SUMMARY = /^(?:(?:grand )?totals?|sum|average|mean):?$/i;

function isHeader(row: Row, delimiter: string): boolean {
  const keys = row.slice(0, MOST_COLUMNS).map((cell) => (/\d/.test(cell) ? '' : (keyOf(cell) ?? '')));
  const traits = keys.filter((key) => TRAIT_KEYS.includes(key)).length;
  // Tabs and bars also lay out the rings of one stat block, so there it takes a Name column to make a roster.
  return keys.includes('name') ? traits >= 2 : traits >= 5 && ',;'.includes(delimiter) && row.length > traits;
}

/** Read as a stat block, a roster on its side would give its first duelist and lose the rest. */
export function refuseSidewaysRoster(text: string): void {
  const top = text.slice(0, 20_000);
  const rows = [...top.matchAll(/^(\p{L}+)(?:[,;\t]\d+){2,}$/gmu)];
  if (
    !/^name(?:[,;\t][^,;\t\n]+){2}/im.test(top) ||
    !isHeader(['name', ...rows.map((row) => row[1] ?? '')], ',')
  )
    return;
  throw badSheet('This roster has one duelist a column. Transpose it, so that each has a row.');
}

/** Found by the header rather than by the parser's own guess, which a title above the header misleads. */
export function rosterDelimiter(text: string): string | undefined {
  const top = text.slice(0, 20_000);
  return [',', ';', '\t', '|'].find((delimiter) =>
    Papa.parse<Row>(top, { delimiter, preview: ROWS_ABOVE_HEADER }).data.some((row) =>
      isHeader(row, delimiter),
    ),
  );
}

function columnLetter(index: number): string {
  return (
    (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))
  );
}

function column(header: Row, index: number): string {
  return `column ${columnLetter(index)} (${quoted(header[index]?.trim() ?? '')})`;
}

/** The column whose key a refusal names first. */
function columnIn(message: string, header: Row): string {
  const [first] = header
    .flatMap((label, index) => {
      const key = keyOf(label);
      const place = key ? message.search(new RegExp(`\\b(?:${key}|${labelOf(key)})\\b`, 'i')) : -1;
      return place < 0 ? [] : [{ place, index }];
    })
    .sort((a, b) => a.place - b.place);
  return first ? `, ${column(header, first.index)}` : '';
}

function readRow(row: Row, header: Row, number: number, lines: readonly string[]): Reading {
  const spilled = row.findIndex((cell, index) => index >= header.length && !isBlank(cell));
  if (spilled >= 0) {
    throw badSheet(
      `Row ${number}, column ${columnLetter(spilled)}: the row is longer than the header. Put quotation marks round any cell with a separator in it.`,
    );
  }
  const place = (message: string, name: string = ''): string =>
    `Row ${number}${name}${columnIn(message, header)}`;
  const cells = header.map(
    (label, index) => [label.trim() || `column ${columnLetter(index)}`, row[index]] as const,
  );
  const draft = located(place, () => nativeDraft(cells));
  return located(
    (message) => place(message, nameIn(draft)),
    () => readingOf({ ...draft, entries: draft.entries.map((entry) => ({ ...entry, line: number })) }, lines),
  );
}

/** All that can be read, or else a refusal that names every row that cannot. */
function everyRow<Each>(rows: readonly Each[], read: (row: Each) => Reading): Reading[] {
  const faults: string[] = [];
  const readings = rows.flatMap((row) => {
    try {
      return read(row);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push(error.message);
      return [];
    }
  });
  if (!faults.length) return readings;
  const shown =
    faults.length > MOST_FAULTS
      ? [...faults.slice(0, MOST_FAULTS), `And ${faults.length - MOST_FAULTS} more.`]
      : faults;
  throw badSheet(
    [...(faults.length > 1 ? [`${faults.length} rows cannot be read.`] : []), ...shown].join('\n'),
  );
}

/** One duelist a row, below a header that may have a title above it. */
export function readRoster(text: string, delimiter: string): Reading[] {
  const { data, errors } = Papa.parse<Row>(text, { delimiter });
  const broken = errors.find(({ type }) => type === 'Quotes');
  if (broken) {
    throw badSheet(`Row ${(broken.row ?? 0) + 1}: a quotation mark is not closed. Close it or take it out.`);
  }
  const top = data.findIndex((row) => isHeader(row, delimiter));
  const header = data[top]?.slice(0, MOST_COLUMNS) ?? [];
  const keys = header.map((label, index) =>
    located(
      () => `Row ${top + 1}, column ${columnLetter(index)}`,
      () => fifthKey(label) ?? strictKey(label),
    ),
  );
  if (!keys.includes('name')) {
    throw badSheet(`Row ${top + 1}: the header has no Name column. Head the duelists' names with Name.`);
  }
  const rows = data
    .map((row, index) => ({ row, number: index + 1, filled: row.filter((cell) => /[^\s:-]/.test(cell)) }))
    .filter(({ filled, number }) => number > top + 1 && filled.length);
  refuseCrowds(rows.length);
  const isRemark = (filled: Row): boolean => filled.length === 1 || SUMMARY.test(filled[0] ?? '');
  const notes = rows
    .filter(({ filled }) => isRemark(filled))
    .map(
      ({ filled, number }) => `Row ${number} (${quoted(filled[0] ?? '')}) is no duelist, and was left out.`,
    );
  const duelists = rows.filter(({ row, filled }) => !isRemark(filled) && !isHeader(row, delimiter));
  const lines = data.map((row) => row.slice(0, 60).join(', '));
  const [first, ...rest] = withNamesakes(
    everyRow(duelists, ({ row, number }) => readRow(row, header, number, lines)),
    (index) => `row ${duelists[index]?.number}`,
  );
  if (!first) throw badSheet(`The roster has a header in row ${top + 1}, but no duelists below it.`);
  return [{ ...first, notes: [...first.notes, ...notes] }, ...rest];
}
