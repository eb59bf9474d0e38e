import { type Choice, end, other, rule, type Seat, tell } from '../../game/index.ts';
import type { Context, Rule } from './sheet.ts';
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
export const seppuku: Rule<{ seat: Seat }> = rule('seppuku', (_, { seat }) => {
  const choices = [
    { id: 'seppuku', offer: say.mustDie, next: () => tell(told.seppuku(seat), end(other(seat), [seat])) },
    { id: 'release', offer: say.release, next: () => tell(told.released(seat), end(other(seat))) },
  ];
  return { kind: 'choose', seat, byGm: true, topic: 'seppuku', ask: say.seppuku, choices };
});
