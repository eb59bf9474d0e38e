import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from '../api-error.ts';
import type { Database } from '../database/database.ts';
import type { Channels } from './channels.ts';
import { type CallWriter, nextMessage, type Post, type QueuedPost } from './posts.ts';
import { type Delivery, type Discord, pathOf, type Webhook } from './webhook.ts';

/** Beats that come within this long of each other share a message. */
const GATHERING_MS = 1000;
/** However long a wait is, it is broken this often to see whether the webhook has been replaced. */
const LOOK_MS = 1000;
const LONGEST_WAIT_MS = 60_000;
/** After this many failures in a row, the game master is told. */
const FAILURES_BORNE = 4;

const TROUBLES = {
  gone: 'Discord no longer knows this webhook or its thread, so posting has stopped. Give a new one to start again.',
  barred:
    'Discord does not let this webhook post there, so posting has stopped. Its thread may be locked, and a forum channel needs a thread. Give the webhook again once that is mended.',
  refused: "Discord refused a post, so it was left out. The server's AutoMod may block some words.",
  failed: 'Discord is not taking posts just now. They wait here, and will go out in order.',
  full: 'So many posts are waiting for Discord that newer ones are being left out.',
};

export interface OutboxOptions {
  readonly db: Database;
  readonly channels: Channels;
  readonly discord: Discord;
  readonly mostWaiting: number;
  readonly calling: CallWriter;
}

/** Posts wait in the database, and each channel's go out in order. One is deleted as soon as Discord has it. */
export class Outbox {
  private readonly sending: OutboxOptions;
  private readonly busy = new Set<string>();
  /** By webhook, since several duels may share one, and with it a rate limit. */
  private readonly onTheirWay = new Map<string, Promise<unknown>>();
  /** What Discord has answered and the disk has yet to take, by owner. It is stored before anything more is sent. */
  private readonly unrecorded = new Map<string, () => void>();
  /** By owner, the newest post that was waiting when one was left out. The game master is told until a newer goes out. */
  private readonly leftOutAt = new Map<string, number>();
  private isStopped = false;

  constructor(sending: OutboxOptions) {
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
    await Promise.allSettled(this.onTheirWay.values());
  }

  /** Within the write of whatever they tell of. */
  add(owner: string, posts: readonly Post[]): void {
    const { db, channels, mostWaiting } = this.sending;
    if (!posts.length) return;
    const [{ waiting = 0, newest = 0 } = {}] = db.rows<{ waiting: number; newest: number }>(
      'SELECT count(*) AS waiting, max(id) AS newest FROM posts WHERE owner = ?',
      owner,
    );
    if (waiting < mostWaiting) this.queue(owner, posts);
    else {
      channels.setTrouble(owner, TROUBLES.full);
      this.leftOutAt.set(owner, newest);
    }
  }

  /** Within the write that deletes the owner. Its channel lasts until these words are out. */
  close(owner: string, text: string): void {
    const { channels } = this.sending;
    if (channels.find(owner).isOn) this.queue(owner, [{ text, isLast: true }]);
    else channels.delete(owner);
  }

  private queue(owner: string, posts: readonly Post[]): void {
    const { db } = this.sending;
    for (const post of posts)
      db.run('INSERT INTO posts (owner, post) VALUES (?, ?)', owner, JSON.stringify(post));
    db.afterwards(() => this.drain(owner));
  }

  private async drain(owner: string): Promise<void> {
    if (this.busy.has(owner)) return;
    this.busy.add(owner);
    const { channels, discord } = this.sending;
    let failing = { path: '', times: 0, until: 0 };
    for (let wait = GATHERING_MS; ; ) {
      await sleep(Math.min(wait, LOOK_MS), undefined, { ref: false });
      try {
        this.unrecorded.get(owner)?.();
        const webhook = channels.webhookOf(owner);
        if (!webhook || this.isStopped) break;
        const path = pathOf(webhook);
        if (failing.path !== path) failing = { path, times: 0, until: 0 };
        wait = Math.max(
          failing.until - Date.now(),
          discord.limitOn(webhook),
          this.onTheirWay.has(path) ? 50 : 0,
        );
        if (failing.times >= FAILURES_BORNE || wait > LONGEST_WAIT_MS) this.tellOfDelay(owner);
        if (wait > 0) continue;
        const waiting = this.waiting(owner);
        if (!waiting.length) break;
        const sent = this.sendNext(owner, webhook, waiting);
        this.onTheirWay.set(path, sent);
        const outcome = await sent.finally(() => this.onTheirWay.delete(path));
        const times = outcome === 'failed' ? failing.times + 1 : 0;
        wait = outcome === 'more' ? 0 : Math.min(LONGEST_WAIT_MS, GATHERING_MS * 1.5 ** times);
        failing = { path, times, until: Date.now() + wait };
      } catch (error) {
        wait = error instanceof ApiError ? LOOK_MS : LONGEST_WAIT_MS;
        failing = { ...failing, until: Date.now() + wait };
        if (!(error instanceof ApiError)) console.error(error);
      }
    }
    this.busy.delete(owner);
  }

  private tellOfDelay(owner: string): void {
    const { channels } = this.sending;
    if (channels.find(owner).trouble !== TROUBLES.full) channels.setTrouble(owner, TROUBLES.failed);
  }

  private waiting(owner: string): QueuedPost[] {
    const { db } = this.sending;
    return db
      .read(() =>
        db.rows<{ id: number; post: string }>(
          'SELECT id, post FROM posts WHERE owner = ? ORDER BY id',
          owner,
        ),
      )
      .map(({ id, post }) => ({ id, ...JSON.parse(post) }));
  }

  private async sendNext(
    owner: string,
    webhook: Webhook,
    waiting: readonly QueuedPost[],
  ): Promise<'failed' | 'more' | 'caught-up'> {
    const { db, discord, calling } = this.sending;
    const { ids, ...message } = nextMessage(waiting, calling);
    if (!ids.length) return 'caught-up';
    const delivery = message.content ? await discord.post(webhook, message) : null;
    if (delivery === 'failed') return delivery;
    const record = (): void => {
      db.write(() => this.record(owner, webhook, ids, delivery));
      this.unrecorded.delete(owner);
    };
    this.unrecorded.set(owner, record);
    record();
    return ids.length < waiting.length ? 'more' : 'caught-up';
  }

  private record(owner: string, webhook: Webhook, ids: readonly number[], delivery: Delivery | null): void {
    const { db, channels } = this.sending;
    const isReplaced = JSON.stringify(channels.webhookOf(owner)) !== JSON.stringify(webhook);
    if (isReplaced && delivery !== 'posted') return;
    const waiting = this.waiting(owner);
    const isOff = delivery === 'gone' || delivery === 'barred';
    for (const id of ids) db.run('DELETE FROM posts WHERE id = ?', id);
    if (waiting.some((post) => 'isLast' in post && (isOff || ids.includes(post.id)))) channels.delete(owner);
    else if (isOff) channels.setWebhook(owner, null, TROUBLES[delivery]);
    else if (delivery === 'refused') {
      channels.setTrouble(owner, TROUBLES.refused);
      this.leftOutAt.set(owner, waiting.at(-1)?.id ?? 0);
    } else if (delivery && Math.max(...ids) > (this.leftOutAt.get(owner) ?? 0)) {
      channels.setTrouble(owner, null);
      this.leftOutAt.delete(owner);
    }
  }
}
