import { appendFileSync, chmodSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { Refusal } from '../../common/refusal.ts';
import { ApiError } from '../api-error.ts';
import { lockFolder } from './folder-lock.ts';
import { MIGRATIONS } from './migrations.ts';

export const DATABASE = 'duels.sqlite';

/** Only strings, numbers and null may be bound: anything else aborts the process. */
type Value = string | number | null;

/** The faults that stop every duel, and not only one that is damaged. */
const OUTAGE = /^SQLITE_(?:BUSY|FULL|IOERR|READONLY|CANTOPEN)/;
const JUST_NOW_MS = 250;

/** Throws unless this is a whole database that this release can open, and gives its schema's version. */
export function checkDatabase(db: Sqlite.Database, path: string): number {
  const pragma = (name: string): unknown => Object.values(Object(db.prepare(`PRAGMA ${name}`).all()[0]))[0];
  const version = Number(pragma('user_version'));
  if (version > MIGRATIONS.length)
    throw new Refusal(
      'newer-record',
      `${path} was written by a newer iaijutsu, with schema version ${version}. Update iaijutsu to open it.`,
    );
  if (pragma('integrity_check(1)') !== 'ok') throw new Error('database disk image is malformed');
  return version;
}

/** It holds every sheet and webhook. SQLite gives its journal the same mode. */
function keepPrivate(path: string): void {
  appendFileSync(path, '', { mode: 0o600 });
  const { mode, uid } = statSync(path);
  if (uid === process.getuid?.()) chmodSync(path, mode & 0o700);
}

/** One SQLite file. A write has reached the disk by the time that it returns. */
export class Database {
  readonly path: string;
  readonly lock: object;
  private readonly db: Sqlite.Database;
  private readonly statements = new Map<string, Sqlite.Statement<Value[]>>();
  private onceStored: (() => void)[] | null = null;
  private readonly outageListeners: (() => void)[] = [];
  /** What has been logged since the last write, so that an outage does not fill the log. */
  private readonly logged = new Set<string>();
  private writtenAt = 0;

  constructor(folder: string) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    this.lock = lockFolder(
      folder,
      'Use that one, or stop it first. A second server needs its own --data and --port.',
    );
    this.path = join(folder, DATABASE);
    keepPrivate(this.path);
    this.db = new Sqlite(this.path);
    // This build of SQLite predates a fix to write-ahead logging, so the older journal is the safe one. A write is
    // final once that journal is deleted, and only EXTRA syncs the deletion. On macOS only fullfsync reaches the disk.
    this.db.exec(
      'PRAGMA busy_timeout = 5000; PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON',
    );
    const version = checkDatabase(this.db, this.path);
    // This writes even with nothing to migrate, so that a folder that takes no writes is found before a duel needs one.
    this.transaction(() => {
      for (const migration of MIGRATIONS.slice(version)) migration(this.db);
      this.db.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
    });
    // SQLite would wait for a lock on the server's one thread.
    this.db.exec('PRAGMA busy_timeout = 0');
  }

  onOutage(listener: () => void): void {
    this.outageListeners.push(listener);
  }

  hasJustWritten(): boolean {
    return !this.logged.size && Date.now() - this.writtenAt < JUST_NOW_MS;
  }

  /** Throws unless the disk takes a write as large as a move's. */
  probe(): void {
    this.write(() => {
      this.run("INSERT INTO posts (owner, post) VALUES ('', zeroblob(32768))");
      this.run("DELETE FROM posts WHERE owner = ''");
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
      if (error instanceof ApiError || error instanceof Refusal) throw error;
      throw new ApiError(
        'not-stored',
        'The server could not store that, so it has not happened. Try again in a moment.',
        this.failed('write to', error),
      );
    } finally {
      this.onceStored = null;
    }
    this.writtenAt = Date.now();
    this.logged.clear();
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
      throw new ApiError(
        'not-read',
        'The server could not read its duels just now. Try again in a moment.',
        this.failed('read', error),
      );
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

  private failed(doing: string, error: unknown): 'locked' | undefined {
    const { code = '', message = `${error}` }: { code?: string; message?: string } = Object(error);
    const line = `Could not ${doing} ${this.path}: ${message}`;
    if (!this.logged.has(line)) console.error(line);
    this.logged.add(line);
    if (OUTAGE.test(code)) for (const listener of this.outageListeners) listener();
    return code.startsWith('SQLITE_BUSY') ? 'locked' : undefined;
  }

  private statement(sql: string): Sqlite.Statement<Value[]> {
    const statement = this.statements.get(sql) ?? this.db.prepare<Value[]>(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
