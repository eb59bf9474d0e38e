import { type Signal, signal } from '@preact/signals';
import { openDB } from 'idb';
import { once } from '../../common/memo.ts';
import { notify } from '../notices.ts';
import type { StoredItem } from './kept.ts';

const VERSION = 3;
const STORES = ['duelists', 'duels', 'tables', 'invitations', 'tournaments'] as const;

/** An upgrade cannot wait for a script, and the first screen should not wait for one that is rarely needed. */
async function migrations(): Promise<typeof import('./migrate.ts') | undefined> {
  const found = await openDB('iaijutsu');
  const isOlder = found.objectStoreNames.length > 0 && found.version < VERSION;
  found.close();
  return isOlder ? import('./migrate.ts') : undefined;
}

const database = migrations().then((migrate) =>
  openDB('iaijutsu', VERSION, {
    async upgrade(db, _, __, transaction) {
      for (const name of STORES)
        if (!db.objectStoreNames.contains(name)) db.createObjectStore(name, { keyPath: 'id' });
      if (!migrate) return;
      const duelists = transaction.objectStore('duelists');
      try {
        const duels = await transaction.objectStore('duels').getAll();
        for (const older of await duelists.getAll()) await duelists.put(migrate.withLedger(older, duels));
      } catch {
        transaction.abort();
      }
    },
    blocking: () => location.reload(),
  }),
);

/** A newer copy of the app has upgraded the storage, which this one can then neither read nor write. */
export const isSuperseded = signal(false);

database.catch((error: unknown) => {
  isSuperseded.value = error instanceof DOMException && error.name === 'VersionError';
});

const otherTabs = new BroadcastChannel('iaijutsu');

/** Browsers clear out sites that have not asked to be kept, Safari after as little as seven days without a visit. */
export const askToBeKept = once(
  async () => (await navigator.storage?.persist?.().catch(() => false)) ?? false,
);

export function cannotStore(): void {
  if (isSuperseded.value) return;
  notify(
    "This browser's storage is full or blocked, so what you do now will be lost when the page closes. Make a backup, under Duels, of anything that you want to keep.",
  );
}

export function newId(): string {
  return [...crypto.getRandomValues(new Uint8Array(12))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
}

/** One kind of thing that the browser keeps. Where it cannot, things last for as long as the page does. */
export class BrowserStore<Item extends StoredItem> {
  /** Newest first, and `null` until they have been read. */
  readonly items: Signal<readonly Item[] | null> = signal(null);
  private readonly name: (typeof STORES)[number];
  private readonly unstored = new Map<string, Item>();

  constructor(name: (typeof STORES)[number]) {
    this.name = name;
    otherTabs.addEventListener('message', ({ data }) => data === name && this.refresh());
    this.refresh();
  }

  find(id: string): Item | undefined {
    return this.items.value?.find((item) => item.id === id);
  }

  /** Stores an item over the revision that it was made from. It gives `false` if another tab has changed it since. */
  put(
    fields: Omit<Item, 'revision' | 'updated'>,
    over: number = 0,
    updated: number = Date.now(),
  ): Promise<boolean> {
    return this.putAll([{ ...fields, revision: over + 1, updated } as Item]);
  }

  /** Stores all of these or none, each over the revision before its own. */
  async putAll(items: readonly Item[]): Promise<boolean> {
    try {
      const { store, done } = (await database).transaction(this.name, 'readwrite', { durability: 'strict' });
      const isOvertaken = async ({ id, revision }: Item): Promise<boolean> => {
        const stored: Item | undefined = await store.get(id);
        return stored !== undefined && stored.revision !== revision - 1 && !this.unstored.has(id);
      };
      const write = async (): Promise<boolean> => {
        if ((await Promise.all(items.map(isOvertaken))).includes(true)) return false;
        await Promise.all(items.map((item) => store.put(item)));
        return true;
      };
      const [written] = await Promise.all([write(), done]);
      if (!written) {
        await this.refresh();
        return false;
      }
      for (const { id } of items) this.unstored.delete(id);
      askToBeKept();
      otherTabs.postMessage(this.name);
    } catch {
      cannotStore();
      for (const item of items) this.unstored.set(item.id, item);
    }
    const ids = new Set(items.map(({ id }) => id));
    this.show([...items, ...(this.items.peek() ?? []).filter(({ id }) => !ids.has(id))]);
    return true;
  }

  async remove(...ids: string[]): Promise<void> {
    if (!ids.length) return;
    for (const id of ids) this.unstored.delete(id);
    await database.then((db) => Promise.all(ids.map((id) => db.delete(this.name, id)))).catch(cannotStore);
    otherTabs.postMessage(this.name);
    await this.refresh();
  }

  /** Reads the items again, once any that are being stored have been. It gives `false` if they could not be read. */
  async refresh(): Promise<boolean> {
    const stored: Item[] | undefined = await database
      .then((db) => db.getAll(this.name))
      .catch(() => void cannotStore());
    const known = stored ?? this.items.peek() ?? [];
    this.show([...this.unstored.values(), ...known.filter(({ id }) => !this.unstored.has(id))]);
    return stored !== undefined;
  }

  private show(items: Item[]): void {
    this.items.value = items.sort((x, y) => y.updated - x.updated);
  }
}
