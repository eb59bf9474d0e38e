import { sum } from '../../common/lists.ts';
import { Refusal } from '../../common/refusal.ts';
import { count } from '../../common/words.ts';
import type { XpPrice } from '../../game/experience.ts';
import { type Sheet, statOf } from '../../game/sheet.ts';
import type { CourtSetup } from '../court/court.ts';
import { type Job, runHere, type Task } from '../job.ts';
import type { Work } from '../progress.ts';
import { coursesOf, type Purchase, priceNamed, pricesOf } from './purchases.ts';
import { logOdds, type SearchResult, type Trial, Trials } from './trials.ts';

interface Bundle {
  readonly sheet: Sheet;
  readonly xp: number;
  readonly bought: readonly Omit<Purchase, 'sheet'>[];
}

/** A duelist who has spent some experience. */
export interface Trained extends Trial, Bundle {}

export interface TrainOptions {
  readonly advantages?: boolean;
  /** The table's own, by the ids of the rule set's prices. */
  readonly prices?: Readonly<Record<string, number>>;
}

export interface Training extends SearchResult<Trained> {
  readonly xp: number;
  readonly prices: readonly XpPrice[];
  /** What the duelist is taken to have, where the sheet does not say and the rules have it. */
  readonly insight?: number;
}

/** So many steps of each course, and what they should add to the odds. */
interface Plan {
  readonly steps: readonly number[];
  readonly xp: number;
  readonly promise: number;
}

export const MOST_XP = 200;
const WAYS = 4;
/** How many bundles are solved, and how many plans are kept for each amount spent. */
const FINALISTS = 10;
const KEPT = 12;
/** A smaller gain in score is none. */
const LEAST = 1e-5;
const USUAL_TRIES = 20;

/** The best ways to spend so many experience points, on average against these opponents. */
export function* train(...asked: Parameters<typeof trainJob>): Work<Training> {
  return yield* runHere(trainJob(...asked));
}

