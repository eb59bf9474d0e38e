import { distributionOf } from '../../dice/distribution.ts';
import type { Next } from '../../game/phase.ts';
import { type Attempt, diceOf, explainParts, sumOf } from '../../game/roll.ts';
import { other } from '../../game/seat.ts';
import { statOf } from '../../game/sheet.ts';
import type { Damage, Soak, WayToSoak, WoundCheck } from '../../game/step.ts';
import type { Waiting } from '../question.ts';
import {
  addWounds,
  assignCounter,
  canPay,
  explain,
  nameOf,
  pay,
  priceFor,
  type Referee,
  setStat,
  sheetOf,
} from '../referee.ts';
import { seeChoice } from '../seeing.ts';
import { newProgress } from '../state.ts';
import { ask } from './choices.ts';
import { offerExtraDice } from './extra-dice.ts';
import { follow } from './follow.ts';
import { tnFor } from './overrules.ts';
import { offerPull } from './pull.ts';
import { againstTn, offerRerolls, type RollStatus } from './rerolls.ts';
import { conclude, roll, totalOf } from './rolls.ts';
import { narrate, sceneFor } from './wording.ts';

export function damage(referee: Referee, step: Damage): Waiting {
  const { attempt, reduction = [], soak } = step;
  const seat = other(attempt.seat);
  const dealt = totalOf(referee, seat);
  if (dealt !== null)
    return soak && dealt ? offerSoak(referee, step, soak, dealt) : suffer(referee, step, dealt);
  const waiting =
    roll(referee, attempt, step.pull !== undefined) ??
    offerPull(referee, step) ??
    offerRerolls(referee, attempt, (total) => standingOf(referee, attempt, total));
  if (waiting) return waiting;
  const total = totalOf(referee, attempt.seat) ?? 0;
  const absorbed = Math.min(total, sumOf(reduction));
  const parts = reduction.slice(1).some(([, amount]) => amount) ? ` (${explainParts(reduction)})` : '';
  if (absorbed || parts)
    explain(referee, `${nameOf(referee, seat)}'s Reduction takes ${absorbed} off${parts}.`);
  referee.state.duelists[seat].progress = newProgress({ total: total - absorbed });
}

/** An ordinary samurai rolls poor damage again, unless the result is already fixed. */
function standingOf({ rules, state }: Referee, { roll }: Attempt, total: number): RollStatus {
  const { mean } = distributionOf(diceOf(roll, rules.game.tenDice));
  return {
    words: `, on dice that average ${Math.round(mean)}`,
    ifKept: `it does ${total} damage`,
    mayHelp: true,
    isBad: !state.verdict && total < 0.8 * mean,
  };
}

/** An ordinary samurai pays, unless he would die all the same. */
function offerSoak(referee: Referee, step: Damage, soak: Soak, dealt: number): Waiting {
  const seat = other(step.attempt.seat);
  const taken = (way?: WayToSoak): number => Math.max(0, dealt - (way?.by ?? 0));
  const usual = soak.ways.find((way) => canPay(referee, seat, priceFor(referee, seat, way)));
  const isFatal = (way?: WayToSoak): boolean =>
    sceneFor(referee, seat).condition(step.wounds, taken(way)).dead;
  const isFutile = isFatal(usual ?? soak.ways[0]);
  const question = {
    topic: soak.topic,
    purpose: isFutile ? ('other' as const) : ('wound' as const),
    ask: soak.ask(dealt),
    usual: isFutile ? soak.keep : usual?.id,
    isForegone: referee.setup.open && soak.ways.every(isFatal),
    choices: [
      { id: soak.keep, offer: soak.offer(dealt) },
      ...soak.ways.map((way) => ({ ...way, offer: soak.offer(taken(way)) })),
    ],
  };
  return ask(referee, seat, question, ({ id }) => {
    seeChoice(referee, seat, id);
    const way = soak.ways.find((each) => each.id === id);
    if (!way) return suffer(referee, step, dealt);
    pay(referee, seat, priceFor(referee, seat, way), 'openly');
    narrate(referee, way.told);
    return suffer(referee, step, taken(way), way.next);
  });
}

function suffer(referee: Referee, step: Damage, amount: number, next: Next = step.next): undefined {
  const { attempt, wounds, notes, told } = step;
  if (notes) assignCounter(referee, attempt.seat, notes.counter, notes.amount(amount));
  referee.state.landed ||= amount > 0;
  addWounds(referee, other(attempt.seat), wounds, amount);
  narrate(referee, told(amount));
  return follow(referee, next);
}

export function woundCheck(referee: Referee, step: WoundCheck): Waiting {
  const { seat } = step.attempt;
  const attempt = { target: { base: statOf(sheetOf(referee, seat), step.wounds) }, ...step.attempt };
  const waiting =
    roll(referee, attempt) ??
    offerRerolls(referee, attempt, againstTn(tnFor(referee, attempt))) ??
    offerExtraDice(referee, attempt);
  if (waiting) return waiting;
  const taken = step.taken(conclude(referee, attempt));
  if (!taken) return follow(referee, step.passed);
  setStat(referee, seat, step.wounds, 0);
  addWounds(referee, seat, step.graver, taken);
  return follow(referee, step.failed(taken));
}
