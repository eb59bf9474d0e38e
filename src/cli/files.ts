import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import { Refusal } from '../common/refusal.ts';
import { listed, plain, quoted } from '../common/words.ts';
import { bundledDuelists, findBundled } from '../referee/bundled.ts';
import { LARGEST_FILE, pickSheet, type Reading, readSheets } from '../sheets/index.ts';
import type { OutputFlags } from './flags.ts';
import { stderr } from './output.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'There is no such file or folder. Check the name.',
  EISDIR: 'It is a folder. Name a file.',
  EACCES: 'Permission is denied.',
  EPERM: 'Permission is denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'Your share of the disk is full.',
  EFBIG: 'There is no room for a file of this size.',
};

/** Runs work on a file, and puts the file's name before whatever goes wrong with it. */
export function namingFileInErrors<T>(path: string, work: () => T): T {
  return onDisk(path, () => {
    try {
      return work();
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(error.code, `${path}: ${error.message}`) : error;
    }
  });
}

/** The same, for work whose own refusals name their files. */
export function onDisk<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
    throw new Refusal('bad-file', `${path}: ${REASONS[String(error.code)] ?? error.message}`);
  }
}

/** Reads no further than the limit, since a pipe or a device has no size to check beforehand. */
export function readBytes(path: string, limit: number): Uint8Array {
  const file = path === '-' ? 0 : openSync(path, 'r');
  const buffer = Buffer.allocUnsafe(limit + 1);
  let size = 0;
  try {
    for (let read = 1; read && size <= limit; size += read)
      read = readSync(file, buffer, size, buffer.length - size, null);
  } finally {
    if (file) closeSync(file);
  }
  if (size > limit)
    throw new Refusal('too-large', `It is over ${limit / 1e6} MB, which is the most that is read.`);
  return buffer.subarray(0, size);
}

/** Every sheet that an argument names: a file, `FILE#NAME`, `-` for standard input, or a bundled duelist. */
export function readDuelists(argument: string): Reading[] {
  const read = (path: string): Reading[] =>
    namingFileInErrors(path, () => readSheets(readBytes(path, LARGEST_FILE)));
  if (argument === '-' || existsSync(argument)) return read(argument);
  const [, path, name] = /^(.+)#([^#]+)$/s.exec(argument) ?? [];
  if (path) {
    const readings = read(path);
    return [namingFileInErrors(path, () => pickSheet(readings, name))];
  }
  const bundled = findBundled(argument);
  if (bundled)
    return [{ sheet: bundled.sheet, game: bundled.rules.game, assumed: bundled.assumed, notes: [] }];
  const names = listed(bundledDuelists().map(({ id }) => id));
  throw new Refusal(
    'bad-file',
    `There is no file or bundled duelist called ${quoted(argument)}. The bundled ones are ${names}.`,
  );
}

export function readDuelist(argument: string): Reading {
  const readings = readDuelists(argument);
  return namingFileInErrors(argument, () => pickSheet(readings));
}

/** Those whom a duelist is to face. A villain may be listed in their roster, and is left out. */
export function readParty(names: readonly string[], own: Reading): Reading[] {
  const all = names.flatMap(readDuelists);
  return all.length > 1 ? all.filter(({ sheet }) => sheet.name !== own.sheet.name) : all;
}

/**
 * For commands that do not show the sheets: what was ignored or uncertain in reading them. Unless that is asked for,
 * one line names those whose reading could be wrong.
 */
export function printNotes(readings: readonly Reading[], { why, json }: OutputFlags = { why: true }): void {
  const notesOn = ({ notes, assumed }: Reading): string[] => {
    const unskilled = assumed.filter((each) => each.includes('unskilled'));
    return [...notes, ...(unskilled.length ? [`Assumed ${listed(unskilled)}.`] : [])];
  };
  if (why || json) {
    for (const reading of readings)
      for (const note of notesOn(reading)) stderr.print(plain(`${reading.sheet.name}: ${note}`));
    return;
  }
  const doubtful = readings.flatMap(({ sheet, doubts = {}, unused, notes }) =>
    Object.keys(doubts).length || unused || notes.some((note) => note.startsWith('Not read'))
      ? sheet.name
      : [],
  );
  if (doubtful.length)
    stderr.print(['', plain(`Some of ${listed(doubtful)} may be misread. Add --why to see what.`)]);
}
