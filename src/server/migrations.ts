import type Database from 'libsql';
import { fromVersion1 } from '../referee/records/migrate.ts';

/** Each takes the database from the version before it. One that has been released is never changed. */
export const MIGRATIONS: readonly ((db: Database.Database) => void)[] = [createTables, toVersion2];

function createTables(db: Database.Database): void {
  db.exec(
    `CREATE TABLE duels (id TEXT PRIMARY KEY, created TEXT NOT NULL, plan TEXT NOT NULL, orders TEXT NOT NULL, start TEXT, result TEXT);
     CREATE TABLE entries (duel TEXT NOT NULL, number INTEGER NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (duel, number));
     CREATE TABLE shelved (duel TEXT NOT NULL, entry TEXT NOT NULL);
     CREATE TABLE links (duel TEXT NOT NULL, hash TEXT NOT NULL, role TEXT NOT NULL, kind TEXT NOT NULL, PRIMARY KEY (duel, hash)) WITHOUT ROWID;`,
  );
}

function toVersion2(db: Database.Database): void {
  db.exec("ALTER TABLE duels ADD COLUMN state TEXT; UPDATE duels SET plan = json_remove(plan, '$.notice')");
  const entriesOf = db.prepare('SELECT entry FROM entries WHERE duel = ? ORDER BY number');
  const setEntry = db.prepare('UPDATE entries SET entry = ? WHERE duel = ? AND number = ?');
  const setStart = db.prepare('UPDATE duels SET start = ? WHERE id = ?');
  const started = db.prepare('SELECT id, start, result FROM duels WHERE start IS NOT NULL').all();
  for (const { id, start, result } of started as { id: string; start: string; result: string | null }[]) {
    const { setup, opening, log } = fromVersion1({
      ...JSON.parse(start),
      log: (entriesOf.all(id) as { entry: string }[]).map(({ entry }) => JSON.parse(entry)),
      result: JSON.parse(result ?? 'null'),
    });
    setStart.run(JSON.stringify({ setup, opening }), id);
    for (const [number, entry] of log.entries()) setEntry.run(JSON.stringify(entry), id, number);
  }
}
