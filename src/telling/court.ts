import Papa from 'papaparse';
import type { Court } from '../analysis/court.ts';
import type { Bout, Tournament } from '../analysis/tournament.ts';
import { count } from '../words.ts';

export function nameIn({ sheets }: Court, entrant: number): string {
  return sheets[entrant]?.name ?? '';
}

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

/** A cell that a spreadsheet would run as a formula gets an apostrophe before it. */
export function csv(rows: readonly Record<string, string | number>[]): string {
  const rounded = rows.map((row) =>
    Object.fromEntries(
      Object.entries(row).map(([key, value]) => [
        key,
        typeof value === 'number' ? Number(value.toFixed(6)) : value,
      ]),
    ),
  );
  return Papa.unparse(rounded, { escapeFormulae: true, newline: '\n' });
}

export function boutInWords(field: Tournament, { winner, loser, draws, byLot, loserDied }: Bout): string {
  if (loser === null) return `${nameIn(field, winner)} has a bye.`;
  const how = `${byLot ? ' by lot' : ''}${draws ? `, after ${count(draws, 'drawn duel')}` : ''}`;
  return `${nameIn(field, winner)} ${loserDied ? 'kills' : 'beats'} ${nameIn(field, loser)}${how}.`;
}
