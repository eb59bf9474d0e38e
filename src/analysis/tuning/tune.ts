import { sum } from '../../common/lists.ts';
import type { Sheet } from '../../game/sheet.ts';
import { conditionOn } from '../../referee/ceremony/meeting.ts';
import type { CourtSetup } from '../court/court.ts';
import { type Job, runHere, type Task } from '../job.ts';
import type { Work } from '../progress.ts';
import { searchOutwards } from './nearest.ts';
import { rankOn, unlocked, wholeRanksOf, withRankMoved } from './ranks.ts';
import { type Precision, type SearchResult, type Trial, Trials } from './trials.ts';

/** A duelist with some ranks changed. */
export interface Tuned extends Trial {
  readonly changes: readonly { readonly label: string; readonly from: number; readonly to: number }[];
}

export interface TuneOptions {
  /** Which figure is wanted. It is the score unless given. */
  readonly aim?: 'score' | 'win';
  /** The Traits and skills that stay as they are. */
  readonly locked?: readonly string[];
}

/** Those of its ways that are near enough come first, with the fewest changes first. The rest follow, nearest first. */
export interface Tuning extends SearchResult<Tuned> {
  readonly wanted: number;
  readonly aim: 'score' | 'win';
}

/** A figure this close to the wanted one will do. */
export const NEAR_ENOUGH = 0.025;
const WAYS = 4;
/** About how many sheets a search scores. */
const USUAL_TRIES = 40;

/** The smallest changes to a sheet that bring its figure near the wanted one, on average against these opponents. */
export function* tune(...asked: Parameters<typeof tuneJob>): Work<Tuning> {
  return yield* runHere(tuneJob(...asked));
}

export function tuneJob(
  written: Sheet,
  foes: readonly Sheet[],
  wanted: number,
  conditions: CourtSetup,
  { aim = 'score', locked = [] }: TuneOptions = {},
): Job<Tuning> {
  const trials = new Trials(written, foes, conditions);
  const { rules, setup, start, solved } = trials;
  const ranks = unlocked(rules.game, wholeRanksOf(rules, setup.options), locked);
  const movesOf = (ways: readonly number[]): ((sheet: Sheet) => Sheet | null)[] =>
    ranks.flatMap((rank) =>
      ([1, -1] as const).map((by) => (sheet: Sheet) => {
        const next = ways.includes(by) ? withRankMoved(rules.game, sheet, rank, by) : null;
        return next && conditionOn(rules, next).fights ? next : null;
      }),
    );
  const tuned = (trial: Trial): Tuned => ({
    ...trial,
    changes: ranks
      .map((rank) => ({ label: rank.label, from: rankOn(start, rank), to: rankOn(trial.sheet, rank) }))
      .filter(({ from, to }) => from !== to),
  });
  const figure = (grade: Precision, sheet: Sheet): number => trials.of(grade, sheet)?.[aim] ?? 0;

  function* batches(): Generator<Task[]> {
    yield trials.tasks('rough', [start]);
    yield trials.tasks('fine', [start]);
    let bias = figure('rough', start) - figure('fine', start);
    let ways = [wanted > figure('fine', start) ? 1 : -1];
    for (let tries = 0; tries < 3; tries++) {
      const roughly = Math.max(0, Math.min(1, wanted + bias));
      const search = searchOutwards({
        start,
        moves: movesOf(ways),
        wanted: roughly,
        within: NEAR_ENOUGH,
        enough: WAYS,
        scoreOf: (sheet) => figure('rough', sheet),
      });
      let step = search.next();
      for (; !step.done; step = search.next()) yield trials.tasks('rough', step.value);
      const reached = step.value.flatMap(({ place }) => trials.of('rough', place) ?? []).map(tuned);
      const best = bestFirst(reached, aim, roughly).map(({ sheet }) => sheet);
      yield trials.tasks('fine', best);
      const taken = bias;
      bias = sum(best.map((sheet) => figure('rough', sheet) - figure('fine', sheet))) / best.length;
      // A search that allowed for the wrong bias has looked in the wrong place, even if it came upon something.
      if (isNear(bias, taken) && best.some((sheet) => isNear(figure('fine', sheet), wanted))) break;
      // Where every step one way goes too far or not far enough, a step back may do.
      if (!reached.some((way) => isNear(way[aim], roughly))) ways = [1, -1];
    }
    trials.isComplete = true;
  }

  return {
    batches: batches(),
    done: () => 1 - Math.exp(-(solved.rough.size + 3 * solved.fine.size) / USUAL_TRIES),
    result() {
      const now = trials.latest(start);
      if (!now) return undefined;
      const helping = [...solved.rough.values()]
        .flatMap(({ sheet }) => trials.latest(sheet) ?? [])
        .filter(
          (way) => isNear(way[aim], wanted) || Math.abs(way[aim] - wanted) < Math.abs(now[aim] - wanted),
        );
      return { ...trials.found(tuned(now), bestFirst(helping.map(tuned), aim, wanted)), wanted, aim };
    },
  };
}

export function isNear(figure: number, wanted: number): boolean {
  return Math.abs(figure - wanted) <= NEAR_ENOUGH;
}

/** Ranks that go both up and down are offered only where they alone are near enough. */
function bestFirst(ways: readonly Tuned[], aim: Tuning['aim'], wanted: number): Tuned[] {
  const isOneWay = ({ changes }: Tuned): boolean =>
    new Set(changes.map(({ from, to }) => to > from)).size < 2;
  const near = ways.filter((way) => isNear(way[aim], wanted));
  const size = (way: Tuned): number =>
    near.includes(way) ? sum(way.changes.map(({ from, to }) => Math.abs(to - from))) : Number.MAX_VALUE;
  return ways
    .filter((way) => isOneWay(way) || (near.includes(way) && !near.some(isOneWay)))
    .sort(
      (x, y) =>
        size(x) - size(y) ||
        Math.abs(x[aim] - wanted) - Math.abs(y[aim] - wanted) ||
        JSON.stringify(x.changes).localeCompare(JSON.stringify(y.changes)),
    )
    .slice(0, WAYS);
}
