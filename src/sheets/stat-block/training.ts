import { quoted } from '../../common/words.ts';
import type { DraftEntry } from '../draft.ts';
import { isPlainWords, mentionsIn, schoolIn, schoolMeant } from '../known.ts';
import { masteryIn, type SchoolRanks, totalRank, trainingEntries, trainingIn } from '../schools.ts';
import { type Finding, strongest, WEIGHT } from './evidence.ts';
import { rankOf } from './rank.ts';
import { type namedSchools, OF_ANOTHER } from './school.ts';
import { matching, type PlacedLine } from './sections.ts';
import { numberOf } from './wrapping.ts';

type Schools = ReturnType<typeof namedSchools>;

const MASTERY =
  /(?:\(|mastery(?: level)?:?\s)(apprentice|journeyman|master)\b(?! \p{L})|\b(apprentice|journeyman):/iu;
const BEFORE_A_TECHNIQUE = /^(?:\W|\d|rank|the|technique)*$|^rank \d.{0,30}: (?:the )?$/i;
const NO_SCHOOL = 'No school was found, though the block speaks of one. Add it, or its techniques are lost.';

/** The school or path of each technique that is listed, with that technique's rank. */
function taught(lines: readonly PlacedLine[]): (SchoolRanks & { readonly line: number })[] {
  return lines.flatMap((from) =>
    mentionsIn(['story', 'spells'].includes(from.section) ? '' : from.text).flatMap((mention) => {
      const { school, entry, start } = mention;
      const [before, isPath] = [from.text.slice(0, start), entry?.kind === 'path'];
      const isListed =
        (from.section === 'techniques' || BEFORE_A_TECHNIQUE.test(before)) && !OF_ANOTHER.test(before);
      if (!school || !isListed || isPlainWords(mention, from.text)) return [];
      return { school, isPath, rank: isPath ? undefined : entry?.ranks?.[0], line: numberOf(from, start) };
    }),
  );
}

/** The schools as they are written, mended by the techniques: those tell a school that is missing or unknown, and a path. */
function withTechniques(
  written: string,
  techniques: readonly SchoolRanks[],
): { text: string; doubt?: string } {
  const first = trainingIn(written)[0]?.school ?? '';
  const [own, path] = [false, true].map(
    (wanted) => techniques.find(({ isPath }) => isPath === wanted)?.school,
  );
  const isUnknown = first !== '' && !schoolIn(first) && mentionsIn(first)[0]?.kind !== 'school';
  const meant = isUnknown ? (schoolMeant(first) ?? own) : undefined;
  const parts = [
    (!first || schoolIn(first)?.kind === 'path') && own,
    written.replace(first, meant ?? first),
    !mentionsIn(written).some(({ name }) => name === path) && path,
  ];
  const doubt = `${quoted(first)} is no school that is known${meant ? `, and was taken to be ${meant}` : ''}.`;
  return { text: parts.filter(Boolean).join(', '), ...(isUnknown && { doubt }) };
}

/** A samurai's schools, with the rank in each, and the Insight Rank. */
export function samuraiTraining(
  { fields, doubt }: Schools,
  lines: readonly PlacedLine[],
  findings: readonly Finding[],
  numbers: readonly DraftEntry[],
): DraftEntry[] {
  const techniques = taught(lines);
  const schools = withTechniques(
    fields
      .map(({ text }) => text)
      .join(', ')
      .slice(0, 200),
    techniques,
  );
  const [first, ...later] = trainingIn(schools.text);
  const [stated] = strongest(
    findings.filter(({ key, value }) => key === 'school-rank' && Number(value) <= 10 && !first?.rank),
  );
  const own = stated ? { school: first?.school ?? '', rank: Number(stated.value) } : first;
  const training = own ? [own, ...later] : [];
  const [total, line] = [totalRank(training), fields[0]?.line ?? techniques[0]?.line];
  const learned = techniques.flatMap(({ school, rank, line }) =>
    rank && schools.text.includes(school) ? { key: 'rank', value: rank, line, weight: WEIGHT.prose } : [],
  );
  const path = later.find(({ school, isPath }) => isPath && !schoolIn(school) && !/path$/i.test(school));
  const guess =
    path && `${path.school} was taken to be a path at Rank ${path.rank}, and not a second school.`;
  const ofSchools =
    total === undefined
      ? undefined
      : {
          key: 'rank',
          value: total,
          line: stated?.line ?? line,
          doubt: guess,
          isPart: Boolean(stated) || later.some(({ rank }) => rank),
        };
  const rank = rankOf([...findings, ...learned], numbers, ofSchools);
  const [school, , schoolRank] = trainingEntries(training, Number(rank?.value) || undefined);
  const isLacking =
    !school &&
    !lines.some(({ text }) => /\bschool(?:\/rank)?\W+(?:none|n\/a)/i.test(text)) &&
    lines.some(({ text }) =>
      /\bschool(?:\/rank)?: \p{L}|technique|bushi\b|academy|dojo|^rank \d:? \p{L}+ \p{L}/iu.test(text),
    );
  return [
    rank ?? { key: 'rank', value: undefined, doubt: school && 'No Rank is given, so it was taken to be 1.' },
    { key: 'school', value: school?.value, line, doubt: isLacking ? NO_SCHOOL : (schools.doubt ?? doubt) },
    { key: 'school-rank', value: schoolRank?.value, line: stated?.line ?? line },
  ];
}

/** A swordsman's school and Mastery Level. */
export function swordsmanTraining(
  { fields: [field], doubt }: Schools,
  lines: readonly PlacedLine[],
  numbers: readonly DraftEntry[],
): DraftEntry[] {
  const [school, beside] = field
    ? (masteryIn(field.text) ?? [{ key: 'school', value: field.text.replace(/ school$/i, '') }])
    : [];
  const least = {
    key: 'mastery',
    value: 1,
    doubt: 'No Mastery Level is given, so the swordsman was taken to be an Apprentice.',
  };
  const mastery =
    (beside && { ...beside, line: field?.line }) ?? matching('mastery', lines, MASTERY) ?? (school && least);
  return [
    ...(school ? [{ ...school, line: field?.line, doubt }] : []),
    ...(mastery && !numbers.some(({ key }) => key === 'mastery') ? [mastery] : []),
  ];
}
