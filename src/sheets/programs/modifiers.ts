import { signed } from '../../common/words.ts';
import { formatBonus, type Pool, pool } from '../../dice/pool.ts';
import type { HouseEffect } from '../../game/effects/effect.ts';

/** A program's own setting as a house effect, or just its name if no effect can say it. */
export type Modifier = HouseEffect | string;

export type TargetsByKey = Readonly<Record<string, HouseEffect['to']>>;

const SKILL_ROLLS: TargetsByKey = { 'skill:iaijutsu': 'iaijutsu-rolls', 'skill:kenjutsu': 'attack' };

/** What one of a program's own words is for, or the rolls of a skill that is written as `skill:kenjutsu`. */
export function aimOf(aims: TargetsByKey, word: string): HouseEffect['to'] {
  return [aims, SKILL_ROLLS].find((each) => Object.hasOwn(each, word))?.[word];
}

/** None where it adds nothing. */
export function adding(name: string, to: HouseEffect['to'], amount: Pool | number): Modifier[] {
  const { rolled, kept, flat } = typeof amount === 'number' ? pool(0, 0, amount) : amount;
  if (!rolled && !kept && !flat) return [];
  const isPlain =
    [rolled, kept, flat / 10].every((each) => Math.abs(each) <= 10) &&
    [rolled, kept, flat].every(Number.isInteger);
  return [isPlain ? { name: name.slice(0, 60), add: formatBonus(pool(rolled, kept, flat)), to } : name];
}

/** Healthy holds so many times Earth, and so does each level after it. A duel has 5 and 2. */
export function woundMultipliers(healthy: number, each: number): Modifier[] {
  const name = 'Wound multiplier';
  if (![healthy, each].every((times) => Number.isInteger(times) && times >= 1 && times <= 10)) return [name];
  // What every level gains, Healthy gains too.
  const changes = [
    ['wounds-a-level', each - 2],
    ['healthy', healthy - 5 - (each - 2)],
  ] as const;
  return changes.flatMap(([to, times]) => (times ? { name, add: `${signed(times)} × Earth`, to } : []));
}
