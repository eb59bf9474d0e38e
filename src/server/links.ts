import { SEATS, type Viewer } from '../kernel/seat.ts';
import { isSeat, type Links, type Plan } from './api.ts';
import { Denial } from './denial.ts';
import { withSeatReady } from './plan.ts';
import type { Room } from './room.ts';
import { hashOf, newSecret, personalSecret } from './secrets.ts';
import type { Link } from './store.ts';

/** The roles that people can take in a duel. */
export function rolesIn(plan: Plan): Viewer[] {
  return [
    ...SEATS.filter((seat) => plan.players[seat] === 'person'),
    ...(plan.gm ? (['gm'] as const) : []),
    'audience',
  ];
}

/** A new link for each role. The audience's is for anyone to use, and the others are invitations. */
export function issueLinks(roles: readonly Viewer[]): { secrets: Links; links: Link[] } {
  const secrets = roles.map((role) => [role, newSecret()] as const);
  const links = secrets.map(
    ([role, secret]): Link => ({
      hash: hashOf(secret),
      role,
      kind: role === 'audience' ? 'personal' : 'invitation',
    }),
  );
  return { secrets: Object.fromEntries(secrets), links };
}

/** Spends an invitation. A sheet is taken only until the duel has started. */
export function claim(
  room: Room,
  invitation: string,
  key: string | undefined,
  sheet: { name: string } | undefined,
): { secret: string; change: Partial<Room> | null } {
  const link = room.links.find(({ hash }) => hash === hashOf(invitation));
  const secret = personalSecret(invitation, key ?? newSecret());
  if (room.links.some(({ hash }) => hash === hashOf(secret))) return { secret, change: null };
  if (link?.kind !== 'invitation') throw alreadyClaimed();
  const { role } = link;
  if (sheet && (room.duel || !isSeat(role)))
    throw new Denial('already-started', 'No sheet can be brought to this seat now. Take it without one.');
  const links: Link[] = [
    ...room.links.filter((each) => each !== link),
    { ...link, kind: 'spent' },
    { hash: hashOf(secret), role, kind: 'personal' },
  ];
  return {
    secret,
    change: { links, ...(isSeat(role) && !room.duel && { plan: withSeatReady(room.plan, role, sheet) }) },
  };
}

export function alreadyClaimed(): Denial {
  return new Denial(
    'already-claimed',
    'This invitation has been used. If that was you, open your personal link. If not, ask for a new one.',
  );
}
