import type { ActiveEffect, Counter, Next, Pair, Phase, Seat } from '../../game/index.ts';
import {
  adjust,
  adjustments,
  amend,
  assign,
  circumstancesAwaited,
  effectsOn,
  NO_LEAST,
  other,
  pair,
  rule,
  SEATS,
  sumOf,
  tell,
} from '../../game/index.ts';
import { contest, higherTotal, ranks } from '../common/rolls.ts';
import type { Context, Rule } from '../l5r/sheet.ts';
import { initiativeOf } from './formulas.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

/** What a Void point adds to initiative, and Center Stance for a round. */
export const SHIFT = 10;
const FARTHEST = 125;
const LEADERS = [
  { id: 'b', from: -FARTHEST },
  { id: 'a', from: 0 },
];

/** How far A's initiative is ahead, less one if B won the roll, since its winner keeps a tie. Everyone knows only who leads. */
export const LEAD: Counter = {
  key: 'lead',
  min: -FARTHEST,
  max: FARTHEST,
  seenBy: 'gm',
  isShared: true,
  levels: () => LEADERS,
  guess: ({ initiative }) => (initiative === 'b' ? -SHIFT : SHIFT) / 2,
};

/** Whether it can matter who is the faster, but for whose damage is rolled first. That is a secret, but for an open table. */
export function orderMatters({ open, undecided, effects }: Context): boolean {
  const waitsOnIt = (seat: Seat): boolean =>
    circumstancesAwaited(effects[seat].filter(({ to }) => !to.includes('initiative-a-round'))).has('faster');
  return !open || undecided === 'fight' || SEATS.some(waitsOnIt);
}

/** `shift` is what A has gained on B, by Void that was spent before the roll. */
interface Rolling {
  readonly shift?: number;
  readonly next: Phase;
}

/** It is rolled once. A tie goes to Reflexes, and then to a die. */
export const initiative: Rule<Rolling> = rule('initiative', (duel, { shift, next }) =>
  contest(
    pair((seat) => ({ attempt: () => ({ publicText: say.rollsInitiative, ...initiativeOf(duel, seat) }) })),
    (seat, { band }) => (seat ? faster(duel, seat, Math.abs(band), { shift, next }) : tie({ shift, next })),
    {
      winner: (outcome) => higherTotal(outcome, ranks(duel, 'reflexes')),
      band: (lead) => Math.sign(lead) * marginOf(duel, Math.abs(lead)),
    },
  ),
);

export const tie: Rule<Rolling> = rule('tie', (duel, at) => ({
  kind: 'tie',
  secret: true,
  next: (seat) => faster(duel, seat, 0, at),
}));

/** Where initiative only ever moves by tens, the middle of each ten stands for it. One exchange has three rounds to move in. */
function marginOf(duel: Context, margin: number): number {
  const matters = duel.stage === 'fight' || orderMatters(duel);
  if (matters && SEATS.some((seat) => duel.effects[seat].some(({ to }) => to.includes('initiative-a-round'))))
    return Math.min(FARTHEST - 1, margin);
  const most = !matters ? 0 : duel.undecided === 'draw' ? 3 * SHIFT : FARTHEST - SHIFT;
  return SHIFT * Math.floor(Math.min(most, margin) / SHIFT) + SHIFT / 2;
}

function faster(duel: Context, initiative: Seat, margin: number, { shift = 0, next }: Rolling): Next {
  const lead = margin || marginOf(duel, 0);
  const isExact = marginOf(duel, 1) === 1;
  const amount = initiative === 'a' ? lead : -lead - Number(isExact);
  return assign(
    'a',
    LEAD.key,
    amount,
    amend({ initiative }, tell(told.faster(initiative), shifting(shift, say.BY_VOID, next))),
  );
}

/** What A gains on B, if those for whom it is so each gain 10. */
export function shiftOf(isSo: (seat: Seat) => boolean): number {
  return SHIFT * (Number(isSo('a')) - Number(isSo('b')));
}

/** Moves A's lead. `cause` is told if that changes the order, and without one an effect is. */
export function shifting(by: number, cause: string | undefined, next: Phase): Next {
  return by ? adjust('a', LEAD.key, by, overtaken({ cause, next })) : next;
}

function gainsOf(duel: Context): Pair<readonly ActiveEffect[]> {
  return pair((seat) => effectsOn(duel, seat, 'initiative-a-round'));
}

/** Some effects add to initiative as a round ends. */
export function overtaking(duel: Context, next: Phase): Next {
  if (!duel.initiative || (duel.stage !== 'fight' && !orderMatters(duel))) return next;
  const gains = gainsOf(duel);
  return shifting(
    sumOf(adjustments(gains.a, 0, NO_LEAST)) - sumOf(adjustments(gains.b, 0, NO_LEAST)),
    undefined,
    next,
  );
}

/** The order changes once the slower has passed the other. */
export const overtaken: Rule<{ cause?: string; next: Phase }> = rule('overtaken', (duel, { cause, next }) => {
  const initiative = duel.level('a', LEAD.key).id as Seat;
  if (initiative === duel.initiative) return next;
  const gains = gainsOf(duel);
  const effect = cause ?? [...gains[initiative], ...gains[other(initiative)]][0]?.name ?? '';
  return amend({ initiative }, tell(told.overtakes(initiative, { effect }), next));
});
