import { sum } from '../../common/lists.ts';
import { nextTurn } from '../../game/action-dice.ts';
import { MOST_ROUNDS_WITHOUT_HIT } from '../../game/ending.ts';
import { told } from '../../game/ending-wording.ts';
import { end, type Next, tell } from '../../game/phase.ts';
import { isStep } from '../../game/play.ts';
import { pair } from '../../game/seat.ts';
import { statOf } from '../../game/sheet.ts';
import type { Check, RoundOver, Step, Tie, Turn, Use } from '../../game/step.ts';
import type { Waiting } from '../question.ts';
import { addWounds, assignCounter, canPay, pay, priceFor, type Referee } from '../referee.ts';
import { seeWhereItLed } from '../seeing.ts';
import { actionDice } from './action-dice.ts';
import { choose, number, sealed, text } from './choices.ts';
import { contest } from './contest.ts';
import { offerExtraDice } from './extra-dice.ts';
import { follow } from './follow.ts';
import { tnFor } from './overrules.ts';
import { againstTn, offerRerolls } from './rerolls.ts';
import { breakTie, conclude, isNearMiss, roll, totalOf } from './rolls.ts';
import { symbolCheck } from './symbol-check.ts';
import { symbolFaces } from './symbol-dice.ts';
import { damage, woundCheck } from './wounds.ts';

/** Asks what a step needs next, or takes the way out of it. Asking changes nothing. */
export function takeStep(referee: Referee, step: Step | Next): Waiting {
  if (!isStep(step)) return follow(referee, step);
  switch (step.kind) {
    case 'choose':
      return choose(referee, step);
    case 'sealed':
      return sealed(referee, step);
    case 'check':
      return check(referee, step);
    case 'contest':
      return contest(referee, step);
    case 'damage':
      return damage(referee, step);
    case 'wound-check':
      return woundCheck(referee, step);
    case 'action-dice':
      return actionDice(referee, step);
    case 'symbol-check':
      return symbolCheck(referee, step);
    case 'symbol-faces':
      return symbolFaces(referee, step);
    case 'turn':
      return turn(referee, step);
    case 'tie':
      return tie(referee, step);
    case 'use':
      return use(referee, step);
    case 'round-over':
      return roundOver(referee, step);
    case 'text':
      return text(referee, step);
    case 'number':
      return number(referee, step);
  }
}

function check(
  referee: Referee,
  { attempt, success, failure, nearMiss, higherIsBetter, notes }: Check,
): Waiting {
  const waiting =
    roll(referee, attempt) ??
    offerRerolls(referee, attempt, againstTn(tnFor(referee, attempt), higherIsBetter)) ??
    offerExtraDice(referee, attempt, { higherIsBetter });
  if (waiting) return waiting;
  const short = conclude(referee, attempt);
  if (short <= 0 && notes) assignCounter(referee, attempt.seat, notes.counter, notes.amount(-short));
  if (short <= 0)
    return follow(
      referee,
      success(() => totalOf(referee, attempt.seat) ?? 0),
    );
  return follow(referee, nearMiss && isNearMiss(attempt, short) ? nearMiss() : failure());
}

function use(referee: Referee, { seat, effect, survives, next, otherwise }: Use): undefined {
  const price = priceFor(referee, seat, { invokes: [effect] });
  if (!canPay(referee, seat, price)) return follow(referee, otherwise);
  pay(referee, seat, price, 'openly');
  if (survives) {
    const { wounds } = referee.rules;
    const { sheet, effects } = referee.state.duelists[seat];
    const death = wounds.levels(sheet, effects).find(({ dead }) => dead);
    if (death) addWounds(referee, seat, wounds.key, death.from - 1 - statOf(sheet, wounds.key));
  }
  return follow(referee, next);
}

function tie(referee: Referee, { secret, next }: Tie): Waiting {
  const { phase } = referee.state;
  return breakTie(referee, secret, (winner) => {
    follow(referee, next(winner));
    seeWhereItLed(referee, phase);
  });
}

function turn(referee: Referee, { leader, next, over }: Turn): Waiting {
  const { state } = referee;
  const { actions, ready: [first = null, both] = [] } = (state.actions && nextTurn(state.actions)) ?? {};
  if (!actions) return follow(referee, over);
  state.actions = actions;
  const seat = both ? leader(pair((each) => sum(actions.dice[each]))) : first;
  return seat
    ? follow(referee, next(seat))
    : breakTie(referee, false, (winner) => follow(referee, next(winner)));
}

function roundOver(referee: Referee, { next }: RoundOver): undefined {
  const { state } = referee;
  const rounds = state.landed ? 0 : state.roundsWithoutHit + 1;
  state.roundsWithoutHit = rounds;
  state.landed = false;
  state.actions = null;
  for (const { key } of referee.rules.counters.filter(({ lastsARound }) => lastsARound))
    state.tallies = pair((seat) => ({ ...state.tallies[seat], [key]: 0 }));
  return follow(
    referee,
    rounds < MOST_ROUNDS_WITHOUT_HIT ? next : tell(told.stalemate(undefined, { rounds }), end(null)),
  );
}
