import type { DiscordStatus } from '../../host/api.ts';
import type { Database } from '../database/database.ts';
import type { Webhook } from './webhook.ts';

/** How a duel or a tournament posts, but for its webhook. */
export interface Channel {
  readonly isOn: boolean;
  /** Discord ids, by role or by entrant. */
  readonly users: Readonly<Record<string, string | undefined>>;
  readonly trouble: string | null;
}

export const NO_CHANNEL: Channel = { isOn: false, users: {}, trouble: null };

export function postingFor(
  { isOn, users, trouble }: Channel,
  who: string | number,
  mayChange: boolean,
): DiscordStatus {
  return { isOn, user: users[who] ?? null, trouble: mayChange ? trouble : null, mayChange };
}

interface Row {
  readonly webhook: string | null;
  readonly users: string;
  readonly trouble: string | null;
}

/** Each owner, a duel or a tournament, has at most one. */
export class Channels {
  private readonly db: Database;
  private readonly listeners: ((owner: string) => void)[] = [];

  constructor(db: Database) {
    this.db = db;
  }

  onChange(listener: (owner: string) => void): void {
    this.listeners.push(listener);
  }

  find(owner: string): Channel {
    const row = this.row(owner);
    return row
      ? { isOn: row.webhook !== null, users: JSON.parse(row.users), trouble: row.trouble }
      : NO_CHANNEL;
  }

  webhookOf(owner: string): Webhook | null {
    return JSON.parse(this.row(owner)?.webhook ?? 'null');
  }

  /** Posts that wait go to a new webhook, and are dropped with the last. */
  setWebhook(owner: string, webhook: Webhook | null, trouble: string | null = null): void {
    this.change(owner, () => {
      this.db.run(
        'UPDATE channels SET webhook = ?, trouble = ? WHERE owner = ?',
        webhook && JSON.stringify(webhook),
        trouble,
        owner,
      );
      if (!webhook) this.db.run('DELETE FROM posts WHERE owner = ?', owner);
    });
  }

  setUsers(owner: string, more: Channel['users']): void {
    const users = JSON.stringify({ ...this.find(owner).users, ...more });
    this.change(owner, () => this.db.run('UPDATE channels SET users = ? WHERE owner = ?', users, owner));
  }

  forget(owner: string, who: string | number): void {
    if (this.find(owner).users[who]) this.setUsers(owner, { [who]: undefined });
  }

  setTrouble(owner: string, trouble: string | null): void {
    const { isOn, trouble: known } = this.find(owner);
    if (isOn && known !== trouble)
      this.change(owner, () =>
        this.db.run('UPDATE channels SET trouble = ? WHERE owner = ?', trouble, owner),
      );
  }

  delete(owner: string): void {
    for (const table of ['channels', 'posts']) this.db.run(`DELETE FROM ${table} WHERE owner = ?`, owner);
  }

  private row(owner: string): Row | undefined {
    return this.db.read(() => this.db.rows<Row>('SELECT * FROM channels WHERE owner = ?', owner)[0]);
  }

  private change(owner: string, work: () => void): void {
    const { db } = this;
    db.write(() => {
      db.run("INSERT OR IGNORE INTO channels (owner, users) VALUES (?, '{}')", owner);
      work();
      for (const listener of this.listeners) db.afterwards(() => listener(owner));
    });
  }
}
