import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { Refusal } from '../common/refusal.ts';
import { Denial } from './denial.ts';
import { lockFolder } from './folder-lock.ts';
import { MIGRATIONS } from './migrations.ts';

export const DATABASE = 'duels.sqlite';

/** Only strings, numbers and null may be bound: anything else aborts the process. */
type Value = string | number | null;

/** One SQLite file. A write has reached the disk by the time that it returns. */
export class Database {
  readonly path: string;
  readonly lock: object;
  private readonly db: Sqlite.Database;
  private readonly statements = new Map<string, Sqlite.Statement<Value[]>>();
  private onceStored: (() => void)[] | null = null;

  constructor(folder: string) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    this.lock = lockFolder(folder);
    this.path = join(folder, DATABASE);
    this.db = new Sqlite(this.path);
    // This build of SQLite predates a fix to write-ahead logging, so the older journal is the safe one. A write is
    // final once that journal is deleted, and only EXTRA syncs the deletion. On macOS only fullfsync reaches the disk.
    this.db.exec(
      'PRAGMA busy_timeout = 250; PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON',
    );
    const [{ user_version: version = 0 } = {}] = this.rows<{ user_version: number }>('PRAGMA user_version');
    if (version > MIGRATIONS.length) {
      throw new Refusal(
        'newer-record',
        `${this.path} was written by a newer iaijutsu, with schema version ${version}. Update iaijutsu to open it.`,
      );
    }
    // This writes even with nothing to migrate, so that a folder that takes no writes is found before a duel needs one.
    this.transaction(() => {
      for (const migration of MIGRATIONS.slice(version)) migration(this.db);
      this.db.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
    });
  }

  /** All of the work is stored, or none. A write within another is part of it. */
  write(work: () => void): void {
    if (this.onceStored) {
      work();
      return;
    }
    const waiting: (() => void)[] = [];
    this.onceStored = waiting;
    try {
      this.transaction(work);
    } catch (error) {
      if (error instanceof Denial || error instanceof Refusal) throw error;
      this.log('write to', error);
      throw new Denial(
        'not-stored',
        'The server could not store that, so it has not happened. Try again in a moment.',
      );
    } finally {
      this.onceStored = null;
    }
    for (const then of waiting) then();
  }

  /** Within a write: does this once all of it is stored, or never. */
  afterwards(then: () => void): void {
    this.onceStored?.push(then);
  }

  read<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      this.log('read', error);
      throw new Denial('not-read', 'The server could not read its duels just now. Try again in a moment.');
    }
  }

  run(sql: string, ...values: Value[]): void {
    this.statement(sql).run(...values);
  }

  rows<Row>(sql: string, ...values: Value[]): Row[] {
    return this.statement(sql).all(...values) as Row[];
  }

  private transaction(work: () => void): void {
    this.db.exec('BEGIN IMMEDIATE');
    try {
      work();
      this.db.exec('COMMIT');
    } finally {
      if (this.db.inTransaction) this.db.exec('ROLLBACK');
    }
  }

  private log(doing: string, error: unknown): void {
    console.error(`Could not ${doing} ${this.path}: ${error instanceof Error ? error.message : error}`);
  }

  private statement(sql: string): Sqlite.Statement<Value[]> {
    const statement = this.statements.get(sql) ?? this.db.prepare<Value[]>(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
