import { sum } from '../../common/lists.ts';

/** The chance that one entrant takes a bout from another. */
export type BoutChance = (one: number, two: number) => number;

export interface SolvedPairing {
  readonly one: number;
  readonly two: number;
  readonly chance: number;
}

const PASSES = 300;

/** Rates each entrant so that they would take as many of the solved bouts as they do, and goes by that for any two. */
export function byRatings(entrants: number, solved: readonly SolvedPairing[]): BoutChance {
  const bouts = Array.from({ length: entrants }, (): { rival: number; chance: number }[] => []);
  for (const { one, two, chance } of solved) {
    bouts[one]?.push({ rival: two, chance });
    bouts[two]?.push({ rival: one, chance: 1 - chance });
  }
  const ratings = bouts.map(() => 0);
  const beats: BoutChance = (one, two) => 1 / (1 + Math.exp((ratings[two] ?? 0) - (ratings[one] ?? 0)));
  for (let pass = 0; pass < PASSES; pass++)
    for (const [entrant, own] of bouts.entries()) {
      const unexplained = sum(own.map(({ rival, chance }) => chance - beats(entrant, rival)));
      ratings[entrant] = (ratings[entrant] ?? 0) + (4 * unexplained) / (own.length || 1);
    }
  return beats;
}
