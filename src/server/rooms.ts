import { EventEmitter } from 'node:events';
import QuickLRU from 'quick-lru';
import { d10From, secureRandom } from '../dice/random.ts';
import type { Plan } from '../host/api.ts';
import { type Rolling, withDiceRolled } from '../host/auto-player.ts';
import { restore } from '../referee/records/restore.ts';
import { startIfReady } from './plan.ts';
import type { Room } from './room.ts';
import { newId } from './secrets.ts';
import type { Link, Store } from './store.ts';

const KEPT_IN_MEMORY = 1500;
export const ROLLING: Rolling = { d10: d10From(secureRandom), oneScreen: false };

/** Every shared duel. A change is stored first, and only then kept and announced. */
export class Rooms {
  private readonly store: Store;
  private readonly loaded = new QuickLRU<string, Room>({ maxSize: KEPT_IN_MEMORY });
  private readonly changes = new EventEmitter().setMaxListeners(0);

  constructor(store: Store) {
    this.store = store;
  }

  find(id: string): Room | null {
    const room = this.loaded.get(id) ?? this.load(id);
    if (room) this.loaded.set(id, room);
    return room;
  }

  /** These are read alone, so that a wrong secret costs no replay. */
  linksOf(id: string): readonly Link[] {
    return this.loaded.get(id)?.links ?? this.store.links(id);
  }

  create(plan: Plan, links: readonly Link[]): Room {
    const empty: Room = {
      id: newId(),
      plan,
      links: [],
      orders: { a: null, b: null },
      duel: null,
    };
    return this.commit(empty, { links }, () => this.store.create(empty.id, plan));
  }

  /** The duel starts if it now can, and the server rolls whatever dice are then due, all in the one write. */
  change(room: Room, change: Partial<Room>): Room {
    return this.commit(room, change, () => {});
  }

  delete({ id }: Room): void {
    this.store.write(() => this.store.delete(id));
    this.loaded.delete(id);
    this.changes.emit(`room ${id}`);
  }

  /** Calls the listener after each change, until the function that it returns is called. */
  watch(id: string, listener: () => void): () => void {
    this.changes.on(`room ${id}`, listener);
    return () => this.changes.off(`room ${id}`, listener);
  }

  private commit(room: Room, change: Partial<Room>, first: () => void): Room {
    const { store } = this;
    const changed = { ...room, ...change };
    const started = changed.duel ?? startIfReady(changed.plan);
    const next = { ...changed, duel: started && withDiceRolled(started, ROLLING) };
    try {
      store.write(() => {
        first();
        if (next.plan !== room.plan) store.setPlan(room.id, next.plan);
        if (next.links !== room.links) store.setLinks(room.id, next.links);
        if (next.orders !== room.orders) store.setOrders(room.id, next.orders);
        if (room.duel && !next.duel) store.unstart(room.id);
        if (next.duel && next.duel !== room.duel) store.advance(room.id, room.duel, next.duel);
      });
    } catch (error) {
      // Whatever went wrong, the database has the truth.
      this.loaded.delete(room.id);
      throw error;
    }
    this.loaded.set(room.id, next);
    this.changes.emit(`room ${room.id}`);
    return next;
  }

  private load(id: string): Room | null {
    const stored = this.store.load(id);
    if (!stored) return null;
    const { record, ...room } = stored;
    return { id, ...room, duel: record && restore(record).duel };
  }
}
