import { parseAllDocuments } from 'yaml';
import { Refusal } from '../refusal.ts';
import { listed, plain, quoted, slug } from '../words.ts';
import { type Entry, type Reading, readingOf } from './draft.ts';
import { keyOf } from './labels.ts';

export const LARGEST_FILE = 1_000_000;

export function readSheets(source: Uint8Array | string): Reading[] {
  if (source.length > LARGEST_FILE) throw new Refusal('too-large', 'The file is over 1 MB.');
  const text = typeof source === 'string' ? source : new TextDecoder().decode(source);
  const values = parseAllDocuments(text).flatMap((document): unknown => {
    if (document.errors[0]) throw new Refusal('bad-sheet', plain(document.errors[0].message));
    return document.toJS();
  });
  if (!values.length) throw new Refusal('bad-sheet', 'The file is empty.');
  return values.map((value) => {
    const entries: Entry[] = [];
    const ignored: string[] = [];
    for (const [label, item] of Object.entries(value ?? {})) {
      const key = keyOf(label);
      if (key === 'bonuses') {
        for (const [roll, bonus] of Object.entries(item ?? {}))
          entries.push({ key: `bonuses.${roll}`, value: bonus });
      } else if (key) entries.push({ key, value: item });
      else ignored.push(label);
    }
    return readingOf(entries, ignored);
  });
}

/** The one duelist that `FILE#NAME` means. Part of a name is enough when only one duelist has it. */
export function pickSheet(readings: readonly Reading[], name?: string): Reading {
  const wanted = slug(name ?? '');
  const tests: ((own: string) => boolean)[] = [
    (own) => own === name,
    (own) => slug(own) === wanted,
    (own) => `-${slug(own)}-`.includes(`-${wanted}-`),
  ];
  const matches = name
    ? (tests.map((test) => readings.filter(({ sheet }) => test(sheet.name))).find((found) => found.length) ??
      [])
    : readings;
  const [only, another] = matches;
  if (only && !another) return only;
  const names = (only ? matches : readings).map(({ sheet }) => sheet.name);
  const shown = listed(names.length > 20 ? [...names.slice(0, 20), `${names.length - 20} more`] : names);
  if (!name) {
    throw new Refusal(
      'bad-sheet',
      `There are ${names.length} duelists here: ${shown}. Pick one by adding # and the name to the file's name.`,
    );
  }
  throw new Refusal(
    'bad-sheet',
    only
      ? `${quoted(name)} fits more than one duelist: ${shown}. Give a name that only one has.`
      : `Nobody here is named ${quoted(name)}. The file holds ${shown}.`,
  );
}
