import type { Chances } from '../analysis/chances.ts';
import { type BoutChance, byRatings } from '../analysis/court/ratings.ts';
import { HOPELESS, MOST_PAIRED } from '../analysis/court/tournament.ts';
import { range } from '../common/lists.ts';
import type { Pair } from '../game/seat.ts';
import type { Sheet } from '../game/sheet.ts';
import { sheetNow } from './carried.ts';
import { seedOf } from './draw.ts';
import type { LiveTournament } from './state.ts';

const YARDSTICKS = 5;

/** The pairings that have to be solved, and what they then say of any two entrants. */
export interface Strengths {
  readonly pairings: readonly Pair<Sheet>[];
  /** `solved` follows `pairings`. It gives the chance that the first entrant takes a bout from the second. */
  beats(solved: readonly Chances[]): BoutChance;
}

export function strengthsOf(live: LiveTournament, field: readonly number[]): Strengths {
  return field.length > MOST_PAIRED ? rated(live, field) : paired(live, field);
}

/** `shareOfDraws` is for a rule that gives drawn bouts to one side. */
function takes({ plan }: LiveTournament, { win, draw, loss }: Chances, shareOfDraws: number = 0.5): number {
  return plan.draws === 'again' && win + loss > HOPELESS
    ? win * (1 + draw + draw ** 2) + draw ** 3 / 2
    : win + draw * shareOfDraws;
}

function paired(live: LiveTournament, field: readonly number[]): Strengths {
  const inOrder = field.toSorted((x, y) => x - y);
  const pairs = inOrder.flatMap((a, at) => inOrder.slice(at + 1).map((b) => ({ a, b })));
  const shareOf = (a: number, b: number): number =>
    live.seeds && live.plan.draws === 'seed' ? Number((seedOf(live, a) ?? 0) < (seedOf(live, b) ?? 0)) : 0.5;
  return {
    pairings: pairs.map(({ a, b }) => ({ a: sheetNow(live, a), b: sheetNow(live, b) })),
    beats(solved) {
      const table = live.entrants.map(() => live.entrants.map(() => 0.5));
      for (const [at, { a, b }] of pairs.entries()) {
        const chance = solved[at] ? takes(live, solved[at], shareOf(a, b)) : 0.5;
        table[a]?.splice(b, 1, chance);
        table[b]?.splice(a, 1, 1 - chance);
      }
      return (one, two) => table[one]?.[two] ?? 0.5;
    },
  };
}

/** Each entrant is solved against the same few, and rated by that. */
function rated(live: LiveTournament, field: readonly number[]): Strengths {
  const all = live.entrants.flatMap(({ sheet }) => sheet ?? []);
  const yardsticks = range(0, YARDSTICKS - 1).flatMap(
    (at) => all[Math.round((at * (all.length - 1)) / (YARDSTICKS - 1))] ?? [],
  );
  const sheets = [...yardsticks, ...field.map((entrant) => sheetNow(live, entrant))];
  return {
    pairings: sheets.flatMap((a) => yardsticks.map((b) => ({ a, b }))),
    beats(solved) {
      const beats = byRatings(
        sheets.length,
        solved.map((each, at) => ({
          one: Math.floor(at / YARDSTICKS),
          two: at % YARDSTICKS,
          chance: takes(live, each),
        })),
      );
      const ratedAs = new Map(field.map((entrant, at) => [entrant, YARDSTICKS + at]));
      return (one, two) => beats(ratedAs.get(one) ?? 0, ratedAs.get(two) ?? 0);
    },
  };
}
