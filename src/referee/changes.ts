import { type Effect, effectsOf, limitedIn, usesAtStart, usesLeft } from '../game/effects/index.ts';
import { runningStats } from '../game/rule-set.ts';
import { mostOn, type Sheet, type Stat, statOf } from '../game/sheet.ts';
import { conditionalOn, rulesOf } from './setup.ts';
import type { Duelist } from './state.ts';

// The numbers on a sheet that duels change: wounds, points, the uses of effects, renown and death.

export type Numbers = Readonly<Record<string, number>>;
/** How much is added to each. */
export type Changes = Numbers;

export const RENOWN = { key: 'renown', min: -9999, max: 9999 };
export const DEAD = { key: 'dead', min: 0, max: 1 };

/** This and an effect's name stand for its uses. */
export const USES = 'uses of ';

/** The effects whose uses last from one duel to the next, whatever the table judges of their conditions. */
function lastingUses(sheet: Sheet): Effect[] {
  const rules = rulesOf(sheet);
  const holds = conditionalOn(rules, sheet).map(({ name }) => name);
  return limitedIn(effectsOf(rules, { ...sheet, holds })).filter(({ perDuel }) => !perDuel);
}

/** One of those numbers, as a sheet has it. */
export interface SheetNumber extends Pick<Stat, 'key' | 'min' | 'max'> {
  readonly value: number;
}

export function countersOn(sheet: Sheet): SheetNumber[] {
  const effects = lastingUses(sheet);
  const left = usesAtStart(sheet, effects);
  return [
    ...[...runningStats(rulesOf(sheet)), RENOWN, DEAD].map(({ key, min, max }) => ({
      key,
      min,
      max: Math.min(max, mostOn(rulesOf(sheet).game, sheet, key)),
      value: statOf(sheet, key),
    })),
    ...effects.map(({ name, uses = 0 }) => ({
      key: USES + name,
      min: 0,
      max: uses,
      value: left[name] ?? uses,
    })),
  ];
}

/** Whatever goes without saying is left off: no renown, being alive, and having every use. */
export function withCounters(
  { renown: _, dead: __, 'uses-left': ___, ...sheet }: Sheet,
  counters: readonly SheetNumber[],
): Sheet {
  const stats = counters.filter(({ key }) => !key.startsWith(USES));
  const used = counters.filter(({ key, value, max }) => key.startsWith(USES) && value < max);
  const { renown, dead, ...running } = Object.fromEntries(stats.map(({ key, value }) => [key, value]));
  const left = used.map(({ key, value }) => [key.slice(USES.length), value]);
  return {
    ...sheet,
    ...running,
    ...(renown && { renown }),
    ...(dead && { dead: true }),
    ...(left.length && { 'uses-left': Object.fromEntries(left) }),
  };
}

export function numbersOn(sheet: Sheet): Numbers {
  return Object.fromEntries(countersOn(sheet).map(({ key, value }) => [key, value]));
}

export function changesBetween(before: Sheet, after: Sheet): Changes {
  const was = numbersOn(before);
  return Object.fromEntries(countersOn(after).map(({ key, value }) => [key, value - (was[key] ?? value)]));
}

export function changesIn({ broughtSheet, sheet, effects, dead }: Duelist, award: number): Changes {
  const after = rulesOf(sheet).game.afterTheScene?.(sheet) ?? sheet;
  const running = runningStats(rulesOf(sheet)).map(({ key }) => [
    key,
    statOf(after, key) - statOf(broughtSheet, key),
  ]);
  const before = usesAtStart(broughtSheet, effects);
  const uses = limitedIn(effects).flatMap(({ name, perDuel }) =>
    perDuel ? [] : [[USES + name, usesLeft(sheet, name) - (before[name] ?? 0)]],
  );
  return { ...Object.fromEntries([...running, ...uses]), renown: award, dead: Number(dead) };
}

export function moved(counter: SheetNumber, by: number = 0): SheetNumber {
  return { ...counter, value: Math.max(counter.min, Math.min(counter.max, counter.value + by)) };
}

export function withChanges(sheet: Sheet, changes: Changes): Sheet {
  return withCounters(
    sheet,
    countersOn(sheet).map((counter) => moved(counter, changes[counter.key])),
  );
}

/** What a game master may choose to leave behind. A death always comes home. */
export const PARTS = ['renown', 'wounds'] as const;

export type CarriedPart = (typeof PARTS)[number];

/** Points and uses go with the wounds. */
function partOf(key: string): CarriedPart | undefined {
  return key === DEAD.key ? undefined : key === RENOWN.key ? 'renown' : 'wounds';
}

export function partsIn(changes: Changes): CarriedPart[] {
  return PARTS.filter((part) => Object.keys(changes).some((key) => partOf(key) === part));
}

export function only(parts: readonly CarriedPart[], changes: Changes): Changes {
  return Object.fromEntries(
    Object.entries(changes).filter(([key]) => [undefined, ...parts].includes(partOf(key))),
  );
}
