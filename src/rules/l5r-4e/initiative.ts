import type { Next, Seat, Stage } from '../../game/index.ts';
import { amend, newRound, pair, rule, SEATS, tell } from '../../game/index.ts';
import { contest, higherTotal, ranks } from '../common/rolls.ts';
import type { Context, Rule } from '../l5r/sheet.ts';
import { assessment } from './assessment.ts';
import { stances } from './fight.ts';
import { initiativeOf } from './formulas.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

/** Whether a technique needs initiative is a secret, so only an open table can put the roll off. */
export function begin(duel: Context, stage: Stage): Next {
  const needed =
    !duel.open ||
    duel.terms === 'death' ||
    duel.undecided === 'fight' ||
    SEATS.some((seat) => duel.effects[seat].some(({ when }) => when === 'faster'));
  const rollsNow = !duel.initiative && (stage === 'fight' || (stage === 'exchange' && needed));
  return rollsNow ? initiative() : startOf(stage);
}

function startOf(stage: Stage): Next {
  return stage === 'fight' ? newRound({ start: stances() }) : tell(told.assessment(), assessment());
}

/** It is rolled once. A tie goes to Reflexes, and then to a die. */
export const initiative: Rule = rule('initiative', (duel) =>
  contest(
    pair((seat) => ({ attempt: () => ({ publicText: say.rollsInitiative, ...initiativeOf(duel, seat) }) })),
    (seat) => (seat ? faster(duel, seat) : tie()),
    { winner: (outcome) => higherTotal(outcome, ranks(duel, 'reflexes')) },
  ),
);

export const tie: Rule = rule('tie', (duel) => ({
  kind: 'tie',
  secret: true,
  next: (seat) => faster(duel, seat),
}));

function faster(duel: Context, seat: Seat): Next {
  return amend({ initiative: seat }, tell(told.faster(seat), startOf(duel.stage)));
}
