import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../common/refusal.ts';
import type { Actor, Viewer } from '../../game/seat.ts';
import { isSeat, type MoveRequest, type Plan } from '../../host/api.ts';
import { apply } from '../../referee/apply.ts';
import type { Duel } from '../../referee/duel.ts';
import type { Input } from '../../referee/input.ts';
import type { LogEntry } from '../../referee/log.ts';
import { ApiError } from '../api-error.ts';
import { checkMoveNumber } from './move-numbers.ts';
import { duelIn, type Room } from './room.ts';

/** The duel after a move by this role. A move that has been made already leaves it as it is. */
export function afterMove(room: Room, role: Viewer, move: MoveRequest, mostEntries: number): Duel {
  if (role === 'audience') throw new ApiError('not-allowed', 'The audience only watches.');
  const [duel, input] = [duelIn(room), inputFrom(room.plan, role, move)];
  const isRepeated = ({ input: made }: LogEntry): boolean =>
    made.prompt === input.prompt && made.sentAt === input.sentAt && isDeepStrictEqual(made, input);
  if (duel.log.some(isRepeated)) return duel;
  if (input.sentAt !== undefined) checkMoveNumber(duel, role, input, input.sentAt);
  if (input.type === 'answer' && isSeat(role) && duel.state.sitters[role].player !== 'person')
    throw new Refusal(
      'out-of-turn',
      'The computer is playing your seat, until the game master takes it back.',
    );
  if (duel.log.length >= mostEntries)
    throw new ApiError('too-many', `A duel can have ${mostEntries} entries, and this one is full.`);
  return apply(duel, input);
}

function inputFrom({ bout }: Plan, role: Actor, move: MoveRequest): Input {
  const by = ('by' in move && move.by) || role;
  if (by !== role && role !== 'gm') throw new ApiError('not-allowed', 'You can move only for your own seat.');
  const proxy = by !== role && { proxy: true };
  if (move.type === 'answer') {
    const { ahead: _, ...answer } = move;
    return { ...answer, by, ...(by !== bout?.hers && proxy) };
  }
  const { prompt: sentAt, ...rest } = move;
  if (rest.type === 'say' || rest.type === 'unseal') return { ...rest, by, sentAt };
  if (rest.type === 'action') {
    if (!isSeat(by)) throw new ApiError('bad-request', 'Say which duelist does it, with "by".');
    return { ...rest, by, sentAt, ...proxy };
  }
  if (role !== 'gm') throw new ApiError('not-allowed', 'Only the game master can do that.');
  return { ...rest, sentAt };
}
