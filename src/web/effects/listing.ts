import { broughtBy, isCalled } from '../../game/effects/brought.ts';
import {
  aboutOf,
  bareName,
  type CatalogueEntry,
  FROM_MEMORY,
  listedAs,
  nameOf,
  schoolsOn,
} from '../../game/effects/catalogue.ts';
import type { SheetEntry } from '../../game/effects/index.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import type { Sheet } from '../../game/sheet.ts';
import type { FormSheet } from '../duelists/draft.ts';

// Changes to what a sheet lists: its schools, kata, advantages and disadvantages.

export const LISTS = ['advantages', 'disadvantages'] as const;

/** A school with all its techniques, or any other entry that can be picked. */
export interface PickableEntry {
  readonly entry: CatalogueEntry;
  readonly lines: readonly string[];
}

/** What goes before an entry's line: a technique's rank and its own name, and whether it is from memory. */
export function leadOf({ kind, ranks, title = '', fromMemory }: CatalogueEntry): string {
  const name = `${title}${fromMemory ? FROM_MEMORY : ''}`.trim();
  return `${kind === 'technique' ? `${ranks?.[0]}. ` : ''}${name && `${name}${title ? ':' : ''} `}`;
}

export function entryOf({ catalogue }: RuleSet, { name, kind }: SheetEntry): CatalogueEntry | undefined {
  return catalogue.find((entry) => entry.kind === kind && nameOf(entry) === name);
}

export function pickable({ catalogue, game, options }: RuleSet, search: string): PickableEntry[] {
  const lineOf = (entry: CatalogueEntry): string => {
    const about =
      entry.effects.length || !entry.except
        ? aboutOf(entry, game.point) + (entry.except ? ` It leaves out ${entry.except}.` : '')
        : `Not applied: ${entry.except}.`;
    return leadOf(entry) + about;
  };
  const needOf = ({ onlyWith }: CatalogueEntry): string[] =>
    options
      .filter(({ id }) => id === onlyWith)
      .map(({ label }) => `It counts only with the optional rule ${label}.`);
  const all = catalogue
    .filter((entry) => !entry.needs && catalogue.find(({ name }) => name === entry.name) === entry)
    .map((entry) => ({
      entry,
      lines: [...catalogue.filter(({ name }) => name === entry.name).map(lineOf), ...needOf(entry)],
    }));
  const words = search.split(/\s+/).map(bareName).filter(Boolean);
  const hasAll = (texts: readonly string[]): boolean =>
    words.every((word) => bareName(texts.join(' ')).includes(word));
  const byName = all.filter(({ entry }) =>
    hasAll([entry.name, entry.kind === 'technique' ? 'school' : entry.kind, ...(entry.aliases ?? [])]),
  );
  return [...byName, ...all.filter((each) => !byName.includes(each) && hasAll(each.lines))];
}

/** What a form shows of a sheet's effects. Half-typed dice have no say in that. */
export function broughtOn(
  rules: RuleSet,
  { bonuses: _, katana: __, ...sheet }: Sheet,
  options?: readonly string[],
): SheetEntry[] {
  return broughtBy(rules, sheet, { options }).filter(({ kind }) => kind !== 'rule');
}

/** The entries that would be on the sheet, but for its house effect of this name. */
export function replacedBy(rules: RuleSet, sheet: Sheet, name: string): CatalogueEntry[] {
  const entriesOn = (one: Sheet): CatalogueEntry[] =>
    broughtOn(rules, one).flatMap((each) => entryOf(rules, each) ?? []);
  const now = entriesOn(sheet);
  const effects = sheet.effects?.filter((each) => each.name !== name);
  return entriesOn({ ...sheet, effects }).filter((entry) => !now.includes(entry));
}

/** Each school's name and rank. An office or a path has no rank to change. */
export function trainingOn(rules: RuleSet, sheet: Sheet): { name: string; label: string; rank?: number }[] {
  return schoolsOn(rules.catalogue, sheet).map(({ name, label, entry, level }) => ({
    name,
    label,
    rank: entry?.kind === 'technique' ? Math.min(10, level) : undefined,
  }));
}

export function withTraining(training: ReturnType<typeof trainingOn>): FormSheet {
  return {
    school:
      training.map(({ name, label, rank }) => (rank === undefined ? label : `${name} ${rank}`)).join(', ') ||
      null,
  };
}

export function adding(rules: RuleSet, sheet: Sheet, entry: CatalogueEntry): FormSheet {
  const { kind, name, levels } = entry;
  if (kind === 'kata') return { kata: name };
  if (kind === 'advantage' || kind === 'disadvantage')
    return { [`${kind}s`]: [...(sheet[`${kind}s`] ?? []), levels ? `${name} 1` : name] };
  // A first school goes by the sheet's own rank.
  if (!sheet.school) return { school: name };
  return withTraining([
    ...trainingOn(rules, sheet),
    { name, label: name, rank: kind === 'technique' ? 1 : undefined },
  ]);
}

export function isOn(rules: RuleSet, sheet: Sheet, entry: CatalogueEntry): boolean {
  return (
    trainingOn(rules, sheet).some(({ name }) => name === entry.name) ||
    broughtOn(rules, sheet).some(({ name }) => name === nameOf(entry))
  );
}

/** Puts `label` in the place of a listed advantage, disadvantage or kata, or takes it off. */
export function replacing(rules: RuleSet, sheet: Sheet, name: string, label?: string): FormSheet {
  const isIt = (written: string): boolean => listedAs(rules.catalogue, written).name === name;
  const lists = LISTS.filter((key) => sheet[key]?.some(isIt)).map((key) => {
    const left = (sheet[key] ?? []).flatMap((written) => (isIt(written) ? (label ?? []) : written));
    return [key, left.length ? left : null];
  });
  const kata = Reflect.get(sheet, 'kata');
  return {
    ...Object.fromEntries(lists),
    ...(kata && isIt(kata) && { kata: null }),
    ...(!label && withoutUsesOf(sheet, name)),
  };
}

/** An effect that is gone or changed leaves no count of uses behind. */
export function withoutUsesOf(sheet: Sheet, ...names: string[]): FormSheet {
  const stays = (written: string): boolean => !names.some((name) => isCalled(written, name));
  const uses = Object.entries(sheet['uses-left'] ?? {}).filter(([key]) => stays(key));
  const holds = (sheet.holds ?? []).filter(stays);
  return { 'uses-left': uses.length ? Object.fromEntries(uses) : null, holds: holds.length ? holds : null };
}
