import { weakMemo } from '../../common/memo.ts';
import { signed } from '../../common/words.ts';
import { type Pool, pool } from '../../dice/pool.ts';
import { timesIn } from '../choice.ts';
import type { StepContext } from '../phase.ts';
import type { Declaration } from '../prompt.ts';
import { type Adjustment, modifier, type Roll, sumOf } from '../roll.ts';
import { other, type Pair, type Seat } from '../seat.ts';
import { poolOf, WOUND_PENALTY, withRanks } from './amount.ts';
import type { Amount, Effect } from './effect.ts';
import { type Circumstance, FOES, oneOrMore, ownWord, type RollSubject, type Subject } from './vocabulary.ts';

/** The roll at hand, for effects that wait on something about it. A formula gives as much as it knows. */
export interface RollContext extends Partial<Declaration> {
  /** Who rolls, and has made the declaration. */
  readonly by?: Seat;
  readonly skill?: string;
  readonly tn?: number;
  /** How many cuts the roller has already made in this turn. */
  readonly cuts?: number;
  /** How many of the Raises were free. */
  readonly freeRaises?: number;
  readonly edge?: boolean;
  readonly mayPay?: boolean;
  readonly faster?: Seat;
  /** Those that no counter holds, or holds yet. */
  readonly stances?: Partial<Pair<string>>;
  /** The Strength roll of the cut's maneuver has been won. */
  readonly won?: boolean;
  /** For damage, the circumstances of the blow that did it. */
  readonly held?: Pair<readonly Circumstance[]>;
}

/** An effect that is at work just now, with nothing left to work out. */
export interface ActiveEffect extends Effect {
  readonly add?: Pool;
  readonly set?: Pool;
}

const NONE: readonly never[] = [];
const NO_OCCASION: RollContext = {};

const bySubject = weakMemo((effects: readonly Effect[]) => {
  const index = { own: new Map<string, Effect[]>(), foes: new Map<string, Effect[]>() };
  for (const effect of effects)
    for (const aim of effect.byGm ? [] : effect.to) {
      const side = aim.startsWith(FOES) ? index.foes : index.own;
      side.set(ownWord(aim), [...(side.get(ownWord(aim)) ?? []), effect]);
    }
  return index;
});

/** The effects of either duelist that act on this one's roll or number. */
export function effectsOn(
  duel: StepContext,
  seat: Seat,
  subject: Subject,
  at: RollContext = NO_OCCASION,
): readonly ActiveEffect[] {
  const foe = other(seat);
  const own = bySubject(duel.effects[seat]).own.get(subject);
  const foes = bySubject(duel.effects[foe]).foes.get(subject);
  if (!own && !foes) return NONE;
  const found: ActiveEffect[] = [];
  for (const effect of own ?? NONE) gather(found, duel, seat, effect, at);
  for (const effect of foes ?? NONE) gather(found, duel, foe, effect, at);
  return found;
}

function gather(
  found: ActiveEffect[],
  duel: StepContext,
  owner: Seat,
  effect: Effect,
  at: RollContext,
): void {
  const times = timesActing(duel, owner, effect, at);
  if (!times) return;
  const { add, set } = effect;
  const acting =
    typeof add === 'string' || typeof set === 'string'
      ? { ...effect, add: against(duel, owner, add), set: against(duel, owner, set) }
      : (effect as ActiveEffect);
  for (let each = 0; each < times; each++) found.push(acting);
}

function timesActing(duel: StepContext, owner: Seat, effect: Effect, at: RollContext): number {
  const { name, before, lasts, afterHit = false } = effect;
  const isInvoked = at.by === owner && at.invokes?.includes(name) === true;
  if (!lasts) {
    if ((before && !isInvoked) || !isMet(duel, owner, effect, at)) return 0;
    return effect.stacks && isInvoked ? timesIn(at.invokes, name) : 1;
  }
  if (isInvoked && !afterHit) return 1;
  return (
    duel.running.find((each) => each.seat === owner && each.name === name && each.afterHit === afterHit)
      ?.times ?? 0
  );
}

export function isMet(duel: StepContext, owner: Seat, { when, unless }: Effect, at: RollContext): boolean {
  if (!when && !unless) return true;
  const holds = (circumstance: Circumstance): boolean =>
    duel.rules.vocabulary.circumstances[circumstance]?.(duel, owner, at) ?? false;
  return oneOrMore(when).every(holds) && !(unless && holds(unless));
}

/** An amount that names a rank which the foe's sheet does not give comes to nothing. */
function against(duel: StepContext, owner: Seat, amount: Amount | undefined): Pool | undefined {
  if (typeof amount !== 'string') return amount;
  const text = withRanks(amount, ({ rank }) => rankOf(duel, other(owner), rank));
  return text.includes('foe') ? undefined : poolOf(text);
}

