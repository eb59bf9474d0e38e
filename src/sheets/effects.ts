import { distance } from 'fastest-levenshtein';
import { parse } from 'yaml';
import { listed, quoted, slug } from '../common/words.ts';
import { entryNamed } from '../game/effects/catalogue.ts';
import { EFFECT_KEYS } from '../game/effects/house-schema.ts';
import { SKILLS } from '../rules/l5r/sheet.ts';
import { isRecord } from './documents.ts';
import { asText, badSheet, type DraftEntry, isBlank, numeric } from './draft.ts';
import { CATALOGUE } from './known.ts';
import { SIDE_RANKS, squashed, words } from './labels.ts';
import { isNone, kataEntries, named, namesIn, withRanks } from './perks.ts';

// What a sheet says of its advantages, kata, Honor and house effects, in the forms that people write them.

const KEYS: Readonly<Record<string, string>> = {
  advantages: 'advantage adv merits',
  disadvantages: 'disadvantage disadv flaws',
  kata: 'katas',
  effects: 'effect houseeffects',
  holds: '',
  honor: 'honour honorrank honourrank',
  glory: 'gloryrank',
  'uses-left': '',
  'school-skills': '',
  ...Object.fromEntries(SIDE_RANKS.map(({ key }) => [key, `${key}rank`])),
};

/** What a label and its value come to, if they are about effects. What cannot be read is said in a note. */
export function effectEntries(
  label: string,
  value: unknown,
): { entries: DraftEntry[]; notes: string[] } | undefined {
  const word = squashed(label);
  const key = Object.keys(KEYS).find(
    (each) => word !== '' && [squashed(each), ...(KEYS[each]?.split(' ') ?? [])].includes(word),
  );
  if (!key) return ownLabel(label, value);
  if (key === 'kata') return { entries: kataEntries(namesIn(value)), notes: [] };
  if (key.endsWith('advantages') && namesIn(value).length <= 40)
    return { entries: withRanks(key, namesIn(value)), notes: [] };
  const read = readAs(key, value);
  if (read !== undefined) return { entries: [{ key, value: read }], notes: [] };
  if (isNone(value)) return { entries: [], notes: [] };
  const advice = ADVICE[key] ?? 'Give a whole number from 0 to 10.';
  return { entries: [], notes: [`${label} is ${quoted(asText(value))}, which was not read. ${advice}`] };
}

const ADVICE: Readonly<Record<string, string>> = {
  advantages: 'List at most 40 names.',
  disadvantages: 'List at most 40 names.',
  holds: 'List at most 40 names.',
  effects: 'Write each as in { name: Slippery, add: +5, to: armor-tn }.',
  honor: 'Give a number from 0 to 10, such as 6.5.',
  glory: 'Give a number from 0 to 10, such as 2.5.',
  'uses-left': 'Write it as in { Luck: 1 }.',
  'school-skills': `Name ${listed(SKILLS, 'or')}.`,
};

/** `luck: 2` or `prodigy: yes`. */
function ownLabel(label: string, value: unknown): ReturnType<typeof effectEntries> {
  const near = ['advantages', 'disadvantages'].find((key) => distance(key, squashed(label)) <= 2);
  if (near) throw badSheet(`${quoted(label)} is not a key of a sheet. Did you mean ${near}?`);
  const entry = entryNamed(CATALOGUE, label.replace(/\s*[([].*/s, '')) ?? entryNamed(CATALOGUE, label);
  if ((entry?.kind !== 'advantage' && entry?.kind !== 'disadvantage') || typeof value === 'object')
    return undefined;
  return { entries: [{ key: `${entry.kind}s`, value: named(label, value) }], notes: [] };
}

function readAs(key: string, value: unknown): unknown {
  const within = (number: unknown): unknown =>
    typeof number === 'number' && number >= 0 && number <= 10 ? number : undefined;
  const own = isRecord(value) ? (value.rank ?? value.value) : value;
  if (key === 'honor' || key === 'glory')
    return within(
      typeof own === 'string' && /^\s*\d+[.,]?\d*\s*$/.test(own) ? Number(own.replace(',', '.')) : own,
    );
  if (key === 'effects') return houseEffectsIn(value);
  if (key === 'uses-left') {
    const left =
      typeof value === 'string'
        ? Object.fromEntries(namesIn(value).map((each) => /^(.*?)[ :]+(\d+)$/.exec(each)?.slice(1) ?? [each]))
        : value;
    return isRecord(left)
      ? Object.fromEntries(Object.entries(left).map(([name, uses]) => [name, numeric(uses)]))
      : undefined;
  }
  if (SIDE_RANKS.some((rank) => rank.key === key))
    return Number.isInteger(numeric(own)) ? within(numeric(own)) : undefined;
  const names = namesIn(value);
  if (key === 'school-skills')
    return SKILLS.filter((skill) => names.some((name) => slug(name).includes(skill)));
  return names.length && names.length <= 40 ? names : undefined;
}

/** A cell of a roster holds them as YAML. */
function houseEffectsIn(value: unknown): unknown[] | undefined {
  const given = typeof value === 'string' && /^\s*[[{]/.test(value) ? cell(value) : value;
  const isByName = isRecord(given) && !('name' in given) && Object.values(given).every(isRecord);
  const effects = isByName
    ? Object.entries(given).map(([name, effect]) => ({ name, ...Object(effect) }))
    : [given].flat();
  return effects.some(isRecord)
    ? effects.map((effect) => (isRecord(effect) ? tidied(effect) : effect))
    : undefined;
}

function cell(text: string): unknown {
  try {
    return parse(text.startsWith('{') ? `[${text}]` : text, { maxAliasCount: 0 });
  } catch {
    throw badSheet(`The effects ${quoted(text)} cannot be read. ${ADVICE.effects}`);
  }
}

const WORD_KEYS = words('to reroll before when unless keep extra does stat per after by');

/** `To: Armour TN` is `to: armor-tn`. */
function tidied(effect: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const word = (text: unknown): unknown =>
    typeof text === 'string'
      ? slug(text)
          .replace('armour', 'armor')
          .replace('honour', 'honor')
          .replace(/^foe-s-/, 'foe-')
          .replace(/assessment$/, 'assess')
      : text;
  const inWords = (given: unknown): unknown => {
    const all = typeof given === 'string' ? given.split(/,| and /) : given;
    return Array.isArray(all) ? (all.length === 1 ? word(all[0]) : all.map(word)) : all;
  };
  const entries: [string, unknown][] = [];
  for (const [label, given] of Object.entries(effect)) {
    const last = entries.at(-1);
    // Between braces YAML takes what follows a comma as a key of its own, as in `to: strike, damage`.
    if (given === null && last && !EFFECT_KEYS.includes(slug(label))) last[1] = `${last[1]}, ${label}`;
    else if (!isBlank(given)) entries.push([label, given]);
  }
  return Object.fromEntries(
    entries.map(([label, given]) => {
      const key = slug(label);
      return [
        key,
        WORD_KEYS.includes(key) ? inWords(given) : key === 'name' ? asText(given) : numeric(given),
      ];
    }),
  );
}
