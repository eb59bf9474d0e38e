import { ROLE_NAMES, SEATS, type Viewer } from '../../game/seat.ts';
import { isSeat, type Links, type Plan } from '../../host/api.ts';
import { apply } from '../../referee/apply.ts';
import { isRemark, makerOf, type Remark } from '../../referee/input.ts';
import { lastByHand, notUndone } from '../../referee/log.ts';
import { ApiError } from '../api-error.ts';
import { hashOf, newSecret, personalSecret } from '../secrets.ts';
import { withSeatEmptied, withSeatReady } from './plan.ts';
import type { AccessLink, Room } from './room.ts';

const MOST_REMARKS = 100;

/** The roles that people can take in a duel. */
export function rolesIn(plan: Plan): Viewer[] {
  return [
    ...SEATS.filter((seat) => plan.players[seat] === 'person'),
    ...(plan.gm ? (['gm'] as const) : []),
    'audience',
  ];
}

/** A new link for each role. The audience's is for anyone to use, and the others are invitations. */
function linkFor(role: Viewer, secret: string): AccessLink {
  return { hash: hashOf(secret), role, kind: role === 'audience' ? 'personal' : 'invitation' };
}

export function issueLinks(roles: readonly Viewer[]): { secrets: Links; links: AccessLink[] } {
  const secrets = roles.map((role) => [role, newSecret()] as const);
  const links = secrets.map((each) => linkFor(...each));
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
    throw new ApiError(
      'already-started',
      isSeat(role)
        ? 'The duel has started, so no sheet can be brought now. You can still take the seat, with the duelist who is in it.'
        : 'Only a duelist brings a sheet.',
    );
  const links: AccessLink[] = [
    ...room.links.filter((each) => each !== link),
    { ...link, kind: 'spent' },
    { hash: hashOf(secret), role, kind: 'personal' },
  ];
  if (!isSeat(role) || room.duel) return { secret, change: { links } };
  const displaced = { ...room.plan.displaced, ...(sheet && { [role]: room.plan.sheets[role] }) };
  return { secret, change: { links, plan: { ...withSeatReady(room.plan, role, sheet), displaced } } };
}

/** Shuts out whoever holds a role's link, and tells everyone. Until the first move, their sheet leaves with them. */
export function replaceLink(room: Room, role: Viewer): { secret: string; change: Partial<Room> } {
  const { duel } = room;
  const secret = newSecret();
  const isTaken = room.links.some((link) => link.role === role && link.kind === 'personal');
  const isUnderWay = duel !== null && lastByHand(notUndone(duel.log)) >= 0;
  const emptied = isSeat(role) && isTaken && !isUnderWay ? role : null;
  const text = [
    `The game master has replaced the link for ${ROLE_NAMES[role]}.`,
    isSeat(role) && isTaken && 'Any standing orders left through the old one are withdrawn.',
    emptied && 'The seat is to be taken afresh.',
  ];
  const notice: Remark = { type: 'notice', text: text.filter(Boolean).join(' ') };
  const change = {
    links: [...room.links.filter((link) => link.role !== role), linkFor(role, secret)],
    orders: isSeat(role) ? { ...room.orders, [role]: null } : room.orders,
  };
  if (duel && !emptied) return { secret, change: { ...change, duel: apply(duel, notice) } };
  const said = duel
    ? duel.log.flatMap(({ input }) =>
        isRemark(input) && makerOf(input) !== role
          ? [{ ...input, prompt: undefined, sentAt: undefined }]
          : [],
      )
    : (room.plan.remarks ?? []);
  const plan = {
    ...(emptied ? withSeatEmptied(room.plan, emptied) : room.plan),
    remarks: [...said, notice].slice(-MOST_REMARKS),
  };
  return { secret, change: { ...change, plan, duel: null } };
}

export function alreadyClaimed(): ApiError {
  return new ApiError(
    'already-claimed',
    'This invitation has been used. If that was you, open your personal link. If not, ask for a new one.',
  );
}
