import { sum } from '../common/lists.ts';
import type { Entry } from './draft.ts';

const MASTERY_LEVELS: readonly string[] = ['apprentice', 'journeyman', 'master'];
const MASTERY = /(?:[(,:/–—-] ?(apprentice|journeyman|master)\b\)?| (apprentice|journeyman|master)$)/i;
const RANK_FIRST = /^rank:? ?(\d{1,2})\b[ ,:–—-]*(\D+)$/i;
const RANK_LAST = /(\p{L}[^\d]*)(\d{1,2})\b\)?/gu;

export function masteryLevel(word: string): number | undefined {
  return MASTERY_LEVELS.indexOf(word.trim().toLowerCase()) + 1 || undefined;
}

/** Both editions start Rank 2 at 150 Insight, and another Rank every 25. */
export function insightRank(insight: number): number {
  return Math.min(10, Math.max(1, Math.floor((insight - 100) / 25)));
}

export interface Training {
  readonly school: string;
  readonly rank: number;
}

/** Several schools stay in `school` with their ranks, and `school-rank` is then the first one's. */
export function trainingEntries(training: readonly Training[], rank?: number): Entry[] {
  const [first, second] = training;
  if (!first) return [];
  const total = rank ?? sum(training.map((each) => each.rank));
  const school = second ? training.map((each) => `${each.school} ${each.rank}`).join(', ') : first.school;
  return [
    { key: 'school', value: school },
    { key: 'rank', value: total },
    ...(first.rank === total ? [] : [{ key: 'school-rank', value: first.rank }]),
  ];
}

function schoolName(text: string): string {
  return text
    .replace(/^(?:and|then) /i, '')
    .replace(/\b(?:school )?rank\W*$/i, '')
    .replace(/[\s([,:/–—-]+$/, '');
}

/** Reads `Kakita Bushi 5 / Kenshinzen 1`, `Rank 2 Hida Bushi` or `Matsu (Journeyman)`. */
export function schoolEntries(written: string, rank?: number): Entry[] {
  if (written.length > 200) return [{ key: 'school', value: written }];
  const [phrase, marked, bare] = MASTERY.exec(written) ?? [];
  if (phrase && !/\d/.test(written)) {
    return [
      { key: 'school', value: schoolName(written.replace(phrase, '')) },
      { key: 'mastery', value: marked ?? bare },
    ];
  }
  const training = [...written.replace(RANK_FIRST, '$2 $1').matchAll(RANK_LAST)]
    .map(([, name = '', digits]) => ({ school: schoolName(name), rank: Number(digits) }))
    .filter(({ school }) => school && !/^insight\b/i.test(school));
  return training.length ? trainingEntries(training, rank) : [{ key: 'school', value: written }];
}
