import { memo } from '../common/memo.ts';
import { bareName, type CatalogueEntry, entryFor, nameMeant, schoolsOn } from '../game/effects/catalogue.ts';
import type { Game } from '../game/sheet.ts';
import { RULE_SETS } from '../rules/index.ts';
import { OTHER_SCHOOLS } from '../rules/l5r/names.ts';
import { IDLE_ADVANTAGES, IDLE_DISADVANTAGES } from '../rules/l5r/no-bearing.ts';
import { ARMORS, l5rGame } from '../rules/l5r/sheet.ts';
import { OTHER_SWORDSMAN_SCHOOLS } from '../rules/seventh-sea/names.ts';

// The names that the readers know, and where they stand in a text.

/** The fullest comes first. */
const FULLEST = RULE_SETS.toSorted((x, y) => y.catalogue.length - x.catalogue.length);
export const CATALOGUE = FULLEST.flatMap(({ catalogue }) => catalogue);

/** The kata or advantage that is meant, whatever detail follows its name. */
export function entryListed(written: string): CatalogueEntry | undefined {
  return entryFor(CATALOGUE, written).entry;
}

/** The school or path of the catalogue that some text names. */
export function schoolIn(text: string): CatalogueEntry | undefined {
  return schoolsOn(CATALOGUE, { name: '', school: text })[0]?.entry;
}

export interface KnownName {
  readonly name: string;
  /** But for a technique, this is the sheet's key that would list it. */
  readonly kind: 'school' | 'technique' | 'kata' | 'advantages' | 'disadvantages';
  /** One without it cannot change a duel, or is not built in. */
  readonly entry?: CatalogueEntry;
  /** A technique's. */
  readonly school?: string;
}

export interface Mention extends KnownName {
  readonly start: number;
  readonly end: number;
}

/** In a sentence, only its capital tells a short name from plain words. */
export function isPlainWords({ name, kind, start }: Mention, text: string): boolean {
  return !/\p{Lu}/u.test(text[start] ?? '') && (kind === 'technique' || name.split(' ').length < 4);
}

const WORD = /(?!(?:the|by|rank|points?|pts?|xp)\b(?!\p{L}))(?<!\p{L})\p{L}[\p{L}'’]*|[,;.\t]/giu;
const KINDS = { advantage: 'advantages', disadvantage: 'disadvantages', kata: 'kata' } as const;

function stem(word: string): string {
  const lower = word.toLowerCase();
  const plain = /[^a-z]/.test(lower) ? lower.normalize('NFD').replace(/[\p{M}'’]/gu, '') : lower;
  return plain === 'iai' ? 'iaijutsu' : plain.replace('our', 'or').replace(/s$/, '');
}

function namesOf(game: Game): KnownName[] {
  const entries = FULLEST.flatMap((rules) => (rules.game === game ? rules.catalogue : [])).filter(
    ({ needs }) => !needs,
  );
  const others = game === l5rGame ? OTHER_SCHOOLS : OTHER_SWORDSMAN_SCHOOLS.map((name) => [name]);
  const idle = game === l5rGame ? { advantages: IDLE_ADVANTAGES, disadvantages: IDLE_DISADVANTAGES } : {};
  return [
    ...entries.map(
      (entry): KnownName => ({ name: entry.name, kind: Reflect.get(KINDS, entry.kind) ?? 'school', entry }),
    ),
    ...others.map(([name = '']): KnownName => ({ name, kind: 'school' })),
    ...[...entries.map(({ name, title }) => [name, title]), ...others].flatMap(
      ([school, name], at): KnownName[] =>
        name?.includes(' ') ? [{ name, kind: 'technique', school, entry: entries[at] }] : [],
    ),
    ...(['advantages', 'disadvantages'] as const).flatMap((kind) =>
      (idle[kind] ?? []).flatMap((name) => [name, name.replace(/ \(.*/, '')]).map((name) => ({ name, kind })),
    ),
  ];
}

/** A choice in brackets may follow a comma or "of" too. */
function spellingsOf({ name, school, entry }: KnownName): string[] {
  const aliases = (!school && entry?.aliases) || [];
  return [name, name.replace(' (', ' of '), name.replace(' (', ', '), ...aliases];
}

/** By the stems of each name. The stems that a name starts with are there too, with no value. */
const dictionaryOf = memo((game: Game) => {
  const dictionary = new Map<string, KnownName | undefined>();
  for (const known of namesOf(game))
    for (const name of spellingsOf(known)) {
      let phrase = '';
      for (const word of name.match(WORD) ?? []) {
        phrase += ` ${stem(word)}`;
        dictionary.set(phrase, dictionary.get(phrase));
      }
      dictionary.set(phrase, dictionary.get(phrase) ?? known);
    }
  return dictionary;
});

/** Each name in a line, the longest where several start alike. Numbers, costs and brackets may stand within one. */
export function mentionsIn(text: string, game: Game = l5rGame): Mention[] {
  const [dictionary, words] = [dictionaryOf(game), [...text.matchAll(WORD)]];
  const mentions: Mention[] = [];
  for (const [at, { index: start }] of words.entries()) {
    if (start < (mentions.at(-1)?.end ?? 0)) continue;
    let [phrase, longest]: [string, Mention?] = [''];
    for (const { 0: word, index } of words.slice(at, at + 10)) {
      phrase += ` ${stem(word)}`;
      if (!dictionary.has(phrase)) break;
      const known = dictionary.get(phrase);
      // The Tessen is a school, but a tessen is a fan.
      const isWhole =
        phrase === ' tessen'
          ? text.endsWith('The ', start)
          : !known?.school || !text.slice(start, index).includes('(');
      if (known && isWhole) longest = { ...known, start, end: index + word.length };
    }
    if (longest) mentions.push(longest);
  }
  return mentions;
}

/** The school that a misspelt or loosely written one is. */
export function schoolMeant(written: string): string | undefined {
  const schools = [...dictionaryOf(l5rGame).values()].flatMap((each) =>
    each?.kind === 'school' ? each : [],
  );
  const ofFamily = `${written.replace(/ (?:duel|academy|dojo).*/i, '')} Bushi`;
  return (
    nameMeant(written, schools) ?? schools.find(({ name }) => bareName(name) === bareName(ofFamily))?.name
  );
}

const SUITS = `(${Object.keys(ARMORS).join('|').replace('-', '[ -]?')})\\b`;
const WORN = String.raw`(?: (?!weapon|ashigaru|riding|tatami)\p{L}+){0,2} armou?r\b`;
const SUIT = new RegExp(
  String.raw`\b${SUITS}(?:(?=${WORN})|(?<=bogu|tetsu.?do))|\b(?:armou?r(?: type| worn)?[\s:=(–—-]{1,3}|tn:?\s\d+ \()${SUITS}|^${SUITS}(?=\s(?:\+\d|\d+\s\d))`,
  'giu',
);

/** Each kind of armour that a line names, with what follows it. */
export function suitsIn(text: string): { suit: string; after: string }[] {
  return [...text.matchAll(SUIT)].map((found) => ({
    suit: `${found.slice(1).find(Boolean)}`.toLowerCase().replace(/^tetsu.*/, 'tetsu-do'),
    after: text.slice(found.index + found[0].length).replace(new RegExp(`^${WORN}`, 'iu'), ''),
  }));
}
