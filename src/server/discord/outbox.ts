import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../database.ts';
import { Denial } from '../denial.ts';
import type { Channels } from './channels.ts';
import { type Calling, nextMessage, type Post, type Waiting } from './posts.ts';
import type { Discord } from './webhook.ts';

/** Beats that come within this long of each other share a message. */
const GATHERING_MS = 1000;
const LONGEST_WAIT_MS = 60_000;
/** After this many failures in a row, the game master is told. */
const FAILURES_BORNE = 4;

const TROUBLES = {
  gone: 'Discord no longer knows this webhook or its thread, so posting has stopped. Give a new one to start again.',
  refused:
    "Discord refused a post, so it was left out. A forum channel needs a thread, and the server's AutoMod may block some words.",
  failed: 'Discord is not taking posts just now. They wait here, and will go out in order.',
  full: 'So many posts are waiting for Discord that newer ones are being left out.',
};

export interface Sending {
  readonly db: Database;
  readonly channels: Channels;
  readonly discord: Discord;
  readonly mostWaiting: number;
  readonly calling: Calling;
}

/** Posts wait in the database, and each channel's go out in order. One is deleted as soon as Discord has it. */
export class Outbox {
  private readonly sending: Sending;
  private readonly busy = new Set<string>();
  private readonly onTheirWay = new Set<Promise<unknown>>();
  private isStopped = false;

  constructor(sending: Sending) {
    this.sending = sending;
  }

  /** Takes up the posts that were waiting when the server stopped. */
  resume(): void {
    for (const { owner } of this.sending.db.rows<{ owner: string }>('SELECT DISTINCT owner FROM posts'))
      this.drain(owner);
  }

  /** Sends no more, and waits for Discord's word on those that are on their way, so that none is sent twice. */
  async stop(): Promise<void> {
    this.isStopped = true;
    await Promise.allSettled(this.onTheirWay);
  }

  /** Within the write of whatever they tell of. */
  add(owner: string, posts: readonly Post[]): void {
    const { db, channels, mostWaiting } = this.sending;
    if (!posts.length) return;
    const [{ waiting = 0 } = {}] = db.rows<{ waiting: number }>(
      'SELECT count(*) AS waiting FROM posts WHERE owner = ?',
      owner,
    );
    if (waiting >= mostWaiting) channels.setTrouble(owner, TROUBLES.full);
    else
      for (const post of posts)
        db.run('INSERT INTO posts (owner, post) VALUES (?, ?)', owner, JSON.stringify(post));
    db.afterwards(() => this.drain(owner));
  }

  private async drain(owner: string): Promise<void> {
    if (this.busy.has(owner)) return;
    this.busy.add(owner);
    for (let failures = 0, wait = GATHERING_MS; ; ) {
      await sleep(wait, undefined, { ref: false });
      try {
        const waiting = this.waiting(owner);
        if (!waiting.length || this.isStopped) break;
        const sent = this.sendNext(owner, waiting);
        this.onTheirWay.add(sent);
        const outcome = await sent.finally(() => this.onTheirWay.delete(sent));
        failures = outcome === 'failed' ? failures + 1 : 0;
        if (failures === FAILURES_BORNE) this.sending.channels.setTrouble(owner, TROUBLES.failed);
        wait = outcome === 'more' ? 0 : Math.min(LONGEST_WAIT_MS, GATHERING_MS * 1.5 ** failures);
      } catch (error) {
        if (!(error instanceof Denial)) console.error(error);
        wait = LONGEST_WAIT_MS;
      }
    }
    this.busy.delete(owner);
  }

  private waiting(owner: string): Waiting[] {
    return this.sending.db
      .rows<{ id: number; post: string }>('SELECT id, post FROM posts WHERE owner = ? ORDER BY id', owner)
      .map(({ id, post }) => ({ id, ...JSON.parse(post) }));
  }

  private async sendNext(
    owner: string,
    waiting: readonly Waiting[],
  ): Promise<'failed' | 'more' | 'caught-up'> {
    const { db, channels, discord, calling } = this.sending;
    const webhook = channels.webhookOf(owner);
    const { ids, ...message } = nextMessage(waiting, calling);
    if (!ids.length) return 'caught-up';
    const delivery = webhook && message.content ? await discord.post(webhook, message) : null;
    if (delivery === 'failed') return delivery;
    const isReplaced = JSON.stringify(channels.webhookOf(owner)) !== JSON.stringify(webhook);
    if (isReplaced && delivery !== 'posted') return 'more';
    db.write(() => {
      for (const id of ids) db.run('DELETE FROM posts WHERE id = ?', id);
      if (delivery === 'gone') channels.setWebhook(owner, null, TROUBLES.gone);
      if (delivery === 'refused') channels.setTrouble(owner, TROUBLES.refused);
      if (delivery === 'posted' && channels.find(owner).trouble === TROUBLES.failed)
        channels.setTrouble(owner, null);
    });
    return ids.length < waiting.length ? 'more' : 'caught-up';
  }
}
