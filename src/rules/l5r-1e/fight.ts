import { askDice, breakTie, type Check, conclude, poolFor, rollAttempt, tnFor } from '../../game/check.ts';
import { yieldChoice } from '../../game/ending.ts';
import { tnOf } from '../../game/roll.ts';
import { higher, other, pair, type Seat } from '../../game/seat.ts';
import { both, type Choice, type Step } from '../../referee/question.ts';
import { goTo, heading, nameOf, sheetOf, tell } from '../../referee/scene.ts';
import { tellBlow } from '../blows.ts';
import { type Declaring, declare, declaredBy, show } from '../l5r/declare.ts';
import { askStance, stanceChoice } from '../l5r/stance.ts';
import { attackRoll, attackTarget, initiativeRoll } from './formulas.ts';
import { blowLeadsTo } from './hits.ts';
import type { Duel, Initiative, Round } from './phases.ts';

export function beginRound(duel: Duel, number: number): undefined {
  heading(duel, `Round ${number}`);
  return goTo(duel, { name: 'initiative', number, totals: {} });
}

export function initiative(duel: Duel, phase: Initiative): Step {
  const { a, b } = phase.totals;
  if (a === undefined || b === undefined) {
    return both((seat) => {
      if (seat in phase.totals) return;
      return askDice(duel, { seat, roll: initiativeRoll(sheetOf(duel, seat)) }, ({ total }) =>
        goTo(duel, { ...phase, totals: { ...phase.totals, [seat]: total } }),
      );
    });
  }
  const start = (faster: Seat): undefined => {
    tell(
      duel,
      'faster',
      `${nameOf(duel, faster)} is the faster, so ${nameOf(duel, other(faster))} must take a stance first.`,
      { seat: faster },
    );
    return goTo(duel, {
      name: 'stances',
      seat: other(faster),
      round: { number: phase.number, faster, fullAttack: pair(() => false) },
    });
  };
  const faster = higher(
    { a, b },
    pair((seat) => sheetOf(duel, seat).reflexes),
  );
  return faster ? start(faster) : breakTie(duel, false, start);
}

export function stances(duel: Duel, round: Round, seat: Seat): Step {
  const sheet = sheetOf(duel, seat);
  const choice = (full: boolean): Choice => {
    const next = { ...round, fullAttack: { ...round.fullAttack, [seat]: full } };
    return stanceChoice(
      duel,
      seat,
      full,
      poolFor(duel, { seat, roll: attackRoll(sheet, false, full) }),
      tnOf(attackTarget(sheet, full)),
      () =>
        goTo(
          duel,
          seat === round.faster
            ? { name: 'attack', round: next, attacker: seat }
            : { name: 'stances', round: next, seat: round.faster },
        ),
    );
  };
  return askStance(duel, seat, [choice(false), choice(true)]);
}

export function attack(duel: Duel, round: Round, seat: Seat): Step {
  const foe = other(seat);
  const checkOf = (point: boolean = declaredBy(duel, seat).point): Check => ({
    seat,
    roll: attackRoll(sheetOf(duel, seat), point, round.fullAttack[seat]),
    target: attackTarget(sheetOf(duel, foe), round.fullAttack[foe]),
  });
  const declaring: Declaring = {
    seat,
    topic: 'attack',
    text: `${nameOf(duel, seat)} attacks.`,
    publicText: 'attacks, with or without Void and Raises, or yields',
    verb: 'Attack',
    usefulRaises: duel.state.terms === 'touch' ? 0 : Number.POSITIVE_INFINITY,
    usuallyVoid: true,
    otherChoices: [yieldChoice(duel, seat)],
    leadsTo: ({ raises, point }) =>
      `${poolFor(duel, checkOf(point))} at TN ${tnFor(duel, checkOf(point), raises)}; ${blowLeadsTo(duel, seat, 0, raises)}`,
  };
  const waiting = declare(duel, declaring, () => show(duel, seat, 'openly')) ?? rollAttempt(duel, checkOf());
  if (waiting) return waiting;

  const { success, raises } = conclude(duel, checkOf());
  const next =
    seat === round.faster
      ? ({ name: 'attack', round, attacker: foe } as const)
      : ({ name: 'round-over', number: round.number } as const);
  tellBlow(duel, 'attack', seat, success);
  if (!success) return goTo(duel, next);
  return goTo(duel, {
    name: 'hits',
    hits: [{ striker: seat, focuses: 0, raises, freeRaises: 0, freeDice: 0, flourish: false }],
    winner: seat,
    next,
  });
}
