import Papa from 'papaparse';
import type { Court } from '../analysis/court/court.ts';
import type { Tournament } from '../analysis/court/tournament.ts';
import { nameIn } from './bouts.ts';

/** One row for each duelist against each other one. */
export function pairings(court: Court): Record<string, string | number>[] {
  return court.chances.flatMap((row, i) =>
    row.flatMap((chances, j) =>
      chances ? [{ duelist: nameIn(court, i), opponent: nameIn(court, j), ...chances }] : [],
    ),
  );
}

export function entrants(field: Tournament): Record<string, string | number>[] {
  return field.reach.map((chances, entrant) => ({
    seed: entrant + 1,
    name: nameIn(field, entrant),
    ...Object.fromEntries(field.stages.map((stage, index) => [stage, chances[index] ?? 0])),
  }));
}

/** Where lists are parted by semicolons or tabs, a spreadsheet starts a new cell after one, even within quotes. */
const PARTING = /[;\t]/;
const FORMULA_AFTER_PARTING = /(?<=[;\t])(?=[\s"]*[=+@-])/g;

/** Anything that a spreadsheet would run as a formula gets an apostrophe before it. */
export function csv(rows: readonly Record<string, string | number>[]): string {
  const cell = (value: string | number): string | number =>
    typeof value === 'number' ? Number(value.toFixed(6)) : value.replace(FORMULA_AFTER_PARTING, "'");
  return Papa.unparse(
    rows.map((row) => Object.fromEntries(Object.entries(row).map(([key, value]) => [key, cell(value)]))),
    { escapeFormulae: true, quotes: (value) => PARTING.test(`${value}`), newline: '\n' },
  );
}
