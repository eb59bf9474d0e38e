import { quoted, slug } from '../common/words.ts';
import { insightRank } from '../rules/l5r/insight.ts';
import { l5rGame } from '../rules/l5r/sheet.ts';
import { bonusesIn } from './bonuses.ts';
import { isRecord } from './documents.ts';
import {
  asText,
  badSheet,
  type Draft,
  type DraftEntry,
  type Find,
  isBlank,
  refuseCrowds,
  valueIn,
} from './draft.ts';
import { effectEntries } from './effects.ts';
import { fifthDraft, isFifthSheet } from './fifth/native.ts';
import { findsIn } from './finds.ts';
import {
  emphasesIn,
  keyOf,
  NUMBER_KEYS,
  nearKey,
  SKILL_KEYS,
  squashed,
  TRAIT_KEYS,
  words,
} from './labels.ts';
import { scoresIn } from './stat-block/index.ts';

const GROUPS = words(`traits attributes stats statistics rings skills knacks abilities combat status condition
  points equipment gear character sheet info details basics identity bugei`);
const OWN_VALUE = words('rank ranks value level score ring name type');
const DEEPEST = 5;
const RANK_AND_DETAIL = /^\s*(\d+)\s*[([]([^\d]{1,80})[)\]]\s*$/;

/** Labels that mean something else inside one key's group. */
const INNER_KEYS: Readonly<Record<string, string>> = {
  'void.points': 'void-points',
  'void.current': 'void-points',
  'void-points.current': 'void-points',
  'wounds.taken': 'wounds',
  'wounds.current': 'wounds',
  'wounds.flesh': 'flesh-wounds',
  'wounds.dramatic': 'dramatic-wounds',
  'school.rank': 'school-rank',
  'insight.rank': 'rank',
  'insight.points': 'insight',
  'armor.bonus': 'armor',
  'armor.tn': 'armor',
  'katana.damage': 'katana',
  'katana.dr': 'katana',
};

interface Found {
  readonly entries: DraftEntry[];
  readonly ignored: string[];
  readonly notes: string[];
  readonly finds: Find[];
}

function passOver(label: string, value: unknown, found: Found): void {
  found.ignored.push(label);
  const text = `${label}: ${asText(value).slice(0, 2000)}`;
  found.finds.push(...findsIn(text, l5rGame, true), ...bonusesIn(text));
}

