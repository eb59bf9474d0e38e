/** A map whose keys are plain data, compared by what they hold. It is several times quicker than a map by JSON. */
export class DataMap<Value> {
  size = 0;
  private readonly buckets = new Map<number, Entry<Value>>();

  /** The value under a key, which is made if there is none yet. `ifKnown` is told of one that was there. */
  obtain(key: unknown, make: () => Value, ifKnown?: (value: Value) => void): Value {
    const hash = hashOf(key);
    for (let entry = this.buckets.get(hash); entry; entry = entry.next) {
      if (!isSame(entry.key, key)) continue;
      ifKnown?.(entry.value);
      return entry.value;
    }
    const value = make();
    this.size++;
    this.buckets.set(hash, { key, value, next: this.buckets.get(hash) });
    return value;
  }
}

interface Entry<Value> {
  readonly key: unknown;
  readonly value: Value;
  readonly next: Entry<Value> | undefined;
}

type Data = Record<string | number, unknown>;

const SMALL = 0x3fffffff;

function hashOf(data: unknown): number {
  if (typeof data === 'string') return data.length * 131 + data.charCodeAt(data.length >> 1);
  if (typeof data !== 'object' || data === null) return Number(data) + 1 || 0;
  let hash = 7;
  if (Array.isArray(data)) for (const each of data) hash = (Math.imul(hash, 1009) + hashOf(each)) & SMALL;
  else for (const key in data) hash = (Math.imul(hash, 65599) + hashOf((data as Data)[key])) & SMALL;
  return hash;
}

function isSame(x: unknown, y: unknown): boolean {
  if (x === y) return true;
  if (typeof x !== 'object' || typeof y !== 'object' || x === null || y === null) return false;
  if (Array.isArray(x)) {
    if (!Array.isArray(y) || x.length !== y.length) return false;
    for (let at = 0; at < x.length; at++) if (!isSame(x[at], y[at])) return false;
    return true;
  }
  let keys = 0;
  for (const key in x) {
    if (!isSame((x as Data)[key], (y as Data)[key])) return false;
    keys++;
  }
  for (const _ in y) keys--;
  return keys === 0;
}
