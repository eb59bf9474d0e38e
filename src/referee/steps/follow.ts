import type { Next } from '../../game/phase.ts';
import { isPhase } from '../../game/play.ts';
import { finish } from '../ceremony/reward.ts';
import { notice, noticeNamed, reveal } from '../facts.ts';
import { adjustCounter, assignCounter, goTo, notePublicMove, type Referee } from '../referee.ts';
import { narrate } from './wording.ts';

/** Goes where a step leads, doing whatever happens on the way. */
export function follow(referee: Referee, next: Next): undefined {
  if (isPhase(next)) return goTo(referee, next);
  switch (next.kind) {
    case 'end':
      for (const seat of next.dead) referee.state.duelists[seat].dead = true;
      return finish(referee, next.winner);
    case 'tell':
      narrate(referee, next.event, next.secret);
      break;
    case 'amend':
      Object.assign(referee.state, next.changes);
      break;
    case 'adjust':
      adjustCounter(referee, next.seat, next.counter, next.by, next.isLent);
      if (!next.isUnseen) notePublicMove(referee, next.seat, next.counter, (was) => was + next.by);
      break;
    case 'assign':
      assignCounter(referee, next.seat, next.counter, next.to);
      notePublicMove(referee, next.seat, next.counter, () => next.to);
      break;
    case 'learn':
      reveal(referee, next.seat, [next.fact]);
      break;
    case 'notice':
      if (next.named) noticeNamed(referee, next.seat, next.key, next.named);
      else notice(referee, next.seat, next.key);
  }
  return follow(referee, next.next);
}
