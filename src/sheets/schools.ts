import { sum } from '../common/lists.ts';
import { CLANS } from '../rules/l5r/names.ts';
import type { DraftEntry } from './draft.ts';
import { mentionsIn, schoolIn } from './known.ts';
import { keyOf, TRAIT_KEYS } from './labels.ts';

const MASTERY_LEVELS: readonly string[] = ['apprentice', 'journeyman', 'master'];
const MASTERY = /(?:[(,:/–—-] ?(apprentice|journeyman|master)\b\)?| (apprentice|journeyman|master)$)/i;
const RANK_FIRST = /^rank:? ?(\d{1,2})\b[ ,:–—-]*(\D+)$/i;
const BETWEEN_SCHOOLS = /[,;/&+>→]| and | then |(?<=\d[)\]]?) (?=\p{Lu})/u;
const NO_SCHOOL = new RegExp(`^(?:(?:${CLANS})(?: clan)?|insight\\b.*)?$`, 'i');

export function masteryLevel(word: string): number | undefined {
  return MASTERY_LEVELS.indexOf(word.trim().toLowerCase()) + 1 || undefined;
}

/** A total that a sheet can hold. Ten or less is an Insight Rank. */
export function insightEntries(value: unknown, line?: number): DraftEntry[] {
  return Number.isInteger(value) && Number(value) > 10 && Number(value) < 1000
    ? [{ key: 'insight', value, line }]
    : [];
}

export interface SchoolRanks {
  readonly school: string;
  /** For a path, the rank whose technique it replaces. */
  readonly rank?: number;
  readonly isPath?: boolean;
}

/** The Insight Rank that it comes to, if any rank is given. An office adds none. */
export function totalRank(training: readonly SchoolRanks[]): number | undefined {
  if (training[0]?.rank === undefined) return undefined;
  const [first = 0, ...later] = training.flatMap(({ rank = 0, isPath }) => (isPath ? [] : rank));
  return Math.max(first, ...training.map(({ rank = 0, isPath }) => (isPath ? rank : 0))) + sum(later);
}

/** The Rank of one who is known to have at least `least`, and has these schools. */
export function rankWithSchool(least: number, school: unknown): number {
  return Math.max(least, totalRank(trainingIn(`${school ?? ''}`)) ?? 0);
}

/** Several schools stay in `school` with their ranks, and `school-rank` is then the first one's. */
export function trainingEntries(
  training: readonly SchoolRanks[],
  rank: number | undefined = totalRank(training),
): DraftEntry[] {
  const [first, second] = training;
  if (!first) return [];
  const named = training.map((each) =>
    second && each.rank !== undefined ? `${each.school} ${each.rank}` : each.school,
  );
  return [
    { key: 'school', value: named.join(', ') },
    { key: 'rank', value: rank },
    { key: 'school-rank', value: first.rank === rank ? undefined : first.rank },
  ];
}

/** Without the Trait that it raises, as in `Hida Bushi (+1 Stamina)`, and with a path in brackets set apart. */
export function withoutAsides(written: string): string {
  const namesTrait = (text: string): boolean =>
    text.match(/\p{L}+/gu)?.some((word) => TRAIT_KEYS.includes(keyOf(word) ?? '')) === true;
  return written
    .replace(/[([]([^()[\]]*)[)\]]/g, (whole, inner: string) =>
      schoolIn(inner) ? `, ${inner}` : namesTrait(inner) || /\+|\d{3}|\.\d/.test(inner) ? '' : whole,
    )
    .replace(/[,;:]? ?\+\d ?\p{L}+|[,;:]? \p{L}+ \+\d\b/gu, '');
}

function schoolName(text: string): string {
  return text
    .replace(/\b(?:school )?(?:rank|level|lvl)s?\b:?|\d+|[([][\s\d]*[)\]]/gi, '')
    .replace(/[([]\s*[)\]]/g, '')
    .replace(/^[\s:–—-]+|(?: school)?[\s([:.–—-]*$/gi, '');
}

/** Reads `Kakita Bushi 5 / Kenshinzen 1`, `Rank 2 Hida Bushi` or `Kakita Bushi 2, Empress Guard`. */
export function trainingIn(written: string): SchoolRanks[] {
  const parts = withoutAsides(written).trim().replace(RANK_FIRST, '$2 $1').split(BETWEEN_SCHOOLS);
  const found: { school: string; rank?: number }[] = [];
  const spare: number[] = [];
  for (const part of parts.filter((each) => !/^\s*insight\b/i.test(each))) {
    const [school, digits] = [schoolName(part), /\b(?:10|\d)\b/.exec(part)?.[0]];
    if (digits) spare.push(Number(digits));
    const again = found.find((each) => each.school === school);
    if (!again && !NO_SCHOOL.test(school)) found.push({ school });
    const last = again ?? found.at(-1);
    if (last && digits) last.rank ??= Number(digits);
  }
  // `Kakita Bushi/Kenshinzen 5/1` has its ranks in the order of its names.
  return withPaths(
    spare.length === found.length ? found.map(({ school }, at) => ({ school, rank: spare[at] })) : found,
  );
}

/** A path's number is the rank that it replaces, or else a 1 that counts as one more rank. */
function withPaths([first, ...later]: readonly SchoolRanks[]): SchoolRanks[] {
  if (!first) return [];
  let own = first.rank;
  const others = later.map(({ school, rank }): SchoolRanks => {
    const entry = schoolIn(school);
    const isKnown = mentionsIn(school)[0]?.kind === 'school' && !/champion/i.test(school);
    // No school is begun at a rank above the one that it follows, so such a number is a path's.
    const isPath = /\bpath$/i.test(school) || (!entry && own !== undefined && rank === own + 1);
    if (entry?.kind !== 'path') return { school, rank: rank ?? (own && isKnown ? 1 : undefined), isPath };
    const { ranks = [] } = entry;
    if (own === undefined || !ranks.length)
      return { school, rank: ranks.length ? rank : undefined, isPath: true };
    const next = own + 1;
    const replaced =
      ranks.find((each) => each === rank && rank > 1) ??
      ranks.find((each) => each === (rank ? next : own)) ??
      ranks.find((each) => each === next) ??
      ranks[0] ??
      next;
    if (rank === 1 && replaced < next) own = next;
    return { school, rank: replaced, isPath: true };
  });
  return [{ ...first, rank: own }, ...others];
}

/** A 7th Sea school with its Mastery Level, as in `Matsu (Journeyman)`. */
export function masteryIn(written: string): DraftEntry[] | undefined {
  const [phrase, marked, bare] = MASTERY.exec(written) ?? [];
  if (!phrase || /\d/.test(written)) return undefined;
  return [
    { key: 'school', value: schoolName(written.replace(phrase, '')) },
    { key: 'mastery', value: marked ?? bare },
  ];
}

/** What a sheet's `school` says of its ranks. One that says nothing of them stays as it was written. */
export function schoolEntries(written: string, rank?: number): DraftEntry[] {
  const training = written.length > 200 ? [] : trainingIn(written);
  return (
    (training.length ? masteryIn(written) : undefined) ??
    (totalRank(training) === undefined
      ? [{ key: 'school', value: written }]
      : trainingEntries(training, rank))
  );
}
