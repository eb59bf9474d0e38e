import { range } from '../common/lists.ts';
import type { Effect } from './effects/effect.ts';
import type { Situation } from './phase.ts';
import type { Roll } from './roll.ts';
import type { RuleSet } from './rule-set.ts';
import type { Sheet } from './sheet.ts';

/** A number that changes during a duel. One that has the key of a stat is kept on the sheet, and the rest start at 0. */
export interface Counter<S extends Sheet = Sheet> {
  readonly key: string;
  readonly min: number;
  readonly max: number;
  readonly seenBy: 'everyone' | 'owner' | 'gm';
  /** Its amount is secret, but others see it move, and so can keep a reckoning from 0. */
  readonly isReckoned?: boolean;
  /** There is one for the duel, and not one for each duelist. It is kept under the challenger's seat. */
  readonly isShared?: boolean;
  /** It goes back to 0 when a round or an exchange is over. */
  readonly lastsARound?: boolean;
  /** Where the rules change, lowest first. A rule can ask which level a counter is at, but never its amount. */
  levels?(sheet: S, effects: readonly Effect[]): readonly Level[];
  /** For a secret one, what someone who cannot see it would take it to be. */
  guess?(situation: Readonly<Situation>): number;
  /** For wounds that clear when their bearer fails a roll against them, that roll. */
  clearedBy?(sheet: S): Roll;
}

export interface Level {
  readonly id: string;
  /** The least amount that is at this level. */
  readonly from: number;
  /** How it tells, such as "Crippled". Absent while it does not. */
  readonly label?: string;
}

/** Whether a duelist can go on. */
export interface FightingState {
  readonly fights: boolean;
  readonly dead: boolean;
}

/** A level of the gravest kind of wound. */
export interface Condition extends Level, FightingState {
  /** What the level costs, in the rule set's own unit. */
  readonly penalty?: number;
}

/** The counter whose levels are a duelist's conditions. */
export interface Wounds<S extends Sheet = Sheet> extends Counter<S> {
  levels(sheet: S, effects: readonly Effect[]): readonly Condition[];
}

/** A counter that a sheet holds, with its stat's range. */
export function onSheet(
  stats: readonly Pick<Counter, 'key' | 'min' | 'max'>[],
  key: string,
  seenBy: Counter['seenBy'],
): Counter {
  const { min = 0, max = 0 } = stats.find((stat) => stat.key === key) ?? {};
  return { key, min, max, seenBy };
}

/** For a counter whose every amount is a level, with that amount as its id. */
export function eachAmount(max: number, min: number = 0): Pick<Counter, 'min' | 'max' | 'levels'> {
  const levels = range(min, max).map((from) => ({ id: `${from}`, from }));
  return { min, max, levels: () => levels };
}

/** For a counter that is in one of these states, and starts in the first. */
export function oneOf(ids: readonly string[]): Pick<Counter, 'min' | 'max' | 'levels'> {
  const levels = ids.map((id, from) => ({ id, from }));
  return { min: 0, max: ids.length - 1, levels: () => levels };
}

export function levelAt<Each extends Level>(levels: readonly Each[], amount: number): Each {
  return levels.findLast(({ from }, at) => !at || from <= amount) as Each;
}

/** How the wounds on a sheet tell. */
export function conditionOf<S extends Sheet>(
  { wounds }: RuleSet<S>,
  sheet: S,
  effects: readonly Effect[],
): Condition {
  return levelAt(wounds.levels(sheet, effects), Number(Reflect.get(sheet, wounds.key) ?? 0));
}
