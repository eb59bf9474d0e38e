import { SEATS, type Viewer } from '../../game/seat.ts';
import type { Plan } from '../../host/api.ts';
import type { Duel } from '../../referee/duel.ts';
import { rewind, type WayOn, waysOn } from '../../referee/records/rewind.ts';
import { type OutdatedNotice, outdatedNotice } from '../../text/outdated.ts';
import { ApiError } from '../api-error.ts';

/** Who says where an outdated duel goes on from. */
function deciders({ gm, players }: Plan): { roles: readonly Viewer[]; inWords: string } {
  if (gm) return { roles: ['gm'], inWords: 'the game master' };
  const people = SEATS.filter((seat) => players[seat] === 'person');
  return { roles: people.length ? people : ['audience'], inWords: 'a duelist' };
}

/** A duelist has seen the dice, and so may not choose to have them rolled again. */
function waysFor(plan: Plan, duel: Duel, role: Viewer): WayOn[] {
  if (!deciders(plan).roles.includes(role)) return [];
  return role === 'gm' ? waysOn(duel) : waysOn(duel).slice(0, 1);
}

export function noticeFor(plan: Plan, duel: Duel, role: Viewer): OutdatedNotice | null {
  const notice = outdatedNotice(duel, role);
  if (!notice?.ways.length) return notice;
  const ways = notice.ways.filter(({ id }) => waysFor(plan, duel, role).includes(id));
  return {
    lines: [...notice.lines, ...(ways.length ? [] : [`It is for ${deciders(plan).inWords} to say.`])],
    ways,
  };
}

export function afterRewind(plan: Plan, duel: Duel, role: Viewer, way: WayOn): Duel {
  const { roles, inWords } = deciders(plan);
  if (!roles.includes(role)) throw new ApiError('not-allowed', `Only ${inWords} can do that.`);
  if (role !== 'gm' && way === 'back' && waysOn(duel).includes('keep'))
    throw new ApiError(
      'not-allowed',
      'Without a game master, the dice that still fit are kept. Choose "keep".',
    );
  return rewind(duel, way);
}
