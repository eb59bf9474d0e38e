import * as z from 'zod/mini';
import { capitalised, plain, quoted, signed, slug } from '../common/words.ts';
import { checkSheet } from '../game/check-sheet.ts';
import { type CompletedSheet, type Game, type Sheet, woundStats } from '../game/sheet.ts';
import { rulesNamed } from '../rules/index.ts';
import { insightRank } from '../rules/l5r/insight.ts';
import { l5rGame, RINGS } from '../rules/l5r/sheet.ts';
import { fifthGame } from '../rules/l5r-5e/sheet.ts';
import { seventhSeaGame } from '../rules/seventh-sea/sheet.ts';
import { withBonuses } from './bonuses.ts';
import { type CheckedDraft, checked } from './checks.ts';
import {
  asText,
  badSheet,
  type Draft,
  type DraftEntry,
  eachDuelist,
  type Find,
  isBlank,
  nameIn,
  numeric,
  someOf,
} from './draft.ts';
import { FIFTH } from './fifth/labels.ts';
import { checkedAsFifth } from './fifth/reading.ts';
import { unusedNote } from './finds.ts';
import { refuseOtherEditions } from './foreign.ts';
import { labelOf, NUMBER_KEYS, squashed, TRAIT_KEYS } from './labels.ts';
import { withBlade } from './perks.ts';
import { masteryLevel, schoolEntries, withoutAsides } from './schools.ts';

export interface Reading {
  readonly sheet: Sheet;
  readonly game: Game;
  /** A phrase for each value that the source did not give. */
  readonly assumed: readonly string[];
  /** Whole sentences on what was ignored, read as a misspelling, or uncertain. */
  readonly notes: readonly string[];
  /** The line that each value came from, by its key, where the file has lines to speak of. */
  readonly sources?: Readonly<Record<string, SourceQuote>>;
  /** Why a value should be checked, by its key. Each is among the notes too. */
  readonly doubts?: Readonly<Record<string, string>>;
  /** What stands in the file, could bear on a duel, and is not on the sheet. One of the notes names them all. */
  readonly unused?: readonly (Find & { readonly source?: SourceQuote })[];
  /** A sentence, if the file prints figures of its own and each follows from the sheet. */
  readonly agreement?: string;
  /** Whether the source says how hurt the duelist is, if only to say not at all. */
  readonly givesWounds?: boolean;
  /** The ledger that the app exports with a sheet, unchecked. No duel reads it. */
  readonly career?: unknown;
}

export interface SourceQuote {
  readonly line: number;
  readonly text: string;
}

const LIST_KEYS: readonly string[] = ['weapons', 'emphases', 'advantages', 'disadvantages'];
/** For a key that a sheet may lack, the one that its value is then taken from. */
const STAND_INS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    Object.entries(RINGS).flatMap(([ring, traits]) => traits.map((trait) => [trait, ring])),
  ),
  rank: 'insight',
  'void-points': 'void-points-spent',
};

