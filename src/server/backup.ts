import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { Refusal } from '../common/refusal.ts';
import { DATABASE } from './database.ts';

/** Copies the duels as they are at one moment into an empty file, whether or not a server has them open. */
export function copyDatabase(folder: string, to: string): void {
  const from = join(folder, DATABASE);
  if (!existsSync(from))
    throw new Refusal(
      'bad-file',
      `There are no shared duels in ${folder}. Name the server's folder with --data.`,
    );
  try {
    const db = new Sqlite(from);
    db.exec('PRAGMA busy_timeout = 10000');
    db.prepare('VACUUM INTO ?').run(to);
    db.close();
  } catch (error) {
    throw new Refusal(
      'bad-file',
      `${from} could not be copied: ${error instanceof Error ? error.message : error}.`,
    );
  }
}
