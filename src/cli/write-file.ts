import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { namingFileInErrors } from './files.ts';

/** Makes a file that does not exist yet. It appears whole or not at all. */
export function createFile(path: string, text: string): void {
  viaDraft(path, text, 0o666, () => claim(path));
}

/** The same for a file that only its owner may read, and that another library fills. */
export function createPrivateFile(path: string, fill: (draft: string) => void): void {
  viaDraft(path, '', 0o600, (draft) => {
    fill(draft);
    sync(draft, 'r+');
    claim(path);
  });
}

/** It fails if anything else has taken the name meanwhile. */
function claim(path: string): void {
  closeSync(openSync(path, 'wx'));
}

/** Replaces a file in one step. If that fails, the old one is as it was. */
export function replaceFile(path: string, text: string): void {
  viaDraft(realpathSync(path), text, statSync(path).mode);
}

/** A name that no file has, with a number in it if need be. */
export function freeName(stem: string, ending: string): string {
  let path = stem + ending;
  for (let copy = 2; existsSync(path); copy++) path = `${stem}-${copy}${ending}`;
  return path;
}

export function createUnderFreeName(stem: string, ending: string, text: string): string {
  const path = freeName(stem, ending);
  namingFileInErrors(path, () => createFile(path, text));
  return path;
}

/** Clears away this write's draft, and any that a kill in the middle of an earlier one left behind. */
function removeDrafts(path: string): void {
  for (const name of readdirSync(dirname(path))) {
    if (/^\.(.+)\.\d+\.saving$/s.exec(name)?.[1] === basename(path))
      rmSync(join(dirname(path), name), { force: true });
  }
}

/** The usual libraries for this take a short write for a whole one, and Node's own `writeFileSync` does not. */
function viaDraft(path: string, text: string, mode: number, beforeRenaming?: (draft: string) => void): void {
  const draft = join(dirname(path), `.${basename(path)}.${process.pid}.saving`);
  try {
    writeFileSync(draft, text, { mode, flush: true });
    beforeRenaming?.(draft);
    renameSync(draft, path);
    // A rename outlives a power cut only once its folder is on the disk. Windows cannot sync a folder.
    if (process.platform !== 'win32') sync(dirname(path), 'r');
  } finally {
    removeDrafts(path);
  }
}

function sync(path: string, flags: string): void {
  const file = openSync(path, flags);
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}
