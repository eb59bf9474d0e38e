import { ApiError } from '../api-error.ts';
import type { AccessLink } from '../duels/room.ts';
import { hashOf } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { InDuel, InTournament, RouteDescription } from './route.ts';

// Whom a secret stands for, and whether they may call a route.

export function linkTo({ rooms, tournaments }: Services, id: string, hash: string): AccessLink | undefined {
  const { links = [], plan } = rooms.entranceOf(id) ?? {};
  const role = plan?.bout && tournaments.roleIn(plan.bout, hash);
  return role ? { hash, role, kind: 'personal' } : links.find((each) => each.hash === hash);
}

export function admitToDuel(
  services: Services,
  id: string,
  secret: string,
  { access }: RouteDescription,
): InDuel {
  const link = linkTo(services, id, hashOf(secret));
  const room = link && services.rooms.find(id);
  if (!room || !link) throw noAccess('duel', services.rooms.entranceOf(id) !== null);
  if ((link.kind === 'personal') === (access === 'invitation')) {
    throw new ApiError(
      'not-allowed',
      access === 'invitation'
        ? 'This is a personal link, and needs no claiming.'
        : 'This is an invitation. Claim it first.',
    );
  }
  checkRole(access, link.role);
  return { room, link, secret };
}

export function admitToTournament(
  { tournaments }: Services,
  id: string,
  secret: string,
  { access }: RouteDescription,
): InTournament {
  const hosted = tournaments.find(id);
  const viewer = hosted?.passes.get(hashOf(secret));
  if (!hosted || viewer === undefined) throw noAccess('tournament', hosted !== null);
  checkRole(access, typeof viewer === 'number' ? 'entrant' : viewer);
  return { hosted, viewer };
}

function checkRole(access: RouteDescription['access'], role: string): void {
  if (typeof access !== 'string' && !access.some((each) => each === role))
    throw new ApiError('not-allowed', 'Your link does not allow that.');
}

function noAccess(what: string, exists: boolean): ApiError {
  return exists
    ? new ApiError(
        'no-access',
        `This link does not open the ${what}. It has been replaced, or is incomplete: ask for a new one.`,
      )
    : new ApiError(
        'no-access',
        `There is no such ${what} here. It has been deleted, unless this link is mistyped.`,
        'missing',
      );
}
