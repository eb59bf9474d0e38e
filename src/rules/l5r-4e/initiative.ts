import { newRound } from '../../game/ending.ts';
import { amend, type Next, type Rule, rule, type Stage, tell } from '../../game/phase.ts';
import { pair, SEATS, type Seat } from '../../game/seat.ts';
import { contest, higherTotal, ranks } from '../common/rolls.ts';
import type { Context, Samurai } from '../l5r/sheet.ts';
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
export const initiative: Rule<Samurai> = rule('initiative', (duel) =>
  contest(
    pair((seat) => ({ attempt: () => ({ publicText: say.rollsInitiative, ...initiativeOf(duel, seat) }) })),
    (seat) => (seat ? faster(duel, seat) : tie()),
    { winner: (outcome) => higherTotal(outcome, ranks(duel, 'reflexes')) },
  ),
);

export const tie: Rule<Samurai> = rule('tie', (duel) => ({
  kind: 'tie',
  secret: true,
  next: (seat) => faster(duel, seat),
}));

function faster(duel: Context, seat: Seat): Next {
  return amend({ initiative: seat }, tell(told.faster(seat), startOf(duel.stage)));
}
