import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { Refusal } from '../common/refusal.ts';
import type { Pair, Viewer } from '../game/seat.ts';
import type { Plan } from '../host/api.ts';
import type { Duel } from '../referee/duel.ts';
import type { Entry } from '../referee/log.ts';
import { type DuelRecord, recordOf } from '../referee/records/record.ts';
import { Denial } from './denial.ts';
import { lockFolder } from './folder-lock.ts';
import { MIGRATIONS } from './migrations.ts';
import type { LeftOrders } from './room.ts';

export interface Link {
  readonly hash: string;
  readonly role: Viewer;
  /** An invitation is `spent` once it has been claimed. */
  readonly kind: 'invitation' | 'spent' | 'personal';
}

export interface Stored {
  readonly plan: Plan;
  readonly orders: Pair<LeftOrders | null>;
  readonly links: readonly Link[];
  readonly record: DuelRecord | null;
}

/** Only strings, numbers and null may be bound: anything else aborts the process. */
type Value = string | number | null;

/** Every duel, in one SQLite file. A write has reached the disk by the time that it returns. */
export class Store {
  readonly path: string;
  readonly lock: object;
  private readonly db: Database.Database;
  private readonly statements = new Map<string, Database.Statement<Value[]>>();

  constructor(folder: string) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    this.lock = lockFolder(folder);
    this.path = join(folder, 'duels.sqlite');
    this.db = new Database(this.path);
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

  /** All of the work is stored, or none. */
  write(work: () => void): void {
    try {
      this.transaction(work);
    } catch (error) {
      this.log('write to', error);
      throw new Denial(
        'not-stored',
        'The server could not store that, so it has not happened. Try again in a moment.',
      );
    }
  }

  load(id: string): Stored | null {
    return this.read(() => {
      const [row] = this.rows<
        Record<'plan' | 'orders', string> & Record<'start' | 'result' | 'state', string | null>
      >('SELECT * FROM duels WHERE id = ?', id);
      if (!row) return null;
      const entries = (sql: string): Entry[] =>
        this.rows<{ entry: string }>(sql, id).map(({ entry }) => JSON.parse(entry));
      return {
        plan: JSON.parse(row.plan),
        orders: JSON.parse(row.orders),
        links: this.links(id),
        record: row.start
          ? {
              ...JSON.parse(row.start),
              log: entries('SELECT entry FROM entries WHERE duel = ? ORDER BY number'),
              shelved: entries('SELECT entry FROM shelved WHERE duel = ? ORDER BY rowid'),
              result: JSON.parse(row.result ?? 'null'),
              state: JSON.parse(row.state ?? 'null'),
            }
          : null,
      };
    });
  }

  links(id: string): Link[] {
    return this.read(() => this.rows<Link>('SELECT hash, role, kind FROM links WHERE duel = ?', id));
  }

  create(id: string, plan: Plan): void {
    this.run(
      'INSERT INTO duels (id, created, plan, orders) VALUES (?, ?, ?, ?)',
      id,
      new Date().toISOString(),
      JSON.stringify(plan),
      '{"a":null,"b":null}',
    );
  }

  setPlan(id: string, plan: Plan): void {
    this.run('UPDATE duels SET plan = ? WHERE id = ?', JSON.stringify(plan), id);
  }

  setOrders(id: string, orders: Pair<LeftOrders | null>): void {
    this.run('UPDATE duels SET orders = ? WHERE id = ?', JSON.stringify(orders), id);
  }

  setLinks(id: string, links: readonly Link[]): void {
    this.run('DELETE FROM links WHERE duel = ?', id);
    for (const { hash, role, kind } of links)
      this.run('INSERT INTO links VALUES (?, ?, ?, ?)', id, hash, role, kind);
  }

  /** Stores what `next` has that `before` did not. */
  advance(id: string, before: Duel | null, next: Duel): void {
    if (!before)
      this.run(
        'UPDATE duels SET start = ? WHERE id = ?',
        JSON.stringify({ setup: next.setup, opening: next.opening }),
        id,
      );
    const from = before?.log.length ?? 0;
    for (const [index, entry] of next.log.slice(from).entries())
      this.run('INSERT INTO entries VALUES (?, ?, ?)', id, from + index, JSON.stringify(entry));
    const { result, state } = recordOf(next);
    this.run(
      'UPDATE duels SET result = ?, state = ? WHERE id = ?',
      JSON.stringify(result),
      JSON.stringify(state),
      id,
    );
  }

  /** Takes a duel back to before it started. */
  unstart(id: string): void {
    this.run('UPDATE duels SET start = NULL, result = NULL, state = NULL WHERE id = ?', id);
    this.run('DELETE FROM entries WHERE duel = ?', id);
  }

  delete(id: string): void {
    for (const table of ['entries', 'shelved', 'links']) this.run(`DELETE FROM ${table} WHERE duel = ?`, id);
    this.run('DELETE FROM duels WHERE id = ?', id);
  }

  private read<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      this.log('read', error);
      throw new Denial('not-read', 'The server could not read its duels just now. Try again in a moment.');
    }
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

  private statement(sql: string): Database.Statement<Value[]> {
    const statement = this.statements.get(sql) ?? this.db.prepare<Value[]>(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private run(sql: string, ...values: Value[]): void {
    this.statement(sql).run(...values);
  }

  private rows<Row>(sql: string, ...values: Value[]): Row[] {
    return this.statement(sql).all(...values) as Row[];
  }
}
