import type { Pair } from '../../game/seat.ts';
import type { Plan } from '../../host/api.ts';
import type { Duel } from '../../referee/duel.ts';
import type { LogEntry } from '../../referee/log.ts';
import { type DuelRecord, recordOf } from '../../referee/records/record.ts';
import type { Database } from '../database/database.ts';
import type { AccessLink, LeftOrders } from './room.ts';

export interface StoredRoom {
  readonly plan: Plan;
  readonly orders: Pair<LeftOrders | null>;
  readonly links: readonly AccessLink[];
  readonly record: DuelRecord | null;
}

/** The tables that hold duels. */
export class DuelStore {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  load(id: string): StoredRoom | null {
    return this.db.read(() => {
      const [row] = this.db.rows<
        Record<'plan' | 'orders', string> & Record<'start' | 'result' | 'state', string | null>
      >('SELECT * FROM duels WHERE id = ?', id);
      if (!row) return null;
      const entries = (sql: string): LogEntry[] =>
        this.db.rows<{ entry: string }>(sql, id).map(({ entry }) => JSON.parse(entry));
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

  entrance(id: string): Pick<StoredRoom, 'plan' | 'links'> | null {
    return this.db.read(() => {
      const [row] = this.db.rows<{ plan: string }>('SELECT plan FROM duels WHERE id = ?', id);
      return row ? { plan: JSON.parse(row.plan), links: this.links(id) } : null;
    });
  }

  private links(id: string): AccessLink[] {
    return this.db.rows<AccessLink>('SELECT hash, role, kind FROM links WHERE duel = ?', id);
  }

  create(id: string, plan: Plan): void {
    this.db.run(
      'INSERT INTO duels (id, created, plan, orders) VALUES (?, ?, ?, ?)',
      id,
      new Date().toISOString(),
      JSON.stringify(plan),
      '{"a":null,"b":null}',
    );
  }

  setPlan(id: string, plan: Plan): void {
    this.db.run('UPDATE duels SET plan = ? WHERE id = ?', JSON.stringify(plan), id);
  }

  setOrders(id: string, orders: Pair<LeftOrders | null>): void {
    this.db.run('UPDATE duels SET orders = ? WHERE id = ?', JSON.stringify(orders), id);
  }

  setLinks(id: string, links: readonly AccessLink[]): void {
    this.db.run('DELETE FROM links WHERE duel = ?', id);
    for (const { hash, role, kind } of links)
      this.db.run('INSERT INTO links VALUES (?, ?, ?, ?)', id, hash, role, kind);
  }

  /** Stores what `next` has that `before` did not. */
  advance(id: string, before: Duel | null, next: Duel): void {
    if (!before)
      this.db.run(
        'UPDATE duels SET start = ? WHERE id = ?',
        JSON.stringify({ setup: next.setup, opening: next.opening }),
        id,
      );
    const from = before?.log.length ?? 0;
    for (const [index, entry] of next.log.slice(from).entries())
      this.db.run('INSERT INTO entries VALUES (?, ?, ?)', id, from + index, JSON.stringify(entry));
    const { result, state } = recordOf(next);
    this.db.run(
      'UPDATE duels SET result = ?, state = ? WHERE id = ?',
      JSON.stringify(result),
      JSON.stringify(state),
      id,
    );
  }

  /** Takes a duel back to before it started. */
  unstart(id: string): void {
    this.db.run('UPDATE duels SET start = NULL, result = NULL, state = NULL WHERE id = ?', id);
    this.db.run('DELETE FROM entries WHERE duel = ?', id);
  }

  delete(id: string): void {
    for (const table of ['entries', 'shelved', 'links'])
      this.db.run(`DELETE FROM ${table} WHERE duel = ?`, id);
    this.db.run('DELETE FROM duels WHERE id = ?', id);
  }

  /** The unfinished duels that go on while nobody is looking. */
  unattended(): string[] {
    return this.db
      .rows<{ id: string }>(
        `SELECT id FROM duels WHERE result = 'null' AND (id IN (SELECT owner FROM channels)
           OR json_extract(plan, '$.turnSeconds') OR json_extract(plan, '$.bout') IS NOT NULL)`,
      )
      .map(({ id }) => id);
  }
}
