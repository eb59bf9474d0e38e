import { join } from 'node:path';
import Database from 'libsql';
import { Refusal } from '../../common/refusal.ts';

export const LOCK = 'server.lock';

/**
 * Keeps other servers out of a data folder for as long as the result is held. The lock is the operating system's, so
 * a kill releases it, and it is on a file of its own, so the duels can be read for a backup meanwhile.
 */
export function lockFolder(folder: string, remedy: string): Database.Database {
  const lock = new Database(join(folder, LOCK));
  try {
    lock.exec('PRAGMA busy_timeout = 250; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && error.code === 'SQLITE_BUSY')) throw error;
    throw new Refusal('bad-setup', `Another iaijutsu is already serving the duels in ${folder}. ${remedy}`);
  }
}
