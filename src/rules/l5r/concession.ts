import type { Choice } from '../../game/choice.ts';
import { end, type Rule, rule, tell } from '../../game/phase.ts';
import { other, type Seat } from '../../game/seat.ts';
import type { Context, Samurai } from './sheet.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

export function conceding(duel: Context, seat: Seat): Choice {
  const fatal = duel.terms === 'death';
  return {
    id: 'concede',
    offer: say.concede,
    surrenders: true,
    fatal,
    meets: { givingUp: 'concede' },
    next: () => tell(told.concede(seat), fatal ? seppuku({ seat }) : end(other(seat))),
  };
}

/** Whoever concedes a duel to the death is expected to die, unless the game master releases them. */
export const seppuku: Rule<Samurai, { seat: Seat }> = rule('seppuku', (_, { seat }) => ({
  kind: 'choose',
  seat,
  byGm: true,
  topic: 'seppuku',
  ask: say.seppuku,
  choices: [
    {
      id: 'seppuku',
      offer: say.requireSeppuku,
      next: () => tell(told.seppuku(seat), end(other(seat), [seat])),
    },
    { id: 'release', offer: say.release, next: () => tell(told.released(seat), end(other(seat))) },
  ],
}));
