import { listed, quoted } from '../../common/words.ts';
import { checkSheet } from '../../game/check-sheet.ts';
import { abilityNamed, brings } from '../../rules/l5r-5e/abilities.ts';
import { DERIVED, DERIVED_KEYS, fifthGame, SKILLS } from '../../rules/l5r-5e/sheet.ts';
import type { CheckedDraft } from '../checks.ts';
import { asText, badSheet, type Draft, type DraftEntry, isBlank, numeric, valueIn } from '../draft.ts';
import { labelOf } from '../labels.ts';
import {
  FIFTH,
  isNumberKey,
  LIST_KEYS,
  MARTIAL,
  resistanceOf,
  SUITS,
  schoolNamed,
  techniqueNamed,
} from './labels.ts';

function tidied({ key, value }: DraftEntry): unknown {
  if (key === 'techniques') return [value].flat().map((name) => techniqueNamed(asText(name)));
  if (LIST_KEYS.includes(key)) return [value].flat().map(asText);
  if (typeof value !== 'string') return key === 'name' ? asText(value) : value;
  const word = value.trim().toLowerCase();
  if (key === 'school') return schoolNamed(value) || undefined;
  if (key === 'stance') return word;
  if (key === 'armor')
    return /^(?:none|no)$/.test(word)
      ? undefined
      : (resistanceOf([...word.matchAll(SUITS)][0]?.[1] ?? '') ?? numeric(value));
  return isNumberKey(key) || key === 'initiative' || key === 'renown'
    ? numeric(word.replace(/^(\d+) ?\/ ?\d+$/, '$1'))
    : value;
}

function sheetFrom(entries: readonly DraftEntry[]): Record<string, unknown> {
  const given = new Map<string, unknown>([['rules', FIFTH]]);
  for (const entry of entries.filter(({ key }) => key !== 'rules')) {
    const [{ key }, value, earlier] = [entry, tidied(entry), given.get(entry.key)];
    if (value === undefined) continue;
    if (earlier === undefined || LIST_KEYS.includes(key))
      given.set(
        key,
        LIST_KEYS.includes(key) ? [...new Set([earlier ?? [], value].flat())].slice(0, 40) : value,
      );
    else if (earlier !== value)
      throw badSheet(
        `${labelOf(key)} is given twice, as ${quoted(asText(earlier))} and as ${quoted(asText(value))}. Keep the right one.`,
      );
  }
  return Object.fromEntries(given);
}

/** What one entry says of other keys: a group's rank is each skill's, and a school may have its rank beside it. */
function spelledOut(entries: readonly DraftEntry[]): DraftEntry[] {
  const lacks = (key: string): boolean => valueIn(entries, key) === undefined;
  return entries.flatMap((entry) => {
    if (entry.key === MARTIAL) return SKILLS.filter(lacks).map((key) => ({ ...entry, key }));
    const rank = entry.key === 'school' && lacks('rank') && /\b\d\b/.exec(asText(entry.value));
    return rank ? [entry, { key: 'rank', value: Number(rank[0]), line: entry.line }] : entry;
  });
}

/** A sheet's own Endurance and the like stand, but where they are not what the rings give, a ring may have been misread. */
export function checkedAsFifth(draft: Draft): CheckedDraft {
  const entries = spelledOut(draft.entries.filter(({ value }) => !isBlank(value)));
  const { sheet: read, assumed } = checkSheet(fifthGame, sheetFrom(entries));
  const { techniques = [], ...rest } = read;
  const implied = brings({ ...rest }, []).map(({ name }) => name);
  const learned = techniques.filter((name) => !implied.includes(name));
  const sheet = learned.length ? { ...rest, techniques: learned } : rest;
  const printed = DERIVED_KEYS.filter((key) => valueIn(entries, key) !== undefined);
  const own = printed.filter((key) => sheet[key] !== DERIVED[key](sheet));
  const withNote = (entry: DraftEntry): DraftEntry => {
    const key = own.find((each) => each === entry.key);
    return key
      ? {
          ...entry,
          note: `${labelOf(key)} ${sheet[key]} is the sheet's own: its rings give ${DERIVED[key](sheet)}.`,
        }
      : entry;
  };
  const known = [...implied, ...learned];
  const unused = (draft.finds ?? []).filter(
    ({ key, label }, at, all) =>
      all.findIndex((each) => each.label === label) === at &&
      !(key === 'techniques' && known.includes(abilityNamed(label)?.name ?? '')),
  );
  const agrees = printed.length > 0 && !own.length;
  return {
    entries: entries.map(withNote),
    sheet,
    assumed,
    unused,
    ...(agrees && {
      agreement: `The sheet's own ${listed(printed.map(labelOf))} ${printed.length > 1 ? 'agree' : 'agrees'} with its rings.`,
    }),
  };
}
