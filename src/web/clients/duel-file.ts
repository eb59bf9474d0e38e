import type { StoredDuel } from '../storage/kept.ts';

/** An exported duel says which it is, so that it is not carried back a second time once it is imported. */
export function withId(record: string, id: string | undefined): string {
  return id ? record.replace(/\n}\n$/, () => `,\n  "id": ${JSON.stringify(id)}\n}\n`) : record;
}

export function idIn(record: string): string | undefined {
  const { id }: { id?: unknown } = JSON.parse(record);
  return typeof id === 'string' ? id : undefined;
}

/** A duel that came from a file without an id goes out as it came. */
export function fileOf({ id, origin, sources, record }: StoredDuel): string {
  return withId(record, origin ?? (sources && id));
}
