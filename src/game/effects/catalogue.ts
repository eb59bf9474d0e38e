import { distance } from 'fastest-levenshtein';
import { memo, weakMemo } from '../../common/memo.ts';
import { slug } from '../../common/words.ts';
import { type Sheet, statOf } from '../sheet.ts';
import type { HouseEffect, WrittenEffect } from './effect.ts';
import { effectInWords } from './wording.ts';

/** A technique, an advantage or the like: who has it, and what it does. */
export interface CatalogueEntry {
  /** A `rule` is an ordinary rule that works as an effect would. Nobody lists it. */
  readonly kind: 'technique' | 'path' | 'kata' | 'advantage' | 'disadvantage' | 'mastery' | 'rule';
  /** For a technique, its school's. */
  readonly name: string;
  /** For a technique or a path, what the technique itself is called. */
  readonly title?: string;
  readonly aliases?: readonly string[];
  /** The rank that a technique comes at, or those whose technique a path may replace. */
  readonly ranks?: readonly number[];
  /** For a path, the rank that it replaces in each of these schools. */
  readonly replaces?: Readonly<Record<string, number>>;
  /** How many ranks an advantage can be bought at, which its amounts call `Level`. */
  readonly levels?: number;
  /** For a school, the skills that count as its own. */
  readonly skills?: readonly string[];
  /** For one that no sheet lists: the value that gives it, or any of these schools, or the optional rule. */
  readonly needs?:
    | {
        readonly key: string;
        readonly from?: number;
        readonly to?: number;
        readonly has?: string;
        readonly schools?: readonly string[];
      }
    | { readonly option: string };
  /** `since` is the revision of the rules that brought it in. A duel begun before that goes on without it. */
  readonly effects: readonly EntryEffect[];
  readonly since?: number;
  /** Its line of mechanics, where the one made from its effects would read badly. */
  readonly about?: string;
  /** What the table must judge to be so. */
  readonly onlyIf?: string;
  /** What of it is not applied. With no effects that is all of it, and this says why. */
  readonly except?: string;
  /** What is not applied could matter only in the ordinary fight, or only with armour on. */
  readonly mattersIn?: 'fight' | 'armor';
  /** No source was found for it. */
  readonly fromMemory?: boolean;
  /** It counts only under an optional rule, or under none of some. */
  readonly onlyWith?: string;
  readonly notWith?: readonly string[];
  /** The entry that it has within it, which does not count twice. */
  readonly hasWithin?: string;
  /** What a point costs for these kinds of entry. With `null`, none can be paid. */
  readonly reprices?: { readonly kinds: readonly string[]; readonly cost: number | null };
}

export interface EntryEffect extends WrittenEffect {
  readonly since?: number;
  /** For one that is chosen apart from the rest of its entry, what is added to its name. */
  readonly apart?: string;
  /** Where any part has this, the entry's `onlyIf` is about those parts alone. */
  readonly ifHeld?: boolean;
}

/** The revision that an entry came with, unless it says otherwise. */
export const FIRST_CATALOGUE = 2;

/** A rule set's revision goes up with its newest entry. */
export function revisionOf(catalogue: readonly CatalogueEntry[]): number {
  return Math.max(
    ...catalogue.flatMap(({ since = FIRST_CATALOGUE, effects }) =>
      effects.map((each) => each.since ?? since),
    ),
  );
}

/** Something that a sheet has, and its entry if there is one. */
export interface SheetListing {
  /** As it is named on rolls: `Luck`, `Kakita Bushi 3`. */
  readonly name: string;
  /** The same with any level: `Luck 2`. */
  readonly label: string;
  readonly entry?: CatalogueEntry;
  /** The level of an advantage, or the rank in a school. */
  readonly level: number;
  /** The sheet's key that lists it. */
  readonly key?: string;
  /** For one with no entry, the name that may have been meant. */
  readonly meant?: string;
}

export const FROM_MEMORY = ' (from memory)';

export function nameOf({ kind, name, ranks, fromMemory }: CatalogueEntry): string {
  return `${name}${kind === 'technique' ? ` ${ranks?.[0]}` : ''}${fromMemory ? FROM_MEMORY : ''}`;
}

/** With a technique's own name: `Kakita Bushi 1 (The Way of the Crane)`. */
export function labelOf(entry: CatalogueEntry): string {
  return entry.title ? `${nameOf(entry)} (${entry.title})` : nameOf(entry);
}

/** An entry as house effects, which take its place on a sheet and can be changed. */
export function openedUp(entry: CatalogueEntry): HouseEffect[] {
  const name = nameOf({ ...entry, fromMemory: false });
  return entry.effects.map(({ apart, since: _, ifHeld: __, ...effect }) => ({
    name: apart ? `${name} ${apart}` : name,
    ...effect,
  }));
}

