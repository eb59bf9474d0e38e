import { sum } from '../../common/lists.ts';
import { schoolsOn } from '../../game/effects/catalogue.ts';
import type { CatalogueEntry, Insight } from '../../game/index.ts';
import { RINGS, type Samurai, SKILLS } from './sheet.ts';

const HIGHEST = { rank: 10, inASchool: 5 };

/** Both editions start Rank 2 at 150 Insight, and another Rank every 25. */
function insightFor(rank: number): number {
  return rank > 1 ? 100 + 25 * rank : 0;
}

export function insightRank(insight: number): number {
  return Math.min(HIGHEST.rank, Math.max(1, Math.floor((insight - 100) / 25)));
}

/** Ten for each rank of a ring, which is its lower Trait, and what the skills give. */
export function insightFrom(
  rankOf: (trait: string, ring: string) => unknown,
  skills: readonly number[],
): number {
  const rings = Object.entries({ ...RINGS, void: ['void'] }).map(([ring, traits]) =>
    Math.min(...traits.map((trait) => Number(rankOf(trait, ring)))),
  );
  return 10 * sum(rings) + sum(skills);
}

/** What Courtier and Etiquette give beyond their ranks, in the fourth edition. */
export function masteryInsight(skill: string, rank: number): number {
  return !/^(?:courtier|etiquette)\b/i.test(skill) || rank < 3 ? 0 : rank < 7 ? 3 : 10;
}

function counted(sheet: Samurai): number {
  const skills = SKILLS.map((skill) => sheet[skill]);
  return insightFrom((trait) => Reflect.get(sheet, trait), skills);
}

/** A sheet that does not say has the least that its Rank and its numbers allow. */
function insightOf(sheet: Samurai): number {
  const { rank, insight = counted(sheet) } = sheet;
  return Math.max(insightFor(rank), Math.min(insight, insightFor(Math.max(1, rank) + 1) - 1));
}

/** The next rank is taken in the latest school, if that has one left to teach. */
function promoted(catalogue: readonly CatalogueEntry[], sheet: Samurai): Samurai {
  const schools = schoolsOn(catalogue, sheet);
  const latest = schools.findLast(({ entry }) => entry?.kind !== 'path');
  const levelIn = (school = latest): number =>
    (school?.level ?? 0) + Number(school === latest && (school?.level ?? 0) < HIGHEST.inASchool);
  const labels = schools.map((each) => each.label.replace(/\d+/, `${levelIn(each)}`));
  const [rank, first] = [sheet.rank + 1, levelIn(schools[0])];
  return {
    ...sheet,
    rank,
    ...(latest && { school: labels.join(', '), 'school-rank': first === rank ? undefined : first }),
  };
}

export function insightBy(catalogue: readonly CatalogueEntry[]): Insight<Samurai> {
  return {
    of: insightOf,
    rankAt: insightRank,
    short: (sheet) =>
      sheet.rank < HIGHEST.rank
        ? insightFor(Math.max(1, sheet.rank) + 1) - insightOf(sheet)
        : Number.POSITIVE_INFINITY,
    gained(before, after, more) {
      const insight = insightOf(before) + counted(after) - counted(before) + more;
      let sheet: Samurai = { ...after, insight };
      while (sheet.rank && sheet.rank < insightRank(insight)) sheet = promoted(catalogue, sheet);
      return sheet;
    },
  };
}
