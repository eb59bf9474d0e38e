import { listed, slug } from '../../common/words.ts';
import type { Samurai } from '../l5r/sheet.ts';

/** The techniques that are built in, by school and then by the rank that teaches each. */
const SCHOOLS = {
  'Kakita Bushi': {
    1: 'twice Iaijutsu on initiative, and +1k1 plus school rank on Focus and the strike',
    2: '+2k0 to hit a foe of lower initiative',
    3: 'a Focus margin of 3 strikes first, with a free Raise for each further 3',
  },
  Kenshinzen: { 1: '+10 Armor TN against the strike', 2: 'Assessment and Focus dice explode on 9 too' },
  'Mirumoto Bushi': { 2: 'Kenjutsu rank on Assessment, Focus and the strike' },
  'Bayushi Bushi': { 1: '+1k1 on initiative, and +5 Armor TN against a foe of lower initiative' },
} as const;

export type School = keyof typeof SCHOOLS;

export const SCHOOL_NAMES = Object.keys(SCHOOLS) as School[];

interface Training {
  readonly written: string;
  readonly school: School | undefined;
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

const known = new WeakMap<Samurai, Training[]>();

/** A duelist's rank in a school, which is 0 for one who has not trained there. */
export function rankIn(sheet: Samurai, school: School): number {
  const training = known.get(sheet) ?? trainingOf(sheet);
  known.set(sheet, training);
  return training.find((each) => each.school === school)?.rank ?? 0;
}

export function techniquesApplied(sheet: Samurai): string[] {
  return SCHOOL_NAMES.flatMap((school) =>
    Object.entries(SCHOOLS[school])
      .filter(([rank]) => rankIn(sheet, school) >= Number(rank))
      .map(([rank, effect]) => `${school} ${rank}: ${effect}.`),
  );
}

export function techniquesMissing(sheet: Samurai): string[] {
  const missing = trainingOf(sheet).flatMap(({ written, school, rank }) => {
    const alike = SCHOOL_NAMES.find((name) => slug(name).split('-')[0] === slug(written).split('-')[0]);
    if (!school) return [alike ? `"${written}" (did you mean ${alike}?)` : written];
    const ranks = [1, 2, 3, 4, 5].filter((each) => each <= rank && !(each in SCHOOLS[school]));
    return ranks.length
      ? [`${school} ${ranks.length > 1 ? 'ranks' : 'rank'} ${listed(ranks.map(String))}`]
      : [];
  });
  if (!missing.length) return [];
  return [
    `${sheet.name}'s techniques from ${listed(missing)} are not built in. Add any that matter as "bonuses".`,
  ];
}
