import { adjustUnseen, higher, type Next, other, pair, rule, type Seat, tell } from '../../game/index.ts';
import { check } from './check.ts';
import { bestRing, orWithVoid } from './choices.ts';
import { lowerHonor } from './conditions.ts';
import { become, mark } from './counters.ts';
import { rollOf } from './formulas.ts';
import { carryOn } from './round.ts';
import { type Context, RINGS, type Rule } from './sheet.ts';
import * as say from './wording/asked.ts';
import { told } from './wording/told.ts';

export const honor: Rule = rule('honor', (duel) => {
  const begin = (first: Seat): Next =>
    mark(other(first), 'lower-honor', tell(told.initiativeBegins(first), initiative({ seat: first })));
  const first = higher(pair((seat) => duel.sheets[seat].honor));
  return first ? begin(first) : { kind: 'tie', secret: true, next: begin };
});

export const initiative: Rule<{ seat: Seat }> = rule('initiative', (duel, { seat }) => {
  const { initiative: given, focus, stance = 'void' } = duel.sheets[seat];
  if (given !== undefined) {
    const next = tell(told.ready(seat, { ring: stance }), afterInitiative(duel, seat));
    return become(seat, 'in-stance', stance, adjustUnseen(seat, 'edge', given - focus, next));
  }
  const aim = { for: 'initiative' } as const;
  return {
    kind: 'choose',
    seat,
    topic: 'first-ring',
    purpose: 'other',
    ask: say.initiative,
    usual: bestRing(duel, seat),
    choices: RINGS.flatMap((ring) =>
      orWithVoid((voided) => ({
        id: ring,
        offer: say.firstRing(ring, () => rollOf(duel, seat, aim, voided, ring)),
        next: () => become(seat, 'in-stance', ring, check({ seat, aim, voided, warded: 0 })),
      })),
    ),
  };
});

export function afterInitiative(duel: Context, seat: Seat): Next {
  return seat === lowerHonor(duel) ? carryOn() : initiative({ seat: other(seat) });
}
