import type { Choice, Next, Seat, Step } from '../../game/index.ts';
import * as say from './wording.ts';

/** For rule sets with one moment at which a duelist may concede. */
export function goOnOrConcede(seat: Seat, next: Next, conceding: Choice): Step {
  const goOn: Choice = { id: 'continue', offer: say.goOn, meets: { givingUp: 'no' }, next: () => next };
  return { kind: 'choose', seat, topic: 'concession', ask: say.concession, choices: [goOn, conceding] };
}
