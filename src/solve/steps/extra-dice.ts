import type { Seat } from '../../game/index.ts';
import type { Graph } from '../graph.ts';
import { TIE } from '../odds.ts';
import type { Shortfall } from '../shortfall.ts';
import { add, addEntry, emptyTable, leadIn, sideOf, type Table, WIDTH } from '../table.ts';
import { addSpending } from './spending.ts';

/** The odds of stopping no more than so far short, in whole tables. They come nearest first, after a success at 0. */
export interface Stop {
  readonly short: number;
  readonly table: Table;
}

/**
 * Adds the whole table of a roll on which extra dice are bought only where they pay. `column` names the one mark of
 * the other's points that is wanted, if the rest are not.
 */
export function addWithExtraDice(
  sum: Table,
  chance: number,
  { counts, precision }: Graph,
  seat: Seat,
  shortfall: Shortfall,
  stops: readonly Stop[],
  column?: number,
): void {
  const points = counts.points[seat];
  const { rowStep, entryStep, entries, marks } = points;
  const [success, failure] = stops as [Stop, Stop?];
  counts[seat].allPoints();
  if (!failure || !precision.isExact) {
    if (!success.short) add(sum, chance * (shortfall.chances[0] as number), success.table);
    for (let at = 1; at < stops.length; at++) {
      const better = stops[at - 1] as Stop;
      const worse = stops[at] as Stop;
      const share = shortfall.between(better.short + 1, worse.short + 1);
      if (share < precision.negligible) add(sum, chance * share, worse.table);
      else addSpending(sum, chance, points, shortfall, better, worse, precision.shortBy);
    }
    return;
  }
  if (precision.takesShortCuts && hasNothingToSaveFor(seat, rowStep, marks.length, stops)) {
    const anyFailure = { short: shortfall.chances.length, table: failure.table };
    add(sum, chance * (shortfall.chances[0] as number), success.table);
    addSpending(sum, chance, points, shortfall, success, anyFailure, WHATEVER_IT_TAKES);
    return;
  }
  const { chances } = shortfall;
  const tables = tablesByShort(stops, chances.length - 1);
  for (let entry = column ?? 0; entry <= (column ?? entries - 1); entry++) {
    const first = entry * entryStep;
    stopBest(seat, tables, first, rowStep, marks.length - 1, (left, best) => {
      for (let short = 0; short < chances.length; short++)
        addEntry(sum, first + left * rowStep, chance * (chances[short] as number), best, WIDTH * short);
    });
  }
}

const WHATEVER_IT_TAKES = [Number.POSITIVE_INFINITY];

/** Whether every failure is the same, with points left or without, and no better than a success that takes them all. */
function hasNothingToSaveFor(seat: Seat, rowStep: number, rows: number, stops: readonly Stop[]): boolean {
  const [success, failure, ...worse] = stops.map(({ table }) => table) as [Table, Table, ...Table[]];
  for (let at = 0; at < failure.length; at += WIDTH) {
    const spent = at - (Math.floor(at / rowStep) % rows) * rowStep;
    if (Math.abs(leadIn(failure, at) - leadIn(failure, spent)) > TIE) return false;
    if (sideOf(seat) * (leadIn(failure, at) - leadIn(success, spent)) > TIE) return false;
  }
  return worse.every((table) => table.every((chance, at) => chance === failure[at]));
}

export function tablesByShort(stops: readonly Stop[], most: number): Table[] {
  const tables: Table[] = [];
  for (const { short, table } of stops) while (tables.length <= Math.min(short, most)) tables.push(table);
  return tables;
}

/**
 * Best play for each shortfall, with each number of points in turn. `first` is the entry of the tables that is for
 * no points. It returns the odds of buying one more die with all the points.
 */
export function stopBest(
  seat: Seat,
  tables: readonly Table[],
  first: number,
  rowStep: number,
  points: number,
  visit?: (left: number, best: Table) => void,
): Table {
  const side = sideOf(seat);
  const length = WIDTH * tables.length;
  const [best, spending] = [emptyTable(tables.length), emptyTable(tables.length)];
  for (let left = 0, at = first; left <= points; left++, at += rowStep) {
    for (let part = 0; left && part < WIDTH; part++) {
      const success = best[part] as number;
      // The faces 1 to 9 are a window that slides along `best`, and a 10 is the same choice again, 10 nearer.
      let window = 9 * success;
      spending[part] = success;
      for (let each = WIDTH + part; each < length; each += WIDTH) {
        spending[each] =
          0.1 * (window + (each > 10 * WIDTH ? (spending[each - 10 * WIDTH] as number) : success));
        window += (best[each] as number) - (each > 9 * WIDTH ? (best[each - 9 * WIDTH] as number) : success);
      }
    }
    for (let short = 0, each = 0; each < length; short++, each += WIDTH) {
      const stop = tables[short] as Table;
      const spends = left > 0 && short > 0 && side * (leadIn(spending, each) - leadIn(stop, at)) > TIE;
      for (let part = 0; part < WIDTH; part++)
        best[each + part] = (spends ? spending[each + part] : stop[at + part]) as number;
    }
    visit?.(left, best);
  }
  return spending;
}
