import type { Pair, Viewer } from '../../game/seat.ts';

/** The audience's link opens the duel. Every other is an invitation, to be claimed. */
export function pathFor(id: string, role: Viewer, secret: string): string {
  return `${role === 'audience' ? 'table' : 'join'}/${id}/${secret}`;
}

export function titleOf({ a, b }: Pair<string | null | undefined>): string {
  if (a && b) return `${a} against ${b}`;
  return a || b ? `${a ?? b} awaits a foe` : 'A new duel';
}