export function aboutOf(
  { about, effects, onlyIf }: Pick<CatalogueEntry, 'about' | 'effects' | 'onlyIf'>,
  point: string,
): string {
  const line =
    about ??
    (effects.map((effect) => effectInWords(effect, point)).join(' ') ||
      'It has no bearing on one katana against another.');
  return onlyIf
    ? `${line} ${effects.some(({ ifHeld }) => ifHeld) ? 'The last counts only' : 'Only'} if ${onlyIf}.`
    : line;
}

/** A name without its rank, spaces or punctuation. */
export function bareName(text: string): string {
  return slug(text.replace(/\b(?:rank|level|x)? ?\d+|\(from memory\)/gi, ' '))
    .replaceAll('-', '')
    .replaceAll('our', 'or');
}

type Named = Pick<CatalogueEntry, 'name' | 'aliases'>;

const memoizedBareName = memo((name: string) => [bareName(name)]);
const bareNamesOf = weakMemo(({ name, aliases = [] }: Named) =>
  [name, ...aliases].flatMap((each) => memoizedBareName(each)),
);

/** The schools and paths of `Kakita Bushi`, `Kakita Bushi School` or `Kakita Bushi 5, Kenshinzen 1`. */
export function schoolsOn(catalogue: readonly CatalogueEntry[], sheet: Sheet): SheetListing[] {
  const schools = catalogue.filter(({ kind }) => kind === 'technique' || kind === 'path');
  const insight = statOf(sheet, 'rank') || statOf(sheet, 'mastery');
  const first = Number(Reflect.get(sheet, 'school-rank') ?? insight);
  const parts = (sheet.school ?? '').split(/[,;/&+]| and /).filter((part) => /\p{L}/u.test(part));
  return parts.map((part, index) => {
    const written = bareName(part);
    const fit = (each: CatalogueEntry): number =>
      bareNamesOf(each).reduce(
        (most, name) => (written.includes(name) ? Math.max(most, name.length) : most),
        0,
      );
    const [entry] = schools.filter(fit).sort((x, y) => fit(y) - fit(x));
    const label = part.trim();
    const level = Number(/\d+/.exec(part)?.[0] ?? (index ? Math.max(1, insight - first) : first));
    const meant = entry
      ? undefined
      : schools.find(({ name }) => name.split(' ')[0]?.toLowerCase() === slug(part).split('-')[0])?.name;
    return { name: entry?.name ?? label, label, entry, level, key: 'school', meant };
  });
}

/** A path replaces the first school's technique of its rank. One that is not built in is written as `Its Name Path 2`. */
function trainingOn(catalogue: readonly CatalogueEntry[], sheet: Sheet, revision: number): SheetListing[] {
  const schools = schoolsOn(catalogue, sheet);
  const first = schools.find(({ entry }) => entry?.kind !== 'path');
  const replaced = schools.flatMap(({ entry, label, level }) => {
    if ((entry?.since ?? FIRST_CATALOGUE) > revision) return [];
    if (!entry) return /\bpath \d+$/i.test(label) ? level : [];
    const { kind, ranks, replaces } = entry;
    if (kind !== 'path' || !ranks) return [];
    if (/\d/.test(label) && ranks.includes(level)) return level;
    return replaces?.[first?.name ?? ''] ?? ranks.find((rank) => rank <= (first?.level ?? 0)) ?? ranks[0];
  });
  return schools.flatMap((school) => {
    if (school.entry?.kind !== 'technique')
      return school.entry ? { ...school, label: labelOf(school.entry) } : school;
    const isLearned = ({ kind, name, ranks: [rank = 0] = [] }: CatalogueEntry): boolean =>
      kind === 'technique' &&
      name === school.name &&
      rank <= school.level &&
      !(school === first && replaced.includes(rank));
    return catalogue
      .filter(isLearned)
      .map((entry) => ({ ...school, name: nameOf(entry), label: labelOf(entry), entry }));
  });
}

const pickableIn = weakMemo((catalogue: readonly CatalogueEntry[]) =>
  catalogue.filter(({ kind, needs }) => kind !== 'technique' && !needs),
);

/** By each name, and by each technique's own. Where two have one name, it is the first's. */
const indexOf = weakMemo((catalogue: readonly CatalogueEntry[]) => ({
  names: new Map(
    pickableIn(catalogue)
      .toReversed()
      .flatMap((entry) => bareNamesOf(entry).map((name) => [name, entry] as const)),
  ),
  titles: new Map(
    catalogue
      .toReversed()
      .flatMap((entry) => (entry.title ? [[withoutThe(bareName(entry.title)), entry] as const] : [])),
  ),
}));

/** The path, kata or advantage of just this name. */
export function entryNamed(catalogue: readonly CatalogueEntry[], name: string): CatalogueEntry | undefined {
  return indexOf(catalogue).names.get(bareName(name));
}

/** In order, so that two spellings with the same letters are alike. */
export function sortedLetters(word: string): string {
  return [...word].sort().join('');
}

