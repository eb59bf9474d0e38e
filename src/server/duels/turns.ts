import type { Actor } from '../../game/seat.ts';
import type { Duel } from '../../referee/duel.ts';
import { isRemark, makerOf } from '../../referee/input.ts';
import type { LogEntry } from '../../referee/log.ts';
import { waitingIn } from '../../referee/view.ts';

/** These are told of a move, and say nothing of what it was. */
const ABOUT_A_MOVE = ['prose', 'proxy', 'late'];

/** The people whom a duel is waiting for. */
export function peopleAwaited(duel: Duel | null): Actor[] {
  return (duel?.prompts ?? []).flatMap(({ actor }) =>
    actor === 'gm' || duel?.state.sitters[actor].player === 'person' ? actor : [],
  );
}

/** Those whose turn a change has begun. It goes by what the audience sees, since the number of secret questions is a secret. */
export function turnsBegun(before: Duel | null, after: Duel | null): Actor[] {
  if (!before || !after) return peopleAwaited(after);
  const moves = after.log
    .slice(before.log.length)
    .filter(({ input, backTo }) => !isRemark(input) || backTo !== undefined);
  const endsTurnOf = (actor: Actor, { input, events, backTo }: LogEntry): boolean =>
    input.type === 'undo' ||
    backTo !== undefined ||
    (makerOf(input) === actor &&
      events.some(({ to, kind }) => (!to || to.includes('audience')) && !ABOUT_A_MOVE.includes(kind)));
  const wordsFor = (actor: Actor, duel: Duel): string | undefined =>
    waitingIn(duel).find((each) => each.actor === actor)?.text;
  return peopleAwaited(after).filter(
    (actor) =>
      !peopleAwaited(before).includes(actor) ||
      wordsFor(actor, before) !== wordsFor(actor, after) ||
      moves.some((move) => endsTurnOf(actor, move)),
  );
}
