import type { Context } from 'hono';
import type { TournamentViewer } from '../../tournament/view.ts';
import { ApiError } from '../api-error.ts';
import type { AccessLink, Room } from '../duels/room.ts';
import { hashOf } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { HostedTournament } from '../tournaments/store.ts';
import type { RouteDescription } from './description.ts';

// Whom a secret stands for, and whether they may call a route.

/** A request that has shown a secret for the duel in its path. */
export interface InDuel {
  readonly room: Room;
  readonly link: AccessLink;
  readonly secret: string;
}

/** One that has shown a secret for the tournament in its path. */
interface InTournament {
  readonly hosted: HostedTournament;
  readonly viewer: TournamentViewer;
}

export function linkTo({ rooms, tournaments }: Services, id: string, hash: string): AccessLink | undefined {
  const { links = [], plan } = rooms.entranceOf(id) ?? {};
  const role = plan?.bout && tournaments.roleIn(plan.bout, hash);
  return role ? { hash, role, kind: 'personal' } : links.find((each) => each.hash === hash);
}

export function admitToDuel(services: Services, c: Context, { access }: RouteDescription): InDuel {
  const [id, secret] = keysIn(c);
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
  c: Context,
  { access }: RouteDescription,
): InTournament {
  const [id, secret] = keysIn(c);
  const hosted = tournaments.find(id);
  const viewer = hosted?.passes.get(hashOf(secret));
  if (!hosted || viewer === undefined) throw noAccess('tournament', hosted !== null);
  checkRole(access, typeof viewer === 'number' ? 'entrant' : viewer);
  return { hosted, viewer };
}

/** The id in the path, and the secret that is to open it. */
function keysIn({ req }: Context): [string, string] {
  const secret = /^Bearer (\S+)$/i.exec(req.header('Authorization') ?? '')?.[1];
  if (!secret) throw new ApiError('no-access', 'Send your secret, as "Authorization: Bearer SECRET".');
  return [req.param('id') ?? '', secret];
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
