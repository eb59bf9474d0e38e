import { breakTie, type Check, conclude, poolFor, rollAttempt } from '../../game/check.ts';
import { yieldChoice } from '../../game/ending.ts';
import { tnOf } from '../../game/roll.ts';
import { higher, other, pair, SEATS, type Seat } from '../../game/seat.ts';
import { both, type Choice, type Step } from '../../referee/question.ts';
import { goTo, heading, nameOf, sheetOf, tell } from '../../referee/scene.ts';
import { attempt } from '../../referee/state.ts';
import { declare, show } from '../l5r/declare.ts';
import { askStance, stanceChoice } from '../l5r/stance.ts';
import { beginAssessment } from './assessment.ts';
import { type Blow, blowCheck, declaringBlow, settleBlow } from './blows.ts';
import { armorTn, initiativeRoll } from './formulas.ts';
import { type Attack, afterSpending, type Duel, FRESH_ROUND, footingOf, type Round } from './phases.ts';
import { spendOnGuard } from './strikes.ts';

type Before = 'assessment' | 'fight';

export function beginInitiative(duel: Duel, before: Before): undefined {
  for (const seat of SEATS) duel.state.duelists[seat].attempt = attempt();
  return goTo(duel, { name: 'initiative', before });
}

export function initiative(duel: Duel, before: Before): Step {
  const checks = pair(
    (seat): Check => ({
      seat,
      roll: initiativeRoll(sheetOf(duel, seat)),
      publicText: 'rolls for initiative',
    }),
  );
  const waiting = both((seat) => rollAttempt(duel, checks[seat]));
  if (waiting) return waiting;
  const faster = higher(
    pair((seat) => conclude(duel, checks[seat]).total),
    pair((seat) => sheetOf(duel, seat).reflexes),
  );
  return faster ? settleInitiative(duel, faster, before) : goTo(duel, { name: 'tie', before });
}

export function tie(duel: Duel, before: Before): Step {
  return breakTie(duel, true, (faster) => settleInitiative(duel, faster, before));
}

function settleInitiative(duel: Duel, faster: Seat, before: Before): undefined {
  duel.state.initiative = faster;
  tell(duel, 'contest', `${nameOf(duel, faster)} has the higher initiative, for the whole duel.`, {
    seat: faster,
  });
  return before === 'fight' ? beginRound(duel, 1) : beginAssessment(duel);
}

export function beginRound(duel: Duel, number: number): undefined {
  const { initiative: faster } = duel.state;
  if (!faster) return beginInitiative(duel, 'fight');
  heading(duel, `Round ${number}`);
  return goTo(duel, { name: 'stances', number, round: FRESH_ROUND, seat: other(faster) });
}

export function stances(duel: Duel, number: number, before: Round, seat: Seat): Step {
  const sheet = sheetOf(duel, seat);
  const points = sheet['void-points'];
  const choice = (full: boolean, guarded: boolean): Choice => {
    const round = {
      ...afterSpending(before, seat, guarded),
      fullAttack: { ...before.fullAttack, [seat]: full },
      guarded: { ...before.guarded, [seat]: guarded },
    };
    const tn = tnOf(armorTn(sheet, footingOf(round, duel.state.initiative, seat), 'attack'));
    const plain = stanceChoice(
      duel,
      seat,
      full,
      poolFor(duel, blowCheck(duel, { kind: 'attack', seat, round })),
      tn,
      () => {
        if (guarded) spendOnGuard(duel, seat);
        goTo(
          duel,
          seat === duel.state.initiative
            ? { name: 'attack', number, round, attacker: seat }
            : { name: 'stances', number, round, seat: other(seat) },
        );
      },
    );
    if (!guarded) return plain;
    return {
      ...plain,
      id: `${plain.id}-guard`,
      label: `${plain.label}, with a Void point on Armor TN`,
      leadsTo: `${plain.leadsTo} (${points - 1} Void left after it)`,
    };
  };
  return askStance(
    duel,
    seat,
    (points ? [false, true] : [false]).flatMap((guarded) => [choice(false, guarded), choice(true, guarded)]),
  );
}

export function attack(duel: Duel, phase: Attack): Step {
  const { attacker: seat, number } = phase;
  const blow: Blow = { kind: 'attack', seat, round: phase.round };
  const declaring = {
    ...declaringBlow(duel, blow, `${nameOf(duel, seat)} attacks.`),
    otherChoices: [yieldChoice(duel, seat)],
  };
  const waiting =
    declare(duel, declaring, () => show(duel, seat, 'openly')) ?? rollAttempt(duel, blowCheck(duel, blow));
  if (waiting) return waiting;

  const { hits, round } = settleBlow(duel, blow);
  const next =
    seat === duel.state.initiative
      ? { ...phase, round, attacker: other(seat) }
      : ({ name: 'round-over', number } as const);
  return goTo(duel, hits.length ? { name: 'hits', round, hits, winner: seat, next } : next);
}