/** The first of these names that a misspelt one is a letter or two from. */
export function nameMeant(written: string, known: readonly Named[]): string | undefined {
  const word = bareName(written);
  const isNear = (name: string): boolean => {
    const edits = distance(name, word);
    return edits <= 1 || (edits === 2 && (word.length > 7 || sortedLetters(name) === sortedLetters(word)));
  };
  return word.length > 3 ? known.find((each) => bareNamesOf(each).some(isNear))?.name : undefined;
}

/** The entry that `Luck 2`, `Phobia 1 (fire)` or `Sacred Weapon: Kakita Blade` means, and whether it was named by its technique. */
export function entryFor(
  catalogue: readonly CatalogueEntry[],
  written: string,
): { entry?: CatalogueEntry; isByTitle: boolean } {
  const { names, titles } = indexOf(catalogue);
  const parts = [written, ...written.split(/[([:,]| [-–] /)].map(bareName);
  const named = parts.map((part) => names.get(part)).find(Boolean);
  const titled = named ? undefined : parts.map((part) => titles.get(withoutThe(part))).find(Boolean);
  return { entry: named ?? titled, isByTitle: titled !== undefined };
}

export function listedAs(catalogue: readonly CatalogueEntry[], written: string, key?: string): SheetListing {
  const { entry, isByTitle } = entryFor(catalogue, written);
  if (entry && isByTitle)
    return { name: nameOf(entry), label: labelOf(entry), entry, level: entry.ranks?.[0] ?? 1, key };
  if (!entry) {
    const [whole, pickable] = [bareName(written), pickableIn(catalogue)];
    const meant =
      longestIn(
        written,
        pickable.map(({ name }) => name).filter((name) => name.includes('(')),
      ) ??
      nameMeant(written, pickable) ??
      pickable.find((each) => whole.length > 3 && bareNamesOf(each).some((name) => name.startsWith(whole)))
        ?.name;
    return { name: written, label: written, level: 1, key, meant };
  }
  const level = Number(/\d+/.exec(written)?.[0] ?? 1);
  return {
    name: nameOf(entry),
    label: entry.levels ? `${entry.name} ${level}` : labelOf(entry),
    entry,
    level,
    key,
  };
}

function withoutThe(name: string): string {
  return name.replace(/^the/, '');
}

function split(text: string): string[] {
  return slug(text.replace(/['’]s\b/g, '').replace(/our/gi, 'or'))
    .split('-')
    .filter((word) => !/^(?:of|the|by|\d+)$/.test(word));
}

const wordsIn = memo(split);

/** The name with the most words, all of which the text has. One of a single word must be all that the text starts with. */
function longestIn(written: string, names: readonly string[]): string | undefined {
  const [all, head] = [written, written.split(/[([:,]| [-–] /)[0] ?? ''].map((text) => split(text)) as [
    string[],
    string[],
  ];
  const fits = (words: string[]): boolean =>
    words.length > 1
      ? words.every((word) => all.includes(word))
      : `${words}` === `${head.filter((word) => !/^(?:rank|points?|pts)$/.test(word))}`;
  return names.filter((name) => fits(wordsIn(name))).sort((x, y) => wordsIn(y).length - wordsIn(x).length)[0];
}

/** For one with no entry. A variant that the catalogue has comes before a shorter name that has no bearing. */
export function hasNoBearing(
  names: readonly string[],
  { label, meant }: Pick<SheetListing, 'label' | 'meant'>,
): boolean {
  const found = longestIn(label, meant ? [...names, meant] : names);
  return found !== undefined && found !== meant;
}

function isGiven(
  { needs }: CatalogueEntry,
  sheet: Sheet,
  options: readonly string[],
  training: readonly SheetListing[],
): boolean {
  if (!needs || 'option' in needs) return needs !== undefined && options.includes(needs.option);
  const { key, from = 0, to = Number.POSITIVE_INFINITY, has, schools } = needs;
  if (training.some(({ entry }) => entry && schools?.includes(entry.name))) return true;
  const value: unknown = Reflect.get(sheet, key) ?? (has ? [] : 0);
  return typeof value === 'number' ? value >= from && value <= to : [value].flat().includes(has);
}

/** All that a sheet lists or has earned, each once. */
export function listedOn(
  catalogue: readonly CatalogueEntry[],
  sheet: Sheet,
  options: readonly string[],
  revision: number,
): SheetListing[] {
  const training = trainingOn(catalogue, sheet, revision);
  const schools = schoolsOn(catalogue, sheet);
  const all: SheetListing[] = [
    ...training,
    ...catalogue
      .filter((entry) => isGiven(entry, sheet, options, schools))
      .map((entry) => ({ name: entry.name, label: entry.name, entry, level: 1 })),
    ...(['kata', 'advantages', 'disadvantages'] as const).flatMap((key) =>
      [Reflect.get(sheet, key) ?? []].flat().map((written: string) => listedAs(catalogue, written, key)),
    ),
  ];
  return all.filter(({ entry }, at) => !entry || all.findIndex((each) => each.entry === entry) === at);
}