/** Each purchase is solved by itself, and then the bundles that promise most by the sum of their parts. */
export function trainJob(
  written: Sheet,
  foes: readonly Sheet[],
  xp: number,
  conditions: CourtSetup,
  { advantages = false, prices: changed }: TrainOptions = {},
): Job<Training> {
  if (!(xp >= 1 && xp <= MOST_XP)) throw new Refusal('bad-setup', `Give from 1 to ${MOST_XP} XP.`);
  const trials = new Trials(written, foes, conditions);
  const { rules, setup, start, solved } = trials;
  const { insight } = rules.experience;
  const prices = pricesOf(rules, changed).filter(({ isAdvantage }) => advantages || !isAdvantage);
  const courses = coursesOf(rules, setup.options, prices);
  const newSkill = priceNamed(prices, 'skill').xp;

  function bundleOf(steps: readonly number[]): Bundle | null {
    const bought: Purchase[] = [];
    for (const [at, course] of courses.entries()) {
      const purchase = steps[at] ? course(bought.at(-1)?.sheet ?? start, steps[at]) : undefined;
      if (purchase === null) return null;
      if (purchase) bought.push(purchase);
    }
    const after = bought.at(-1)?.sheet ?? start;
    return {
      sheet: insight?.gained(start, after, 0) ?? after,
      xp: sum(bought.map((each) => each.xp)),
      bought: bought.map(({ sheet: _, ...each }) => each),
    };
  }

  /** The first rank of a new skill is the cheapest Insight there is. */
  function toNextRank({ sheet, xp: spent, bought }: Bundle): Bundle[] {
    const short = insight?.short(sheet) ?? Number.POSITIVE_INFINITY;
    const filling = { label: `${count(short, 'new skill')} for Insight`, xp: short * newSkill };
    return insight && spent + filling.xp <= xp
      ? [{ sheet: insight.gained(sheet, sheet, short), xp: spent + filling.xp, bought: [...bought, filling] }]
      : [];
  }

  const singles = courses.map((course) => {
    const all: Purchase[] = [];
    for (let next = course(start, 1); next && next.xp <= xp; next = course(start, all.length + 1))
      all.push(next);
    return all;
  });
  const short = insight?.short(start) ?? Number.POSITIVE_INFINITY;
  const promoted = insight && short <= xp ? [insight.gained(start, start, short)] : [];
  const scoreOf = (sheet: Sheet): number => trials.of('rough', sheet)?.score ?? 0;
  const gainOf = (sheet: Sheet): number => logOdds(scoreOf(sheet)) - logOdds(scoreOf(start));

  function promising(): Bundle[] {
    const useful = singles.map((all) =>
      all.flatMap(({ sheet, xp }, at) =>
        scoreOf(sheet) > scoreOf(all[at - 1]?.sheet ?? start) + LEAST
          ? { steps: at + 1, xp, promise: gainOf(sheet) }
          : [],
      ),
    );
    const ofRank = Math.max(0, ...promoted.map(gainOf));
    const all = plansOf(useful, xp).flatMap(({ steps, promise }) =>
      [bundleOf(steps) ?? []]
        .flat()
        .flatMap((bundle) => [bundle, ...(ofRank ? toNextRank(bundle) : [])])
        .map((bundle) => {
          const ranks = statOf(bundle.sheet, 'rank') - statOf(start, 'rank');
          return { bundle, steps: [...steps, ranks], promise: promise + ranks * ofRank };
        }),
    );
    const best: typeof all = [];
    for (const each of all.sort((x, y) => y.promise - x.promise)) {
      const isPartOf = ({ steps }: typeof each): boolean =>
        each.steps.every((own, at) => own <= (steps[at] ?? 0));
      if (best.length < FINALISTS && each.bundle.xp && !best.some(isPartOf)) best.push(each);
    }
    return best.map(({ bundle }) => bundle);
  }

  let finalists: Bundle[] = [];
  const bestSoFar = (): Trained[] =>
    finalists
      .flatMap((bundle) =>
        [trials.latest(bundle.sheet) ?? []].flat().map((trial) => ({ ...trial, ...bundle })),
      )
      .sort((x, y) => y.score - x.score || x.xp - y.xp)
      .slice(0, WAYS);
  const sheetsOf = (all: readonly { sheet: Sheet }[]): Sheet[] => all.map(({ sheet }) => sheet);

  function* batches(): Generator<Task[]> {
    yield trials.tasks('rough', [start, ...sheetsOf(singles.flat()), ...promoted]);
    finalists = promising();
    yield trials.tasks('rough', sheetsOf(finalists));
    yield trials.tasks('fine', [start, ...sheetsOf(bestSoFar())]);
    trials.isComplete = true;
  }

  return {
    batches: batches(),
    done: () => 1 - Math.exp(-(solved.rough.size + 3 * solved.fine.size) / USUAL_TRIES),
    result() {
      const now = trials.latest(start);
      const assumed = 'insight' in start ? undefined : insight?.of(start);
      return (
        now && { ...trials.found({ ...now, xp: 0, bought: [] }, bestSoFar()), xp, prices, insight: assumed }
      );
    },
  };
}

/** The most promising ways to spend each amount, with one choice or none from each course. */
function plansOf(courses: readonly { steps: number; xp: number; promise: number }[][], most: number): Plan[] {
  let plans: Plan[] = [{ steps: [], xp: 0, promise: 0 }];
  for (const choices of courses) {
    const kept = new Map<number, number>();
    plans = plans
      .flatMap((plan) =>
        [{ steps: 0, xp: 0, promise: 0 }, ...choices].map(({ steps, xp, promise }) => ({
          steps: [...plan.steps, steps],
          xp: plan.xp + xp,
          promise: plan.promise + promise,
        })),
      )
      .sort((x, y) => y.promise - x.promise)
      .filter(({ xp }) => xp <= most && (kept.set(xp, (kept.get(xp) ?? 0) + 1).get(xp) ?? 0) <= KEPT);
  }
  return plans;
}
