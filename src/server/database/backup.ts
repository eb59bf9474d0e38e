import {
  appendFileSync,
  chmodSync,
  chownSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { Refusal } from '../../common/refusal.ts';
import { checkDatabase, DATABASE } from './database.ts';
import { LOCK, lockFolder } from './folder-lock.ts';

/** Copies a database as it is at one moment, and checks the copy. A server's moves wait only for the copying. */
function copyChecked(from: string, to: string): void {
  try {
    const source = new Sqlite(from);
    // Reading takes the lock, and first rolls back whatever a killed server had half written.
    source.exec('PRAGMA busy_timeout = 10000; BEGIN; SELECT count(*) FROM sqlite_schema');
    copyFileSync(from, to);
    chmodSync(to, 0o600);
    source.exec('ROLLBACK');
    source.close();
    const copy = new Sqlite(to);
    if (!checkDatabase(copy, from)) throw new Error('it holds no shared duels');
    copy.exec('SELECT 1 FROM duels, entries, links LIMIT 1');
    copy.close();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      'bad-file',
      `${from} could not be copied: ${error instanceof Error ? error.message : error}. Nothing was changed.`,
    );
  }
}

/** Copies the duels into an empty file, whether or not a server has them open. */
export function copyDatabase(folder: string, to: string): void {
  const from = join(folder, DATABASE);
  if (!existsSync(from))
    throw new Refusal(
      'bad-file',
      `There are no shared duels in ${folder}. Name the server's folder with --data.`,
    );
  copyChecked(from, to);
}

/** Puts a backup in the place of a folder's duels, which are moved to `aside`. It says whether there were any. */
export function restoreDatabase(folder: string, backup: string, aside: string): boolean {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const [path, draft] = [join(folder, DATABASE), join(folder, `${DATABASE}.restoring`)];
  const { uid, gid } = statSync(folder);
  const giveToServer = (file: string): unknown => process.getuid?.() === 0 && chownSync(file, uid, gid);
  const lock = lockFolder(folder, 'Stop it, and then restore.');
  try {
    giveToServer(join(folder, LOCK));
    copyChecked(backup, draft);
    giveToServer(draft);
    appendFileSync(draft, '', { flush: true });
    const hadDuels = existsSync(path);
    // A journal belongs to the database that it was written for, and would ruin any other.
    for (const ending of ['', '-journal'])
      if (existsSync(path + ending)) renameSync(path + ending, aside + ending);
    renameSync(draft, path);
    return hadDuels;
  } finally {
    rmSync(draft, { force: true });
    lock.close();
  }
}
