import { sum } from '../../common/lists.ts';
import { Odds } from '../../solve/odds.ts';
import type { WeightedPosition } from './problem.ts';

/** How many duels are played from the position at hand: with both sheets known, and among all the guesses. */
const DUELS = { open: 300, guessed: 120 };

export interface PlayoutCheck {
  readonly error: number;
  corrected(odds: Odds): Odds;
}

/** Plays duels on from these problems, to see how far their tables are out there, unless those are exact. */
export function checkOn(problems: readonly WeightedPosition[]): PlayoutCheck | undefined {
  if (problems.every(({ deciding, solver }) => !deciding || solver.isExact || !solver.played))
    return undefined;
  const [table, played] = [new Odds(), new Odds()];
  const errors = problems.map(({ solver, position, deciding, weight }) => {
    const duels = Math.ceil(problems.length > 1 ? weight * DUELS.guessed : DUELS.open);
    const unplayed = solver.odds(position, deciding?.phase);
    const {
      odds = unplayed,
      error = 0,
      byChance = 0,
    } = solver.played?.(position, deciding?.phase, duels) ?? {};
    table.add(weight, unplayed);
    played.add(weight, odds);
    return { byChance: weight * byChance, rest: weight * (error - byChance) };
  });
  const doubt = (odds: Odds): number => odds.score('a') * odds.score('b');
  return {
    error: Math.hypot(...errors.map(({ byChance }) => byChance)) + sum(errors.map(({ rest }) => rest)),
    corrected(odds) {
      // An option that all but settles the duel has no such error in it.
      const share = Math.min(1, doubt(odds) / (doubt(table) || 1));
      const { win, loss, diesA, diesB } = new Odds().add(1, odds).add(share, played).add(-share, table);
      const [won = 0, lost = 0, ...dying] = [win, loss, diesA, diesB].map((chance) =>
        Math.max(0, Math.min(1, chance)),
      );
      return new Odds(won / Math.max(1, won + lost), lost / Math.max(1, won + lost), ...dying);
    },
  };
}
