/** `a` is the challenger and `b` the challenged. */
export const SEATS = ['a', 'b'] as const;
export const ACTORS = [...SEATS, 'gm'] as const;
export const VIEWERS = [...ACTORS, 'audience'] as const;

export type Seat = (typeof SEATS)[number];
export type Actor = (typeof ACTORS)[number];
export type Viewer = (typeof VIEWERS)[number];

export const ROLE_NAMES: Record<Viewer, string> = {
  a: 'the challenger',
  b: 'the challenged',
  gm: 'the game master',
  audience: 'the audience',
};

export type Pair<T> = Record<Seat, T>;

export function other(seat: Seat): Seat {
  return seat === 'a' ? 'b' : 'a';
}

export function pair<T>(of: (seat: Seat) => T): Pair<T> {
  return { a: of('a'), b: of('b') };
}

/** The seat that leads on the first measure where the two differ. */
export function higher(...measures: Pair<number>[]): Seat | null {
  const decisive = measures.find(({ a, b }) => a !== b);
  if (!decisive) return null;
  return decisive.a > decisive.b ? 'a' : 'b';
}
