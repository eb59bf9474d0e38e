import { stringify } from 'yaml';
import { capitalised, listed, plain, signed } from '../common/words.ts';
import { KATANA, type Sheet, type Stat, statOf } from '../game/sheet.ts';
import { labelOf, NUMBER_KEYS, SIDE_RANKS, words } from './labels.ts';
import type { Reading, SourceQuote } from './reading.ts';

const FIRST_KEYS: readonly string[] = ['name', 'rules', 'clan', 'school'];
const COMMON_KEYS: readonly string[] = [...FIRST_KEYS, 'armor', 'katana', 'weapons', 'bonuses', 'effects'];

function equipment({ sheet, game }: Reading): string {
  const bonus = game.armor(sheet);
  if (game.armorIs) return `${capitalised(game.armorIs)} ${sheet.armor ?? 1}`;
  const named = typeof sheet.armor === 'string' ? `${capitalised(sheet.armor)} armour` : 'Armour';
  return `Katana ${sheet.katana ?? KATANA}, ${bonus ? `${named} ${signed(bonus)} TN` : 'no armour'}`;
}

/** What was understood, what was assumed, and what was ignored, in short lines for people. */
export function describeSheet(
  reading: Reading,
  rulesName: string | undefined = reading.sheet.rules,
): string[] {
  const { sheet, game, assumed, notes } = reading;
  const stats = (...kinds: Stat['kind'][]): string =>
    game.stats
      .filter(({ kind }) => kinds.includes(kind))
      .map(({ key, label }) => `${label} ${statOf(sheet, key)}`)
      .join(', ');
  const uses = Object.entries(sheet['uses-left'] ?? {}).map((each) => each.join(' '));
  const particulars = Object.entries(sheet)
    .filter(([key]) => !COMMON_KEYS.includes(key) && !game.stats.some((stat) => stat.key === key))
    .map(([key, value]) => [labelOf(key), [key === 'uses-left' ? uses : value].flat().join(', ')])
    .filter(([, value]) => value)
    .map(([label, value]) => `${label}: ${value}`);
  const bonuses = Object.entries(sheet.bonuses ?? {}).map(([roll, bonus]) => `${roll} ${bonus}`);
  const lines = [
    `${sheet.name} (${rulesName ?? `${game.name}, no edition named`})`,
    [sheet.clan && `Clan: ${sheet.clan}`, sheet.school && `School: ${sheet.school}`]
      .filter(Boolean)
      .join('; '),
    stats('trait'),
    stats('skill', 'rank'),
    stats('points', 'wounds'),
    particulars.join('; '),
    equipment(reading),
    sheet.weapons?.length && `Set aside for a duel: ${listed(sheet.weapons)}`,
    bonuses.length && `Bonuses: ${bonuses.join(', ')}`,
    sheet.effects?.length && `House effects: ${listed([...new Set(sheet.effects.map(({ name }) => name))])}`,
    assumed.length && `Assumed: ${assumed.join('; ')}`,
    reading.agreement,
    ...notes,
  ];
  return lines.flatMap((line) => (line ? [plain(line)] : []));
}

/** One value of a sheet, beside where it was found. */
export interface SheetValue {
  readonly key: string;
  readonly label: string;
  readonly value: string;
  readonly source?: SourceQuote;
  readonly doubt?: string;
}

const WORDS_SHOWN = [
  ...words('endurance composure focus vigilance techniques'),
  ...words('school-rank insight honor glory emphases kata advantages disadvantages armor reduction katana'),
  ...SIDE_RANKS.map(({ key }) => key),
];

export function valuesOf({ sheet, game, sources = {}, doubts = {} }: Reading): SheetValue[] {
  return ['name', 'school', ...game.stats.map(({ key }) => key), ...WORDS_SHOWN]
    .filter((key) => key in sheet || key in doubts)
    .map((key) => ({
      key,
      label: labelOf(key),
      value: plain([Reflect.get(sheet, key)].flat().join(', ')),
      source: sources[key],
      doubt: doubts[key] && plain(doubts[key]),
    }));
}

function inOrder(sheet: Sheet): Record<string, unknown> {
  const order = [...FIRST_KEYS, ...NUMBER_KEYS];
  const place = (key: string): number => (order.includes(key) ? order.indexOf(key) : order.length);
  return Object.fromEntries(Object.entries(sheet).sort(([a], [b]) => place(a) - place(b)));
}

/** Native YAML to edit, which reads back the same. */
export function writeSheets(sheets: readonly Sheet[]): string {
  const ordered = sheets.map(inOrder);
  return stringify(ordered.length === 1 ? ordered[0] : ordered, {
    lineWidth: 0,
    aliasDuplicateObjects: false,
  });
}
