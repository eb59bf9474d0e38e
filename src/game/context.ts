import { weakMemo } from '../common/memo.ts';
import { ACTION_COUNTERS, actionCount, actionsAfter } from './action-dice.ts';
import { type Counter, conditionOf, levelAt } from './counter.ts';
import type { Situation, StepContext } from './phase.ts';
import type { RuleSet } from './rule-set.ts';
import { type Pair, pair, type Seat } from './seat.ts';
import { mostOn, type Sheet, statOf } from './sheet.ts';

/** The amounts of the counters that neither a sheet nor the action dice hold. One that is not here is 0. */
export type Tallies = Pair<Readonly<Record<string, number>>>;

/** A moment of a duel, as far as counters go. */
export interface CounterState extends Pick<Readonly<Situation>, 'actions'> {
  readonly sheets: Pair<Sheet>;
  readonly tallies: Tallies;
}

export function countersOf({ wounds, counters }: RuleSet): Counter[] {
  return [wounds, ...counters];
}

const countersByKey = weakMemo(
  (rules: RuleSet) => new Map(countersOf(rules).map((each) => [each.key, each])),
);

export function counterOf(rules: RuleSet, key: string): Counter {
  const counter = countersByKey(rules).get(key);
  if (!counter) throw new Error(`The counters of ${rules.id} do not include "${key}".`);
  return counter;
}

/** The seat that a counter is kept under. */
export function keeperOf(rules: RuleSet, seat: Seat, key: string): Seat {
  return counterOf(rules, key).isShared ? 'a' : seat;
}

export function isActionCounter(key: string): boolean {
  return ACTION_COUNTERS.some((each) => each.key === key);
}

export function amountOf({ sheets, tallies, actions }: CounterState, seat: Seat, key: string): number {
  if (key in sheets[seat]) return statOf(sheets[seat], key);
  return actions && isActionCounter(key) ? actionCount(actions, seat, key) : (tallies[seat][key] ?? 0);
}

export function talliesSeen(
  rules: RuleSet,
  tallies: Tallies,
  isSeen: (seat: Seat, by: Counter['seenBy']) => boolean,
): Tallies {
  return pair((seat) =>
    Object.fromEntries(
      Object.entries(tallies[seat]).filter(([key]) => isSeen(seat, counterOf(rules, key).seenBy)),
    ),
  );
}

/** The same moment with a counter moved up or down, as far as its range allows. */
export function adjusted(
  rules: RuleSet,
  counted: CounterState,
  whose: Seat,
  key: string,
  by: number,
): CounterState {
  const seat = keeperOf(rules, whose, key);
  const { sheets, tallies, actions } = counted;
  const { min, max } = counterOf(rules, key);
  const most = Math.min(max, mostOn(rules.game, sheets[seat], key));
  const amount = Math.max(min, Math.min(most, amountOf(counted, seat, key) + by));
  if (key in sheets[seat])
    return { tallies, actions, sheets: { ...sheets, [seat]: { ...sheets[seat], [key]: amount } } };
  if (actions && isActionCounter(key))
    return { sheets, tallies, actions: actionsAfter(actions, seat, key, by) };
  return { sheets, actions, tallies: { ...tallies, [seat]: { ...tallies[seat], [key]: amount } } };
}

export function assigned(
  rules: RuleSet,
  counted: CounterState,
  seat: Seat,
  key: string,
  to: number,
): CounterState {
  return adjusted(rules, counted, seat, key, to - amountOf(counted, keeperOf(rules, seat, key), key));
}

type Reading = Pick<StepContext, 'level' | 'condition' | 'standing'>;

/** How rules read counters, where their amounts are at hand. */
export function counterReader(tallies: Tallies): Reading {
  return {
    level(this: StepContext, seat, key) {
      const { rules, sheets, effects, actions } = this;
      const levels = counterOf(rules, key).levels?.(sheets[seat], effects[seat]) ?? [];
      return levelAt(levels, amountOf({ sheets, tallies, actions }, keeperOf(rules, seat, key), key));
    },
    condition(this: StepContext, seat) {
      return conditionOf(this.rules, this.sheets[seat], this.effects[seat]);
    },
    standing(this: StepContext, seat) {
      return this.condition(seat);
    },
  };
}
