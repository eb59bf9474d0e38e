import { askDice, breakTie, type Check, conclude, poolFor, rollAttempt, tnFor } from '../../kernel/check.ts';
import { yieldChoice } from '../../kernel/ending.ts';
import { both, type Step } from '../../kernel/question.ts';
import { tnOf } from '../../kernel/roll.ts';
import { goTo, heading, nameOf, sheetOf, tell } from '../../kernel/scene.ts';
import { higher, other, pair, type Seat } from '../../kernel/seat.ts';
import { type Declaring, declare, declaredBy, show } from '../l5r/declare.ts';
import type { Round } from '../l5r/round.ts';
import { askStance } from '../l5r/stance.ts';
import { attackRoll, attackTarget, initiativeRoll } from './formulas.ts';
import { hitLeadsTo } from './hits.ts';
import type { Duel, Initiative } from './phases.ts';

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
  const leadsTo = (full: boolean): string =>
    `you attack with ${poolFor(duel, { seat, roll: attackRoll(sheet, false, full) })}, and are hit at TN ${tnOf(attackTarget(sheet, full))}`;
  return askStance(duel, seat, leadsTo, (full) => {
    const next = { ...round, fullAttack: { ...round.fullAttack, [seat]: full } };
    goTo(
      duel,
      seat === round.faster
        ? { name: 'attack', round: next, attacker: seat }
        : { name: 'stances', round: next, seat: round.faster },
    );
  });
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
    cover: 'attacks, with or without Void and Raises, or yields',
    verb: 'Attack',
    usefulRaises: duel.bout.terms === 'touch' ? 0 : Number.POSITIVE_INFINITY,
    usuallyVoid: true,
    otherChoices: [yieldChoice(duel, seat)],
    leadsTo: ({ raises, point }) =>
      `${poolFor(duel, checkOf(point))} at TN ${tnFor(duel, checkOf(point), raises)}; ${hitLeadsTo(duel, seat, 0, raises)}`,
  };
  const waiting = declare(duel, declaring, () => show(duel, seat, 'openly')) ?? rollAttempt(duel, checkOf());
  if (waiting) return waiting;

  const { success, raises } = conclude(duel, checkOf());
  const next =
    seat === round.faster
      ? ({ name: 'attack', round, attacker: foe } as const)
      : ({ name: 'round-over', number: round.number } as const);
  if (!success) {
    tell(duel, 'miss', `${nameOf(duel, foe)} slips the cut.`, { seat });
    return goTo(duel, next);
  }
  tell(duel, 'hit', `${nameOf(duel, seat)}'s cut goes home.`, { seat });
  return goTo(duel, {
    name: 'hits',
    hits: [{ striker: seat, focuses: 0, raises, freeRaises: 0, freeDice: 0, flourish: false }],
    winner: seat,
    next,
  });
}
