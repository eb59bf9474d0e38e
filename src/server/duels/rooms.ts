import { EventEmitter } from 'node:events';
import QuickLRU from 'quick-lru';
import { d10From, secureRandom } from '../../dice/random.ts';
import type { Plan } from '../../host/api.ts';
import { type DiceSource, withDiceRolled } from '../../host/auto-player.ts';
import { restore } from '../../referee/records/restore.ts';
import { deadlinesAfter, loadDeadlines, storeDeadlines } from '../clock/deadlines.ts';
import type { Database } from '../database/database.ts';
import type { Channels } from '../discord/channels.ts';
import { startIfReady } from './plan.ts';
import type { Room } from './room.ts';
import { DuelStore } from './store.ts';

const KEPT_IN_MEMORY = 1500;
export const ROLLING: DiceSource = { d10: d10From(secureRandom), oneScreen: false };

type Follower = (before: Room, after: Room) => void;

/** Every shared duel. A change is stored first, and only then kept and announced. */
export class Rooms {
  readonly store: DuelStore;
  private readonly db: Database;
  private readonly channels: Channels;
  private readonly loaded = new QuickLRU<string, Room>({ maxSize: KEPT_IN_MEMORY });
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private readonly followers: Follower[] = [];

  constructor(db: Database, channels: Channels) {
    this.db = db;
    this.store = new DuelStore(db);
    this.channels = channels;
    channels.onChange((id) => {
      const room = this.loaded.peek(id);
      if (room) this.keep({ ...room, channel: channels.find(id) });
    });
  }

  find(id: string): Room | null {
    const room = this.loaded.get(id) ?? this.load(id);
    if (room) this.loaded.set(id, room);
    return room;
  }

  /** These are read alone, so that a wrong secret costs no replay. */
  entranceOf(id: string): Pick<Room, 'links' | 'plan'> | null {
    return this.loaded.get(id) ?? this.store.entrance(id);
  }

  create(id: string, plan: Plan, first: Partial<Room>): Room {
    const empty: Room = {
      id,
      plan,
      links: [],
      orders: { a: null, b: null },
      duel: null,
      deadlines: {},
      channel: this.channels.find(id),
    };
    return this.commit(empty, first, () => this.store.create(id, plan));
  }

  /** The duel starts if it now can, and the server rolls whatever dice are then due, all in the one write. */
  change(room: Room, change: Partial<Room>): Room {
    return this.commit(room, change, () => {});
  }

  delete(id: string): void {
    this.db.write(() => {
      this.store.delete(id);
      storeDeadlines(this.db, id, {});
      this.db.afterwards(() => {
        this.loaded.delete(id);
        this.announce(id);
      });
    });
  }

  /** What a follower writes is stored with each change, and what it throws undoes the change. */
  follow(follower: Follower): void {
    this.followers.push(follower);
  }

  /** Calls the listener after each change, until the function that it returns is called. */
  watch(id: string, listener: () => void): () => void {
    this.changes.on(`room ${id}`, listener);
    return () => this.changes.off(`room ${id}`, listener);
  }

  /** Has everyone who is watching look again, at one duel or at all. */
  announce(id?: string): void {
    for (const each of id ? [`room ${id}`] : this.changes.eventNames()) this.changes.emit(each);
  }

  /** For when the database has been changed under every room. */
  reload(): void {
    this.loaded.clear();
    this.announce();
  }

  private commit(room: Room, change: Partial<Room>, first: () => void): Room {
    const { db, store } = this;
    const changed = { ...room, ...change };
    const started = changed.duel ?? startIfReady(changed.plan);
    const rolled = { ...changed, duel: started && withDiceRolled(started, ROLLING) };
    const next = { ...rolled, deadlines: deadlinesAfter(room, rolled) };
    try {
      db.write(() => {
        first();
        if (next.plan !== room.plan) store.setPlan(room.id, next.plan);
        if (next.links !== room.links) store.setLinks(room.id, next.links);
        if (next.orders !== room.orders) store.setOrders(room.id, next.orders);
        if (next.deadlines !== room.deadlines) storeDeadlines(db, room.id, next.deadlines);
        if (room.duel && !next.duel) store.unstart(room.id);
        if (next.duel && next.duel !== room.duel) store.advance(room.id, room.duel, next.duel);
        db.afterwards(() => this.keep(next));
        for (const follower of this.followers) follower(room, next);
      });
    } catch (error) {
      // Whatever went wrong, the database has the truth.
      this.loaded.delete(room.id);
      throw error;
    }
    return next;
  }

  private keep(room: Room): void {
    this.loaded.set(room.id, room);
    this.announce(room.id);
  }

  private load(id: string): Room | null {
    const stored = this.store.load(id);
    if (!stored) return null;
    const { record, ...room } = stored;
    const deadlines = this.db.read(() => loadDeadlines(this.db, id));
    return { id, ...room, duel: record && restore(record).duel, deadlines, channel: this.channels.find(id) };
  }
}
