import type Database from 'libsql';
import { fromVersion1 } from '../../referee/records/migrate.ts';

/** Each takes the database from the version before it. One that has been released is never changed. */
export const MIGRATIONS: readonly ((db: Database.Database) => void)[] = [
  createTables,
  toVersion2,
  toVersion3,
];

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

function toVersion3(db: Database.Database): void {
  db.exec(
    `CREATE TABLE deadlines (duel TEXT NOT NULL, actor TEXT NOT NULL, due INTEGER NOT NULL, wake INTEGER NOT NULL, PRIMARY KEY (duel, actor)) WITHOUT ROWID;
     CREATE INDEX deadlines_by_wake ON deadlines (wake);
     CREATE TABLE uptime (seen INTEGER NOT NULL);
     INSERT INTO uptime VALUES (0);
     CREATE TABLE channels (owner TEXT PRIMARY KEY, webhook TEXT, users TEXT NOT NULL, trouble TEXT) WITHOUT ROWID;
     CREATE TABLE posts (id INTEGER PRIMARY KEY AUTOINCREMENT, owner TEXT NOT NULL, post TEXT NOT NULL);
     CREATE INDEX posts_by_owner ON posts (owner, id);
     CREATE TABLE tournaments (id TEXT PRIMARY KEY, created TEXT NOT NULL, plan TEXT NOT NULL, turn_seconds INTEGER, entrants TEXT NOT NULL, seeds TEXT NOT NULL);
     CREATE TABLE bouts (tournament TEXT NOT NULL, round INTEGER NOT NULL, place INTEGER NOT NULL, bout TEXT NOT NULL, PRIMARY KEY (tournament, round, place)) WITHOUT ROWID;
     CREATE TABLE passes (tournament TEXT NOT NULL, holder TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (tournament, holder)) WITHOUT ROWID;`,
  );
}
