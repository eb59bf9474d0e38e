import { sum } from '../common/lists.ts';
import { type Pair, SEATS } from '../game/index.ts';
import { isBetter, Odds, TIE } from './odds.ts';

/** Best play where both declare at once, in secret. */
export interface Equilibrium {
  readonly odds: Odds;
  /** How often each should make each declaration. */
  readonly mix: Pair<readonly number[]>;
}

/**
 * Solves the game in which A picks the row and B the column. It starts from the first of each, and takes in
 * another only if that beats best play among those so far, so that most cells are never valued.
 */
export function equilibrium(
  rows: number,
  columns: number,
  cell: (row: number, column: number) => Odds,
): Equilibrium {
  const cells: Odds[] = [];
  const at = (row: number, column: number): Odds => {
    cells[row * columns + column] ??= cell(row, column);
    return cells[row * columns + column] as Odds;
  };
  const taken = { a: [0], b: [0] };
  for (;;) {
    const scores = taken.a.map((row) => taken.b.map((column) => at(row, column).score('a')));
    const shares = pureStrategies(scores) ?? mixedStrategies(scores);
    const mix = { a: new Array<number>(rows).fill(0), b: new Array<number>(columns).fill(0) };
    for (const seat of SEATS)
      for (const [index, each] of taken[seat].entries()) mix[seat][each] = shares[seat][index] ?? 0;
    const worth = {
      a: (row: number) => blend(mix.b, (column) => at(row, column)),
      b: (column: number) => blend(mix.a, (row) => at(row, column)),
    };
    const odds = blend(mix.a, worth.a);
    const grown = SEATS.filter((seat) => {
      let [best, reply] = [odds, -1];
      for (let each = 0; each < mix[seat].length; each++) {
        const tried = taken[seat].includes(each) ? best : worth[seat](each);
        if (isBetter(seat, tried, best)) [best, reply] = [tried, each];
      }
      if (reply >= 0) taken[seat] = [...taken[seat], reply].sort((x, y) => x - y);
      return reply >= 0;
    });
    if (!grown.length) return { odds, mix };
  }
}

export function blend(shares: readonly number[], oddsOf: (index: number) => Odds): Odds {
  return shares.reduce(
    (total, share, index) => (share ? total.add(share, oddsOf(index)) : total),
    new Odds(),
  );
}

function pureStrategies(scores: readonly (readonly number[])[]): Pair<number[]> | null {
  const floors = scores.map((row) => Math.min(...row));
  const ceilings = (scores[0] ?? []).map((_, column) => Math.max(...scores.map((row) => row[column] ?? 0)));
  const [floor, ceiling] = [Math.max(...floors), Math.min(...ceilings)];
  if (ceiling - floor > TIE) return null;
  const row = floors.findIndex((each) => each >= floor - TIE);
  const column = ceilings.findIndex((each) => each <= ceiling + TIE);
  return { a: floors.map((_, at) => Number(at === row)), b: ceilings.map((_, at) => Number(at === column)) };
}

/** The simplex method, with Bland's rule so that it cannot cycle. B's mix is the solution, and A's its dual. */
function mixedStrategies(scores: readonly (readonly number[])[]): Pair<number[]> {
  const flat = scores.flat();
  const [low, span] = [Math.min(...flat), Math.max(...flat) - Math.min(...flat)];
  const columns = scores[0]?.length ?? 0;
  const last = columns + scores.length;
  const rows = scores.map((row, at) => [
    ...row.map((score) => 1 + (score - low) / span),
    ...scores.map((_, slack) => Number(slack === at)),
    1,
  ]);
  const costs = Array.from({ length: last + 1 }, (_, at): number => (at < columns ? -1 : 0));
  const basis = rows.map((_, at) => columns + at);
  const cell = (row: readonly number[] | undefined, at: number): number => row?.[at] ?? 0;

  for (let enter = 0; enter >= 0 && enter < last; enter = costs.findIndex((cost) => cost < -1e-11)) {
    const ratios = rows.map((row) =>
      cell(row, enter) > 1e-11 ? cell(row, last) / cell(row, enter) : Number.POSITIVE_INFINITY,
    );
    const least = Math.min(...ratios);
    const leave = basis.indexOf(Math.min(...basis.filter((_, at) => cell(ratios, at) <= least + 1e-14)));
    const pivot = (rows[leave] ?? []).map((value, _, row) => value / cell(row, enter));
    for (const row of [...rows, costs]) {
      const factor = cell(row, enter);
      for (const [at, value] of pivot.entries())
        row[at] = row === rows[leave] ? value : cell(row, at) - factor * value;
    }
    basis[leave] = enter;
  }
  const shares = (weights: number[]): number[] => weights.map((weight) => Math.max(0, weight) / sum(weights));
  return {
    a: shares(costs.slice(columns, last)),
    b: shares(costs.slice(0, columns).map((_, at) => cell(rows[basis.indexOf(at)], last))),
  };
}