/** A label's key, leaving aside what follows in brackets. A near miss is refused rather than guessed. */
export function strictKey(label: string): string | undefined {
  const bare = label.replace(/[([].*/s, '');
  const key = keyOf(label) ?? keyOf(bare);
  const near = key ? undefined : nearKey(bare);
  if (!near) return key;
  throw badSheet(`${quoted(label)} is not a key of a sheet. Did you mean ${near}?`);
}

function takeBonuses(value: unknown, found: Found): void {
  const pairs = [value].flat().flatMap((item): [string, unknown][] => {
    if (isRecord(item)) return Object.entries(item);
    return asText(item)
      .split(/[,;]/)
      .map((part) => [part.trim().replace(/\P{L}.*/su, '') || part, part.replace(/^[\s\p{L}:]+/u, '')]);
  });
  for (const [roll, bonus] of pairs) {
    const key = keyOf(`${roll} bonus`);
    if (!key?.startsWith('bonuses.')) {
      throw badSheet(
        `There is no roll named ${quoted(roll)}. A bonus is to assess, focus, strike, attack or damage, as in strike: +1k1+2.`,
      );
    }
    found.entries.push({ key, value: bonus });
  }
}

/** `air: {rank: 3, reflexes: 4}`, `iaijutsu: {rank: 4, emphases: [focus]}` and the like. */
function takeParts(key: string, parts: Readonly<Record<string, unknown>>, found: Found, depth: number): void {
  for (const [label, value] of Object.entries(parts)) {
    const [word, own] = [squashed(label), keyOf(label)];
    const inner = INNER_KEYS[`${key}.${word}`] ?? (OWN_VALUE.includes(word) ? key : undefined);
    const governing = SKILL_KEYS.includes(key) && TRAIT_KEYS.includes(own ?? '');
    if (inner && !(key === 'katana' && word === 'name')) found.entries.push({ key: inner, value });
    else if (own === 'emphases' && key === 'kenjutsu') found.entries.push(...emphasesIn(asText(value), key));
    else if (governing || (own === 'emphases' && key !== 'iaijutsu')) found.ignored.push(`${key} ${label}`);
    else take(label, value, found, depth + 1);
  }
}

/** The members of a group such as `skills`: a mapping, a list, or a line as in a stat block. */
function takeGroup(group: unknown, found: Found, depth: number): void {
  for (const item of [group].flat()) {
    if (typeof item === 'string') {
      found.entries.push(...scoresIn(item.slice(0, 2000)));
      found.finds.push(...findsIn(item.slice(0, 2000), l5rGame), ...bonusesIn(item.slice(0, 2000)));
    } else if (isRecord(item) && Array.isArray(group) && typeof (item.name ?? item.skill) === 'string') {
      const { name, skill, ...parts } = item;
      take(String(name ?? skill), parts, found, depth + 1);
    } else if (isRecord(item)) {
      for (const [label, value] of Object.entries(item)) take(label, value, found, depth + 1);
    }
  }
}

/** Inside a group, an unknown label may head knacks (`athlete: {footwork: 2}`) or be a skill with its own rank. */
function holdsSkills(value: unknown): boolean {
  return isRecord(value) && Object.keys(value).some((label) => SKILL_KEYS.includes(keyOf(label) ?? ''));
}

function take(label: string, value: unknown, found: Found, depth: number): void {
  if (isBlank(value) || label === '$schema') return;
  // Only a plain yes, since a table of wound levels has a "dead" too.
  if (squashed(label) === 'dead' && value === true) {
    found.entries.push({ key: 'dead', value });
    return;
  }
  const onEffects = keyOf(label) ? undefined : effectEntries(label, value);
  if (onEffects) {
    found.entries.push(...onEffects.entries);
    found.notes.push(...onEffects.notes);
    return;
  }
  const grouped =
    GROUPS.includes(squashed(label)) &&
    (typeof value === 'object' || (!keyOf(label) && /\p{L}/u.test(String(value))));
  const key = grouped ? undefined : strictKey(label);
  if (depth > DEEPEST) found.ignored.push(label);
  else if (grouped || (!key && depth > 0 && holdsSkills(value))) takeGroup(value, found, depth);
  else if (!key) passOver(label, value, found);
  else if (key === 'bonuses') takeBonuses(value, found);
  else {
    const [, rank, detail = ''] =
      (SKILL_KEYS.includes(key) && typeof value === 'string' && RANK_AND_DETAIL.exec(value)) || [];
    found.entries.push(...emphasesIn(`${label} ${detail}`, key));
    if (isRecord(value) && key !== 'name') takeParts(key, value, found, depth);
    else found.entries.push({ key, value: rank ?? value });
  }
}

function checkedByInsight(entry: DraftEntry, _: number, all: readonly DraftEntry[]): DraftEntry {
  const insight = entry.key === 'rank' && !isBlank(entry.value) && Number(valueIn(all, 'insight'));
  if (!insight || insight <= 10 || insightRank(insight) === Number(entry.value)) return entry;
  const doubt = `Rank ${entry.value} was taken, though Insight ${insight} gives ${insightRank(insight)}.`;
  return { ...entry, doubt };
}

/** One duelist's labels and values, from a mapping or a row of a roster. */
export function nativeDraft(pairs: readonly (readonly [string, unknown])[]): Draft {
  const found: Found = { entries: [], ignored: [], notes: [], finds: [] };
  const career = pairs.find(([label, value]) => label === 'career' && isRecord(value) && 'ledger' in value);
  if (isFifthSheet(pairs)) return { ...fifthDraft(pairs), career: career?.[1] };
  for (const pair of pairs) if (pair !== career) take(...pair, found, 0);
  return { ...found, entries: found.entries.map(checkedByInsight), career: career?.[1] };
}

/** Another's career may speak of a duelist too. */
function names(line: string, name: string): boolean {
  return line.includes(name) && !/^[\s-]*(?:title|id):/.test(line);
}

/** Points each value to the first line that has its key, from the duelist's name up to the next one's. */
export function withLines(drafts: readonly Draft[], lines: readonly string[]): Draft[] {
  let from = 0;
  const starts = drafts.map(({ entries }) => {
    const name = asText(valueIn(entries, 'name'));
    while (drafts.length > 1 && from < lines.length && !names(lines[from] ?? '', name)) from++;
    return from++;
  });
  return drafts.map((draft, at) => {
    const found = new Map<string, number>();
    for (const [index, line] of lines.slice(starts[at], starts[at + 1]).entries())
      for (const [, label = ''] of line.slice(0, 300).matchAll(/(\p{L}[\p{L} _-]{0,30})["']?:/gu)) {
        const key = keyOf(label) ?? slug(label);
        if (!found.has(key)) found.set(key, (starts[at] ?? 0) + index + 1);
      }
    return { ...draft, entries: draft.entries.map((entry) => ({ line: found.get(entry.key), ...entry })) };
  });
}

function isSheet(value: Readonly<Record<string, unknown>>): boolean {
  return Object.entries(value).some(([label, inner]) => {
    const key = keyOf(label) ?? '';
    if (NUMBER_KEYS.includes(key) || (key === 'name' && !isRecord(inner))) return true;
    return ['traits', 'rings', 'stats', 'attributes'].includes(squashed(label));
  });
}

/** The sheets in a document: itself, its list, a list under any key, or a mapping from names to sheets. */
export function sheetsIn(value: unknown, depth: number = 0): Readonly<Record<string, unknown>>[] {
  if (depth > DEEPEST) return [];
  if (Array.isArray(value)) {
    refuseCrowds(value.length);
    const stray = value.findIndex((item) => !isBlank(item) && typeof item !== 'object');
    if (stray >= 0 && value.some(isRecord)) {
      throw badSheet(`Item ${stray + 1} of the list, ${quoted(String(value[stray]))}, is not a sheet.`);
    }
    return value.flatMap((item) => sheetsIn(item, depth + 1));
  }
  if (!isRecord(value)) return [];
  const labels = Object.keys(value);
  const roster = labels.find((label) => /^(?:duell?ists|characters|roster|sheets|entrants)$/i.test(label));
  if (!roster && isSheet(value)) return [value];
  const rules = labels.find((label) => keyOf(label) === 'rules');
  return (roster ? [roster] : labels).flatMap((label) =>
    sheetsIn(value[label], depth + 1).map((sheet) => {
      const lacks = (key: string): boolean => !Object.keys(sheet).some((own) => keyOf(own) === key);
      const named = isRecord(value[label]) && sheet === value[label] && lacks('name');
      return {
        ...(named && { name: label }),
        ...(rules && lacks('rules') && { rules: value[rules] }),
        ...sheet,
      };
    }),
  );
}
