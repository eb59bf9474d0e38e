import { type Fact, statFact } from '../../game/facts.ts';
import { type Next, type Rule, rule, tell } from '../../game/phase.ts';
import type { Declaration } from '../../game/prompt.ts';
import type { Attempt } from '../../game/roll.ts';
import { higher, pair, type Seat } from '../../game/seat.ts';
import type { Outcome, Side } from '../../game/step.ts';
import { declarations } from '../common/raises.ts';
import { studying, whyStudy } from '../common/wording.ts';
import { concession } from './concession.ts';
import { perceptionCheck, withDramaDice } from './formulas.ts';
import type { Context, Swordsman } from './sheet.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

export const FACTS: readonly Fact<Swordsman>[] = [
  statFact('finesse', 'Finesse'),
  statFact('first-strike', 'First Strike'),
  statFact('panache', 'Panache'),
  statFact('drama-dice', 'Drama Dice', true),
  { id: 'school', label: 'School and Mastery Level', say: say.school, read: ({ mastery }) => ({ mastery }) },
];

/** The higher total, successful or not, chooses who has the first turn. Ties go to Wits, Panache, and a die. */
export const perception: Rule<Swordsman> = rule('perception', (duel) => {
  const winner = ({ band }: Outcome): Seat | null =>
    higher(
      { a: band, b: 0 },
      pair((seat) => duel.sheets[seat].wits),
      pair((seat) => duel.sheets[seat].panache),
    );
  return {
    kind: 'contest',
    sides: pair((seat) => study(duel, seat)),
    band: Math.sign,
    winner,
    next: (outcome) => {
      const seat = winner(outcome);
      return tell(!outcome.band && duel.open ? told.equalTotals() : null, seat ? keener(seat) : tie());
    },
  };
});

export const tie: Rule<Swordsman> = rule('tie', () => ({ kind: 'tie', secret: true, next: keener }));

function study(duel: Context, seat: Seat): Side {
  const unknown = duel.unknown(seat, FACTS).length;
  const attempt = ({ raises }: Declaration): Attempt =>
    withDramaDice(
      { raises, publicText: studying, ...perceptionCheck(duel, seat) },
      'other',
      say.ifPerceptionStops(unknown),
    );
  const choices = declarations({
    mostRaises: unknown - 1,
    offer: say.perceive(unknown),
    why: whyStudy,
    rolls: (declared) => ({ own: attempt(declared) }),
  });
  return {
    declaring: { topic: 'assessment', purpose: 'facts', ask: say.perception, choices },
    attempt,
    learns: FACTS,
  };
}

function keener(chooser: Seat): Next {
  return tell(told.contest(chooser), concession({ chooser, seat: 'a' }));
}
