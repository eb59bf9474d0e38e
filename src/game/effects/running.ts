import { amend, type Next, type StepContext, tell } from '../phase.ts';
import type { Pair, Seat } from '../seat.ts';
import { pair } from '../seat.ts';
import { isMet, matters, type RollContext } from './acting.ts';
import type { Effect } from './effect.ts';
import { type Circumstance, oneOrMore } from './vocabulary.ts';
import { told } from './wording.ts';

/** An effect that has been set going in the open, and has yet to run out. */
export interface RunningEffect {
  readonly seat: Seat;
  readonly name: string;
  readonly afterHit: boolean;
  readonly lasts: NonNullable<Effect['lasts']>;
  readonly times: number;
}

function started(
  running: readonly RunningEffect[],
  seat: Seat,
  effects: readonly Effect[],
): readonly RunningEffect[] {
  const keyOf = (each: RunningEffect): string => `${each.seat} ${each.afterHit} ${each.name}`;
  const all = new Map(running.map((each) => [keyOf(each), each]));
  for (const { name, afterHit = false, lasts = 1, stacks = 1 } of effects) {
    const own = { seat, name, afterHit, lasts, times: 1 };
    const before = running.find((each) => keyOf(each) === keyOf(own))?.times ?? 0;
    all.set(keyOf(own), { ...own, times: Math.min(stacks, before + 1) });
  }
  return [...all].sort(([x], [y]) => (x < y ? -1 : 1)).map(([, each]) => each);
}

/** Starts those that last, of the effects that each has invoked. */
export function startInvokedEffects(
  duel: StepContext,
  invoked: Partial<Pair<readonly string[]>>,
  next: Next,
): Next {
  if (!invoked.a && !invoked.b) return next;
  const lasting = pair((seat) =>
    duel.effects[seat].filter(
      ({ name, lasts, afterHit }) => lasts && !afterHit && invoked[seat]?.includes(name),
    ),
  );
  return amend({ running: started(started(duel.running, 'a', lasting.a), 'b', lasting.b) }, next);
}

/** Starts the effects that wait for these blows to land. */
export function startHitEffects(
  duel: StepContext,
  blows: readonly (RollContext & { by: Seat })[],
  next: Next,
): Next {
  let [running, onward] = [duel.running, next];
  for (const at of blows) {
    const set = duel.effects[at.by].filter(
      (each) =>
        each.afterHit &&
        oneOrMore(each.when).includes('won') === Boolean(at.won) &&
        (!each.before || at.invokes?.includes(each.name)) &&
        isMet(duel, at.by, each, at),
    );
    if (set.length) running = started(running, at.by, set);
    for (const effect of new Set(set.map(({ name }) => name)))
      onward = tell(told.takesHold(at.by, { effect }), onward);
  }
  return running === duel.running ? next : amend({ running }, onward);
}

export function endEffects(
  { running }: StepContext,
  isOver: (each: RunningEffect) => boolean,
  next: Next,
): Next {
  return running.some(isOver) ? amend({ running: running.filter((each) => !isOver(each)) }, next) : next;
}

/** A round has gone by. */
export function countDownEffects({ running }: StepContext, next: Next): Next {
  if (!running.length) return next;
  const later = running.map((each) =>
    typeof each.lasts === 'number' ? { ...each, lasts: each.lasts - 1 } : each,
  );
  return amend({ running: later.filter(({ lasts }) => lasts) }, next);
}

/** Notes what has lately been so for each duelist, or no longer is. */
export function noteRecent(
  duel: StepContext,
  changes: Pair<Partial<Record<Circumstance, boolean>>>,
  next: Next,
): Next {
  const recent = pair((seat) => {
    const all = new Set([...duel.recent[seat], ...(Object.keys(changes[seat]) as Circumstance[])]);
    return [...all].filter((each) => changes[seat][each] !== false && matters(duel, seat, each)).sort();
  });
  const isSame = (seat: Seat): boolean => recent[seat].join() === duel.recent[seat].join();
  return isSame('a') && isSame('b') ? next : amend({ recent }, next);
}
