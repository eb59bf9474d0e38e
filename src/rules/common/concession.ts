import type { Choice } from '../../game/choice.ts';
import type { Next } from '../../game/phase.ts';
import type { Seat } from '../../game/seat.ts';
import type { Step } from '../../game/step.ts';
import * as say from './wording.ts';

/** For rule sets with one moment at which a duelist may concede. */
export function goOnOrConcede(seat: Seat, goOn: Next, conceding: Choice): Step {
  return {
    kind: 'choose',
    seat,
    topic: 'concession',
    ask: say.concession,
    choices: [{ id: 'continue', offer: say.goOn, meets: { givingUp: 'no' }, next: () => goOn }, conceding],
  };
}
