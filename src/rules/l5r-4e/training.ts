import { range } from '../../common/lists.ts';
import { capitalised, listed, slug } from '../../common/words.ts';
import { type Effect, statOf, workOut } from '../../game/index.ts';
import { l5rGame, type Samurai } from '../l5r/sheet.ts';
import { CATALOGUE, type Entry } from './catalogue.ts';

export const SCHOOL_NAMES = [
  ...new Set(CATALOGUE.flatMap(({ from }) => ('school' in from ? from.school : []))),
];

interface Training {
  readonly written: string;
  readonly school: string | undefined;
  readonly rank: number;
}

/** Reads `Kakita Bushi`, `Kakita Bushi School` or `Kakita Bushi 5, Kenshinzen 1`. */
function trainingOf(sheet: Samurai): Training[] {
  const first = sheet['school-rank'] ?? sheet.rank;
  const parts = (sheet.school ?? '').split(/[,;/&+]| and /).map((part) => part.trim());
  return parts
    .filter((part) => /\p{L}/u.test(part))
    .map((written, index) => ({
      written: written.replace(/\s*\(?(rank )?\d+\)?$/i, ''),
      school: SCHOOL_NAMES.find((name) => slug(written).includes(slug(name))),
      rank: Number(/\d+/.exec(written)?.[0] ?? (index ? Math.max(1, sheet.rank - first) : first)),
    }));
}

/** The entries that a sheet has, each with its name and the rank in what teaches it. */
function entriesOf(sheet: Samurai): (Entry & { name: string; rank: number })[] {
  const training = trainingOf(sheet);
  return CATALOGUE.flatMap((entry) => {
    const { from } = entry;
    if ('emphasis' in from)
      return sheet.emphases?.includes(from.emphasis) ? { name: 'emphasis', rank: 0, ...entry } : [];
    const [name, rank = 0] =
      'school' in from
        ? [`${from.school} ${from.rank}`, training.find(({ school }) => school === from.school)?.rank]
        : [`${capitalised(from.skill)} ${from.rank} mastery`, sheet[from.skill]];
    return rank >= from.rank ? { name, rank, ...entry } : [];
  });
}

function rankNamed(sheet: Samurai, label: string): number {
  const stat = l5rGame.stats.find((each) => each.label === label);
  if (!stat) throw new Error(`The catalogue names "${label}", which is on no sheet.`);
  return statOf(sheet, stat.key);
}

export function effectsOf(sheet: Samurai, revision: number): Effect[] {
  return entriesOf(sheet)
    .filter(({ since = 1 }) => since <= revision)
    .flatMap(({ name, rank, from, effects }) =>
      effects.map((written) => ({
        ...workOut(name, written, (label) => (label === 'School Rank' ? rank : rankNamed(sheet, label))),
        ...('school' in from && { shows: 'school' }),
      })),
    );
}

export function techniquesApplied(sheet: Samurai): string[] {
  return entriesOf(sheet).flatMap(({ name, about }) => (about ? `${name}: ${about}.` : []));
}

export function techniquesMissing(sheet: Samurai): string[] {
  const missing = trainingOf(sheet).flatMap(({ written, school, rank }) => {
    const alike = SCHOOL_NAMES.find((name) => slug(name).split('-')[0] === slug(written).split('-')[0]);
    if (!school) return [alike ? `"${written}" (did you mean ${alike}?)` : written];
    const ranks = range(1, Math.min(5, rank)).filter(
      (each) =>
        !CATALOGUE.some(({ from }) => 'school' in from && from.school === school && from.rank === each),
    );
    return ranks.length
      ? [`${school} ${ranks.length > 1 ? 'ranks' : 'rank'} ${listed(ranks.map(String))}`]
      : [];
  });
  if (!missing.length) return [];
  return [
    `${sheet.name}'s techniques from ${listed(missing)} are not built in. Add any that matter as "bonuses".`,
  ];
}
