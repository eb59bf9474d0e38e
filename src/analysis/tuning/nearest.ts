import { logOdds } from './trials.ts';

/** A place that a search has come to, and the moves that lead there from the start. */
export interface ReachedPlace<Place> {
  readonly place: Place;
  readonly moves: readonly number[];
  readonly score: number;
}

export interface NearestSearch<Place> {
  readonly start: Place;
  /** Each leads one step on, or nowhere. The one at `2n` tends to raise the score, and `2n + 1` undoes it. */
  readonly moves: readonly ((place: Place) => Place | null)[];
  readonly wanted: number;
  /** How far from the wanted score is near enough. */
  readonly within: number;
  /** How many near places are enough. */
  readonly enough: number;
  /** The score of a place that has been handed out for scoring. */
  scoreOf(place: Place): number;
}

/** How many places are gone on from at each distance, and how many of the next are scored. */
const WIDTH = 3;
const TRIED = 8;
const FARTHEST = 40;

/**
 * Goes outwards one move at a time, and hands out the places that it wants scored, a few at once. Scoring is dear, so it
 * tries only the moves that promise most by what each was last found to be worth. It gives all that it reached.
 */
export function* searchOutwards<Place>(
  search: NearestSearch<Place>,
): Generator<Place[], ReachedPlace<Place>[]> {
  const { start, moves, wanted, within, enough, scoreOf } = search;
  const miss = (odds: number): number => Math.abs(odds - logOdds(wanted));
  const worth = moves.map(() => 0);
  const seen = new Set<string>();
  const near: ReachedPlace<Place>[] = [];
  yield [start];
  let frontier: ReachedPlace<Place>[] = [{ place: start, moves: [], score: scoreOf(start) }];
  const all = [...frontier];
  let isStale = true;
  for (
    let far = 1;
    far <= Math.min(FARTHEST, (near[0]?.moves.length ?? far) + 2) && near.length < enough;
    far++
  ) {
    const before = miss(logOdds(frontier[0]?.score ?? wanted));
    const wayUp = Number(wanted < (frontier[0]?.score ?? 0));
    const promising = (isStale ? frontier.slice(0, 1) : frontier)
      .flatMap((from) =>
        worth.map((gain, move) => ({ from, move, promise: miss(logOdds(from.score) + gain) })),
      )
      .filter(({ from, move }) => !from.moves.includes(move ^ 1) && (far > 1 || move % 2 === wayUp))
      .sort((x, y) => x.promise - y.promise);
    const tried: { from: ReachedPlace<Place>; move: number; path: number[]; place: Place }[] = [];
    for (const { from, move } of promising) {
      const path = [...from.moves, move].sort((x, y) => x - y);
      const place = moves[move]?.(from.place);
      if (!place || seen.has(`${path}`) || near.some((each) => includes(path, each.moves))) continue;
      if (!isStale && tried.length >= TRIED) break;
      seen.add(`${path}`);
      tried.push({ from, move, path, place });
    }
    yield tried.map(({ place }) => place);
    const scored: ReachedPlace<Place>[] = [];
    for (const { from, move, path, place } of tried) {
      const reached = { place, moves: path, score: scoreOf(place) };
      worth[move] = logOdds(reached.score) - logOdds(from.score);
      worth[move ^ 1] ||= -worth[move];
      // A move that changes nothing is no part of an answer, unless the score is too certain to show it.
      if (Math.abs(worth[move]) < 0.02 && Math.abs(logOdds(from.score)) < 20) continue;
      (Math.abs(reached.score - wanted) <= within ? near : scored).push(reached);
      all.push(reached);
    }
    const astray = ({ moves: path }: ReachedPlace<Place>): number =>
      path.filter((move) => move % 2 !== wayUp).length - new Set(path).size / 10;
    frontier = scored
      .sort((x, y) => miss(logOdds(x.score)) - miss(logOdds(y.score)) || astray(x) - astray(y))
      .slice(0, WIDTH);
    if (!frontier[0]) break;
    const isNearer = miss(logOdds(frontier[0].score)) < before - 0.05;
    if (!isNearer && isStale && far > 3 && Math.abs(logOdds(frontier[0].score)) < 20) break;
    isStale = !isNearer;
  }
  return all;
}

function includes(all: readonly number[], part: readonly number[]): boolean {
  const times = (moves: readonly number[], move: number): number =>
    moves.filter((each) => each === move).length;
  return part.every((move) => times(all, move) >= times(part, move));
}
