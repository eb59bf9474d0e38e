import type { Attempt, ContestSide, Declaration, Fact, Next, Seat } from '../../game/index.ts';
import { pair, rule, statFact, tell } from '../../game/index.ts';
import { waysOf } from '../common/raises.ts';
import { contest, higherTotal, ranks, side } from '../common/rolls.ts';
import { invoked } from '../common/wording.ts';
import { concession } from './concession.ts';
import { perceptionCheck, withDramaDice } from './formulas.ts';
import type { Context, Rule, Swordsman } from './sheet.ts';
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
export const perception: Rule = rule('perception', (duel) =>
  contest(
    pair((seat) => study(duel, seat)),
    (seat, { band }) => tell(!band && duel.open ? told.equalTotals() : null, seat ? keener(seat) : tie()),
    { winner: (outcome) => higherTotal(outcome, ranks(duel, 'wits'), ranks(duel, 'panache')) },
  ),
);

export const tie: Rule = rule('tie', () => ({ kind: 'tie', secret: true, next: keener }));

function study(duel: Context, seat: Seat): ContestSide {
  const unknown = duel.unknown(seat, FACTS).length;
  const roll = (declared: Declaration): Attempt =>
    withDramaDice(perceptionCheck(duel, seat, declared), 'other', say.ifPerceptionStops(unknown));
  const siding = {
    topic: 'assessment',
    ways: waysOf(duel, seat, 'assess', {}, () => Math.max(0, unknown - 1)),
    shown: (declared: Declaration) => invoked(seat, declared),
    learns: FACTS,
  };
  return side(say.perceiving(unknown), roll, { purpose: 'facts', ...siding });
}

function keener(chooser: Seat): Next {
  return tell(told.contest(chooser), concession({ chooser, seat: 'a' }));
}