function tidied(key: string, value: unknown): unknown {
  if (typeof value === 'number' && key.startsWith('bonuses.')) return signed(value);
  if (typeof value === 'number' && ['name', 'clan', 'school'].includes(key)) return String(value);
  if (Array.isArray(value) && key === 'school' && value.every((item) => typeof item === 'string'))
    return value.join(', ');
  if (Array.isArray(value) && key === 'emphases') return value.flatMap((item) => tidied(key, item));
  if (value === false && key === 'armor') return undefined;
  if (typeof value !== 'string') return value;
  const word = value.normalize('NFKC').trim().toLowerCase().replace(/\.$/, '');
  if (/^(?:none|no|n\/a)$/.test(word) && key !== 'name' && key !== 'clan' && key !== 'school')
    return undefined;
  if (key === 'emphases') return word.match(/\p{L}+/gu)?.filter((each) => each !== 'and');
  if (key === 'weapons') return value.split(/[,;]/).filter((weapon) => weapon.trim());
  if (key === 'armor') return numeric(word.replace(/ armou?r$/, ''));
  if (key === 'kind') return word;
  if (key === 'honor' && /^\d+(?:\.\d+)?$/.test(word)) return Number(word);
  if (key === 'school' && /\+ ?\d|\(\d \p{L}/u.test(value)) return withoutAsides(value.slice(0, 200)).trim();
  if (key === 'void-points') return numeric(word.replace(/^(\d+) ?\/ ?\d+$/, '$1'));
  if (key === 'mastery') return masteryLevel(word) ?? numeric(value);
  return NUMBER_KEYS.includes(key) ? numeric(value) : value;
}

function shown(value: unknown): string {
  return typeof value === 'number' ? String(value) : quoted(asText(value));
}

function put(given: Map<string, unknown>, entries: readonly DraftEntry[]): void {
  for (const [key, value] of entries.map(({ key, value }) => [key, tidied(key, value)] as const)) {
    if (isBlank(value) || key === 'rules') continue;
    const earlier = given.get(key);
    if (earlier === undefined || earlier === value) given.set(key, value);
    else if (LIST_KEYS.includes(key)) given.set(key, [...new Set([earlier, value].flat())].slice(0, 40));
    else if (key === 'uses-left') given.set(key, Object.assign({}, value, earlier));
    else {
      const values = `${shown(earlier)} and as ${shown(value)}`;
      throw badSheet(`${labelOf(key)} is given twice, as ${values}. Keep the right one.`);
    }
  }
}

/** A rank may hide in the school's name, or follow from Insight. */
function fillRank(given: Map<string, unknown>): string[] {
  const [school, insight] = [given.get('school'), given.get('insight')];
  const ranked = (): boolean => ['rank', 'school-rank', 'mastery'].some((key) => given.has(key));
  if (typeof school === 'string' && !ranked()) {
    given.delete('school');
    put(given, schoolEntries(school));
  }
  if (typeof insight !== 'number') return [];
  if (insight <= 10) given.delete('insight');
  if (given.has('rank')) return [];
  given.set('rank', insight <= 10 ? insight : insightRank(insight));
  return [`Rank ${given.get('rank')} (from Insight ${insight})`];
}

function fillVoidPoints(given: Map<string, unknown>): string[] {
  const [ring, spent] = [given.get('void'), given.get('void-points-spent')];
  if (typeof ring !== 'number' || typeof spent !== 'number' || given.has('void-points')) return [];
  given.set('void-points', Math.max(0, ring - spent));
  return [`Void points ${given.get('void-points')} (the Void ring less ${spent} spent)`];
}

function hasKey(game: Game, key: string): boolean {
  return game.written instanceof z.ZodMiniObject && key.replace(/\..*/, '') in game.written.shape;
}

function gameOf(keys: readonly string[], named: string): { game: Game; rules?: string } {
  const sevenths = keys.includes('brawn') || keys.includes('panache');
  const editionless = /^(?:l5r|legendofthe(?:five|5)rings)$/.test(squashed(named));
  const set = named && !editionless ? rulesNamed(named) : undefined;
  const game: Game | undefined = editionless ? l5rGame : set?.game;
  if (sevenths && game && game !== seventhSeaGame) {
    throw badSheet(
      `The rules are ${quoted(named)}, but Brawn and Panache belong to 7th Sea. Correct the rules or the Traits.`,
    );
  }
  if (game) return { game, rules: set?.id };
  const traits = keys.filter((key) => TRAIT_KEYS.includes(key));
  if (!traits.length) {
    throw badSheet(
      'The sheet has no Traits. Give Brawn, Finesse, Wits, Resolve and Panache for 7th Sea, or Earth, Water, Fire, Air and Void for L5R.',
    );
  }
  return sevenths || traits.every((key) => hasKey(seventhSeaGame, key))
    ? { game: seventhSeaGame, rules: '7th-sea' }
    : { game: l5rGame };
}

const LONGEST_EXCERPT = 120;

/** Of a long line, the part about the value's label. */
function sourceOf(
  lines: readonly string[],
  { line, key }: Pick<DraftEntry, 'line' | 'key'>,
): SourceQuote | undefined {
  if (!line) return undefined;
  const text = (lines[line - 1] ?? '').slice(0, 3000).trim();
  const place = [key, key.slice(0, 3)]
    .map((label) => text.toLowerCase().indexOf(label))
    .find((at) => at >= 0);
  const from = text.length > LONGEST_EXCERPT ? Math.max(0, (place ?? 0) - LONGEST_EXCERPT / 3) : 0;
  const to = from + LONGEST_EXCERPT;
  return { line, text: plain(`${from ? '…' : ''}${text.slice(from, to)}${to < text.length ? '…' : ''}`) };
}

/** Where each of a sheet's values came from, and what is in doubt about it. */
function traced(
  sheet: Sheet,
  entries: readonly DraftEntry[],
  lines: readonly string[],
): Pick<Reading, 'sources' | 'doubts'> {
  const [sources, doubts]: [Record<string, SourceQuote>, Record<string, string>] = [{}, {}];
  const doubted = entries.flatMap(({ key, doubt }) => (doubt && !(key in RINGS) ? key : []));
  for (const key of new Set([...Object.keys(sheet), ...doubted])) {
    const own = [key, STAND_INS[key]].flatMap((wanted) => entries.filter((each) => each.key === wanted));
    const best = own.find((each) => each.line && !isBlank(each.value)) ?? own[0];
    const source = best && sourceOf(lines, best);
    const doubt = own
      .flatMap((each) => ([key, own[0]?.key].includes(each.key) && each.doubt) || [])
      .join(' ');
    if (source) sources[key] = source;
    if (doubt) doubts[key] = doubt;
  }
  return { sources, doubts };
}

function completed(game: Game, rules: string | undefined, entries: readonly DraftEntry[]): CompletedSheet {
  const given = new Map<string, unknown>();
  put(given, entries);
  const derived = [...fillRank(given), ...fillVoidPoints(given)];
  const own = [...given].filter(([key]) => hasKey(game, key));
  const bonuses = own.flatMap(([key, value]) =>
    key.startsWith('bonuses.') ? [[key.slice('bonuses.'.length), value]] : [],
  );
  const { sheet, assumed } = checkSheet(game, {
    ...Object.fromEntries(own.filter(([key]) => !key.startsWith('bonuses.'))),
    ...(rules && { rules }),
    ...(bonuses.length && { bonuses: Object.fromEntries(bonuses) }),
  });
  return { sheet, assumed: [...assumed, ...derived] };
}

function checkedAsRollAndKeep(
  given: Draft,
): CheckedDraft & { game: Game; strays: string[]; keys: string[]; draft: Draft } {
  const draft = withBonuses(given);
  const written = withBlade(draft.entries.filter(({ value }) => !isBlank(value)));
  const keys = written.map(({ key }) => key);
  const said = written.flatMap(({ key, value }) => (key === 'rules' ? [value].flat() : []));
  const named = [...new Set(said.map(asText))].join(' ');
  refuseOtherEditions([...keys, ...draft.ignored, ''].join(': 1\n'), named);
  const { game, rules = draft.rules } = gameOf(keys, named);
  const usable = ({ key }: DraftEntry): boolean =>
    hasKey(game, key) || Object.keys(STAND_INS).some((own) => STAND_INS[own] === key && hasKey(game, own));

  const read = [...written, ...draft.entries.filter(({ value }) => isBlank(value))].filter(usable);
  const own = { ...draft, finds: draft.finds?.filter(usable) };
  const strays = written.flatMap((entry) => (usable(entry) ? [] : labelOf(entry.key)));
  return { ...checked(own, game, read, (each) => completed(game, rules, each)), game, strays, keys, draft };
}

/** Checks a draft as a sheet of whichever game it belongs to. `lines` are those of its file. */
export function readingOf(given: Draft, lines: readonly string[]): Reading {
  const { entries, sheet, assumed, unused, agreement, game, strays, keys, draft } =
    given.rules === FIFTH
      ? {
          ...checkedAsFifth(given),
          game: fifthGame,
          strays: [],
          keys: given.entries.flatMap(({ key, value }) => (isBlank(value) ? [] : key)),
          draft: given,
        }
      : checkedAsRollAndKeep(given);
  const ignored = [...new Set([...strays, ...draft.ignored])].map(quoted);
  const notes = [
    ...new Set([...entries.flatMap(({ doubt, note }) => [note ?? [], doubt ?? []].flat()), ...draft.notes]),
    ...(unused.length ? [unusedNote(unused)] : []),
    ...(ignored.length ? [`Not read: ${someOf(ignored, 12)}.`] : []),
  ];
  return {
    ...{ sheet, game, assumed, notes },
    ...traced(sheet, entries, lines),
    ...(unused.length && {
      unused: unused.map((find) => ({
        ...find,
        source: sourceOf(lines, { ...find, key: find.label.toLowerCase() }),
      })),
    }),
    ...(agreement && { agreement }),
    ...(woundStats(game).some(({ key }) => keys.includes(key)) && { givesWounds: true }),
    ...(draft.career !== undefined && { career: draft.career }),
  };
}

/** Notes each duelist whose name an earlier one has. */
export function withNamesakes(readings: readonly Reading[], placeOf: (index: number) => string): Reading[] {
  const names = readings.map(({ sheet }) => slug(sheet.name));
  return readings.map((reading, index) => {
    const first = names.indexOf(names[index] ?? '');
    if (first === index) return reading;
    const doubt = `${capitalised(placeOf(index))} has the same name as ${placeOf(first)}. Rename one, or they cannot be told apart.`;
    return { ...reading, notes: [...reading.notes, doubt], doubts: { ...reading.doubts, name: doubt } };
  });
}

export function readingsOf(drafts: readonly Draft[], lines: readonly string[]): Reading[] {
  const readings = eachDuelist(drafts, (draft) => readingOf(draft, lines), nameIn);
  return withNamesakes(readings, (index) => `duelist ${index + 1}`);
}
