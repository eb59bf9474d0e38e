import { quoted } from '../../common/words.ts';
import { bareName, nameMeant } from '../../game/effects/catalogue.ts';
import { ABILITIES } from '../../rules/l5r-5e/abilities.ts';
import { isRecord } from '../documents.ts';
import { asText, badSheet, type Draft, type DraftEntry, type Find, isBlank } from '../draft.ts';
import { squashed } from '../labels.ts';
import { FIFTH, fifthKey, isFifth, isNumberKey, LIST_KEYS, NUMBER_LABELS, namesFifth } from './labels.ts';

type Pairs = readonly (readonly [string, unknown])[];

const DEEPEST = 4;
const ROLL_AND_KEEP = /^(?:(?:house)?effects?|bonus(?:es)?|katana|holds)$/;
/** One of these stands for the whole, as in `strife: {value: 2, max: 8}`. */
const OWN_VALUE = ['value', 'current', 'rank', 'name'];

/** Every label with a value, at whatever depth. A list of skills is read as `Melee 2`. */
function flattened(pairs: Pairs, depth: number = 0): Pairs {
  return pairs.flatMap(([label, value]): Pairs => {
    const key = fifthKey(label);
    if (isBlank(value) || label === '$schema' || label === 'career' || depth > DEEPEST) return [];
    if (isRecord(value) && key !== 'uses-left' && !ROLL_AND_KEEP.test(squashed(label))) {
      if (key && LIST_KEYS.includes(key)) return [[label, Object.values(value).flat()]];
      const own = key && OWN_VALUE.findLast((each) => each in value);
      const rest = Object.entries(value).filter(([inner]) => inner !== own && inner !== 'max');
      return [...(own ? [[label, value[own]] as const] : []), ...flattened(rest, depth + 1)];
    }
    if (key || !/^(?:skills|rings)$/.test(squashed(label))) return [[label, value]];
    const items = [value].flat().flatMap((item) => (typeof item === 'string' ? item.split(/[,;]/) : [item]));
    return flattened(
      items.flatMap((item): Pairs => {
        if (isRecord(item))
          return 'name' in item ? [[asText(item.name), item.rank ?? item.value]] : Object.entries(item);
        const [, name = asText(item), rank = 1] =
          /^(.*?)[\s:]*(\d+)\s*$/.exec(asText(item).slice(0, 200)) ?? [];
        return [[name.trim(), rank]];
      }),
      depth + 1,
    );
  });
}

export function isFifthSheet(pairs: Pairs): boolean {
  const all = flattened(pairs);
  const [, rules] = all.find(([label]) => fifthKey(label) === 'rules') ?? [];
  if (rules !== undefined && !/^(?:l5r|legendofthe(?:five|5)rings)$/.test(squashed(asText(rules))))
    return namesFifth(asText(rules));
  return isFifth((labels) =>
    all.some(([label]) => new RegExp(`^(?:${labels})\\W?$`, 'i').test(label.replace(/[_-]/g, ' '))),
  );
}

export function techniquesIn(text: string, line?: number): Find[] {
  const written = bareName(text.slice(0, 3000));
  return ABILITIES.filter(({ name, aliases = [] }) =>
    [name, ...aliases].some((each) => written.includes(bareName(each))),
  ).map(({ name }) => ({ key: 'techniques', label: name, value: [name], line }));
}

function namesIn(value: unknown): unknown[] {
  return [value].flat().flatMap((item) => {
    if (isRecord(item)) return item.name ?? Object.entries(item).map((entry) => entry.map(asText).join(': '));
    return asText(item)
      .split(/[,;](?![^(]*\))/)
      .flatMap((name) => (/^\s*(?:none)?\s*$/i.test(name) ? [] : name.trim()));
  });
}

/** A near miss is refused rather than guessed. */
export function strictFifthKey(label: string): string | undefined {
  const key = fifthKey(label) ?? fifthKey(label.replace(/\(.*/s, ''));
  const near = key
    ? undefined
    : nameMeant(
        label,
        [...NUMBER_LABELS, ...LIST_KEYS, 'school', 'armor']
          .filter(({ length }) => length > 4)
          .map((name) => ({ name })),
      );
  if (near) throw badSheet(`${quoted(label)} is not a key of a sheet. Did you mean ${near}?`);
  return key;
}

export function fifthDraft(pairs: Pairs): Draft {
  const [entries, ignored, finds]: [DraftEntry[], string[], Find[]] = [[], [], []];
  for (const [label, value] of flattened(pairs)) {
    if (ROLL_AND_KEEP.test(squashed(label)))
      throw badSheet(
        `${quoted(label)} is in roll-and-keep terms, which the fifth edition does not have. Take it off the sheet.`,
      );
    const key = strictFifthKey(label);
    if (key)
      entries.push({ key, value: LIST_KEYS.includes(key) && !isNumberKey(key) ? namesIn(value) : value });
    else {
      ignored.push(label);
      finds.push(...techniquesIn(`${label} ${asText(value)}`));
    }
  }
  return { entries, ignored, finds, notes: [], rules: FIFTH };
}