function rankOf(duel: StepContext, seat: Seat, rank: string): number | undefined {
  if (rank === WOUND_PENALTY) return duel.condition(seat).penalty ?? 0;
  return duel.rules.game.ranks[rank]?.(duel.sheets[seat]);
}

export function deedOf(
  duel: StepContext,
  seat: Seat,
  deed: Subject,
  at?: RollContext,
): ActiveEffect | undefined {
  return effectsOn(duel, seat, deed, at)[0];
}

/** Whether the rules must keep track of a circumstance. That nothing waits on it is a secret, but for an open table. */
export function matters(duel: StepContext, seat: Seat, circumstance: Circumstance): boolean {
  return !duel.open || circumstancesAwaited(duel.effects[seat]).has(circumstance);
}

export const circumstancesAwaited = weakMemo(
  (effects: readonly Effect[]) =>
    new Set(effects.flatMap(({ when, unless }) => [...oneOrMore(when), ...oneOrMore(unless)])),
);

/** A duelist's roll with the effects that name it, each under its own name. */
export function rollWithEffects(
  duel: StepContext,
  seat: Seat,
  subject: RollSubject,
  roll: Roll,
  at?: RollContext,
): Roll {
  let changed = roll;
  for (const effect of effectsOn(duel, seat, subject, at)) changed = withEffect(changed, effect);
  for (const { name, stat, add } of duel.effects[seat]) {
    if (!stat || !roll.sources.some(({ shows, isBlade }) => (isBlade ? 'katana' : shows) === stat)) continue;
    changed = remarked(
      changed,
      typeof add === 'object' ? `${name} has made that rank ${signed(add.flat)}` : name,
    );
  }
  return changed;
}

function remarked(roll: Roll, remark: string): Roll {
  return { ...roll, remarks: [...(roll.remarks ?? []), remark] };
}

function withEffect(roll: Roll, effect: ActiveEffect): Roll {
  const { name, add, explodesOn, rerollsOnes, again, shows } = effect;
  if (again) return { ...roll, again: [...(roll.again ?? []), effect] };
  const explodes = explodesOn === 'never' ? null : roll.explodes && (explodesOn ?? roll.explodes);
  const remarks = roll.remarks?.slice() ?? [];
  if (rerollsOnes) remarks.push(`${name}, so each 1 is rerolled once`);
  if (explodes !== roll.explodes)
    remarks.push(`${name}, so ${explodes ? `${explodes}s explode too` : 'no die explodes'}`);
  const sources = add ? roll.sources.concat(modifier(name, add, shows)) : roll.sources;
  return {
    id: roll.id,
    sources,
    explodes,
    emphasis: roll.emphasis || rerollsOnes,
    keepsLowest: roll.keepsLowest,
    dropsHighest: roll.dropsHighest,
    remarks,
    again: roll.again,
  };
}

/** The dice that an effect rolls once a roll is seen: the whole pool again, or some to add to its total. */
export function rollAgain(roll: Roll, { name, again, add }: ActiveEffect, kept: number): Roll {
  if (again === 'higher' || again === 'second')
    return { ...roll, sources: roll.sources.concat(add ? modifier(name, add, undefined, true) : []) };
  const dice = again === 'one-die' ? 1 : kept;
  return { id: name, sources: [{ label: 'added to the total', pool: pool(dice, dice) }], explodes: 10 };
}

/** What a total comes to, once an effect has rolled its dice. */
export function totalAfter({ again }: Effect, first: number, second: number): number {
  return again === 'higher' ? Math.max(first, second) : again === 'second' ? second : first + second;
}

/** What each of these effects adds to a number. What is set comes last, and nothing takes it below `least`. */
export function adjustments(
  effects: readonly ActiveEffect[],
  base: number = 0,
  least: number = 0,
): readonly Adjustment[] {
  if (!effects.length) return NONE;
  let value = base;
  const order = ({ add, set, before }: ActiveEffect): number =>
    set ? 2 + Number(before !== undefined) : Number((add?.flat ?? 0) < 0);
  return effects
    .toSorted((x, y) => order(x) - order(y))
    .map(({ name, add, set }) => {
      const before = value;
      value = Math.max(least, set?.flat ?? value + (add?.flat ?? 0));
      return [name, value - before];
    });
}

/** A number with its effects, where there is no call to name them. */
export function numberOf(
  duel: StepContext,
  seat: Seat,
  subject: Subject,
  base: number,
  at?: RollContext,
): number {
  const effects = effectsOn(duel, seat, subject, at);
  return effects.length ? base + sumOf(adjustments(effects, base)) : base;
}

/** The same for a number that is the same all through a duel. */
export function fixedNumber(effects: readonly Effect[], subject: Subject, base: number): number {
  const own = bySubject(effects).own.get(subject) as ActiveEffect[] | undefined;
  return own ? base + sumOf(adjustments(own, base)) : base;
}

/** For a number that may go below 0. */
export const NO_LEAST = Number.NEGATIVE_INFINITY;
