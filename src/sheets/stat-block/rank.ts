import { range } from '../../common/lists.ts';
import { pool } from '../../dice/pool.ts';
import { insightFrom, insightRank } from '../../rules/l5r/insight.ts';
import type { PrintedFigure } from '../draft.ts';
import { type DraftEntry, valueIn } from '../draft.ts';
import { SIDE_KEYS, SKILL_KEYS } from '../labels.ts';
import { insightEntries } from '../schools.ts';
import { type Finding, strongest, WEIGHT } from './evidence.ts';

interface Source {
  readonly rank: number;
  readonly line?: number;
  readonly doubt?: string;
  /** As in "Rank 3 follows from …". */
  readonly words: string;
}

/** Unknown skills and masteries only add to this. */
function leastInsight(numbers: readonly DraftEntry[], findings: readonly Finding[]): number {
  const skills = [
    ...numbers.filter(({ key }) => SKILL_KEYS.includes(key) || (SIDE_KEYS.includes(key) && key !== 'taint')),
    ...findings.filter(({ key, weight }) => key === 'skill' && weight > WEIGHT.prose),
  ];
  const given = (trait: string, ring: string): unknown =>
    valueIn(numbers, trait) ?? valueIn(numbers, ring) ?? 2;
  return insightFrom(
    given,
    skills.map(({ value }) => Number(value)),
  );
}

export function statedInsight(findings: readonly Finding[]): DraftEntry[] {
  const totals = findings.filter(({ key, weight }) => key === 'insight' && weight > WEIGHT.prose);
  return totals.flatMap(({ value, line }) => insightEntries(value, line)).slice(0, 1);
}

/** How far above the rings and skills that were read a block's Insight may be, and still agree with them. */
const UNSEEN_INSIGHT = 15;

/** Insight is often left as it once was, so it is in doubt only if it falls a Rank short. */
export function insightIn(findings: readonly Finding[], numbers: readonly DraftEntry[]): PrintedFigure[] {
  const { value, line = 0 } =
    findings.find(({ key, value }) => key === 'insight' && Number(value) > 10) ?? {};
  const [stated, least] = [Number(value), leastInsight(numbers, findings)];
  const ways = range(least, least + UNSEEN_INSIGHT).map((each) => pool(0, 0, each));
  const isLoose = insightRank(least) <= insightRank(stated);
  return stated
    ? [{ label: 'Insight', key: 'rank', subjects: [], values: [pool(0, 0, stated)], line, ways, isLoose }]
    : [];
}

/** A labelled field comes before Insight, Insight before the schools' ranks, and any of them before a heading or prose. */
export function rankOf(
  findings: readonly Finding[],
  numbers: readonly DraftEntry[],
  schools: (DraftEntry & { readonly isPart: boolean }) | undefined,
): DraftEntry | undefined {
  const all = (wanted: string): Finding[] => findings.filter(({ key }) => key === wanted);
  const source = ({ value, line, doubt }: DraftEntry, words: string): Source => ({
    rank: Number(value),
    line,
    doubt,
    words: `${words} on line ${line}`,
  });
  const stated = strongest(all('rank').filter(({ weight }) => weight > WEIGHT.prose));
  // Rank 1, Rank 2 and Rank 3, each on a line, head a list of techniques.
  const isList =
    stated.length > 1 && stated.every(({ value, weight }, at) => value === at + 1 && weight < WEIGHT.field);
  // An Insight Rank may well be above a School Rank that has its own label, or the ranks of several schools.
  const isAbove =
    schools?.isPart && stated[0]?.weight === WEIGHT.field && Number(stated[0].value) > Number(schools.value);
  const good = [
    ...(isList ? [] : stated).map((each) => source(each, 'the Rank')),
    ...strongest(all('insight').filter(({ weight }) => weight > WEIGHT.prose))
      .slice(0, 1)
      .map(({ value, ...each }) =>
        source(
          { ...each, value: Number(value) <= 10 ? value : insightRank(Number(value)) },
          `Insight ${value}`,
        ),
      ),
    ...(schools && !isAbove ? [source(schools, "the school's rank")] : []),
  ];
  const [taken] = good;
  if (taken) {
    const other = good.find(({ rank }) => rank !== taken.rank);
    const doubt =
      other && `Rank ${taken.rank} was taken from ${taken.words}, though ${other.words} gives ${other.rank}.`;
    return { key: 'rank', value: taken.rank, line: taken.line, doubt: doubt ?? taken.doubt };
  }

  const [mention] = all('rank').toSorted((x, y) => Number(y.value) - Number(x.value));
  const insight = leastInsight(numbers, findings);
  const value = insightRank(insight);
  if (value > Number(mention?.value ?? 1)) {
    const doubt = `No Rank is given. The rings and skills come to Insight ${insight} or more, which is Rank ${value}.`;
    return { key: 'rank', value, doubt };
  }
  if (!mention || mention.value === 1) return mention;
  return {
    ...mention,
    doubt: `No Rank is given, so the ${mention.value} that line ${mention.line} mentions was taken.`,
  };
}
