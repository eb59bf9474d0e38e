import { type Pool, parseBonus } from '../dice/pool.ts';
import type { StepContext } from './phase.ts';
import { type Adjustment, modifier, type Roll } from './roll.ts';
import type { Seat } from './seat.ts';
import { BONUS_ROLLS, type Sheet } from './sheet.ts';

/** The rolls and numbers that an effect can change. A formula names its own, and the effects on it join in. */
export const SUBJECTS = [...BONUS_ROLLS, 'initiative', 'armor-tn', 'focus-margin'] as const;
/** What an effect can wait for. A formula says which of these hold. */
export const CIRCUMSTANCES = ['faster', 'centered', 'edge'] as const;

export type Subject = (typeof SUBJECTS)[number];
export type Circumstance = (typeof CIRCUMSTANCES)[number];

type Holding = Partial<Record<Circumstance, boolean>>;

/** What a technique, a mastery or a bonus does for one duelist, with every amount worked out. */
export interface Effect {
  readonly name: string;
  readonly to: readonly Subject[];
  readonly when?: Circumstance;
  readonly add?: Pool;
  /** Dice that explode at all do so from this face up. */
  readonly explodesOn?: 9;
  /** Each first face of 1 is rolled again, once. */
  readonly rerollsOnes?: boolean;
  /** The key of the sheet that anyone who sees it at work can read. */
  readonly shows?: string;
}

/** An effect as a catalogue has it, where an amount may name ranks: `+1k1 + School Rank`, `+2 × Iaijutsu`. */
export interface WrittenEffect extends Omit<Effect, 'name' | 'add' | 'shows'> {
  readonly add?: string;
}

export function workOut(
  name: string,
  { add, ...rest }: WrittenEffect,
  rankOf: (label: string) => number,
): Effect {
  const amount = add?.replace(
    /(?:(\d+) × )?([A-Z][a-z]+(?: [A-Z][a-z]+)*)/g,
    (_, times: string = '1', label: string) => `${Number(times) * rankOf(label)}`,
  );
  return { name, ...rest, ...(amount && { add: parseBonus(amount) }) };
}

/** A sheet's `bonuses`, which are the simplest kind of effect. */
export function bonusesOf({ bonuses = {} }: Sheet): Effect[] {
  return BONUS_ROLLS.flatMap((roll) => {
    const bonus = bonuses[roll];
    return bonus ? [{ name: 'bonus', to: [roll], add: parseBonus(bonus) }] : [];
  });
}

export function effectsOn(subject: Subject, effects: readonly Effect[], holds: Holding = {}): Effect[] {
  return effects.filter(({ to, when }) => to.includes(subject) && (!when || holds[when]));
}

/** A duelist's roll with the effects that name it, each under its own name. */
export function affected(duel: StepContext, seat: Seat, subject: Subject, roll: Roll, holds?: Holding): Roll {
  return effectsOn(subject, duel.effects[seat], holds).reduce(withEffect, roll);
}

function withEffect(roll: Roll, { name, add, explodesOn, rerollsOnes, shows }: Effect): Roll {
  const explodes = roll.explodes && (explodesOn ?? roll.explodes);
  const remarks = roll.remarks?.slice() ?? [];
  if (rerollsOnes) remarks.push(`${name}, so each 1 is rerolled once`);
  if (explodes !== roll.explodes) remarks.push(`${name}, so ${explodes}s explode too`);
  const sources = add ? roll.sources.concat(modifier(name, add, shows)) : roll.sources;
  return { id: roll.id, sources, explodes, emphasis: roll.emphasis || rerollsOnes, remarks };
}

/** What these effects add to a number. */
export function adjustments(effects: readonly Effect[]): Adjustment[] {
  return effects.map(({ name, add }) => [name, add?.flat ?? 0]);
}
