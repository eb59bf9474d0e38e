import { sum } from '../../common/lists.ts';
import type { Fact } from '../../game/facts.ts';
import { other, type Seat } from '../../game/seat.ts';
import type { Sheet } from '../../game/sheet.ts';
import { decidingAt, type Moment, nextMoments, offeredAt, pointsAt } from '../line.ts';
import { cuttersAt } from './blows.ts';
import type { WeightedPosition } from './problem.ts';

/** One guess's part in a coming decision: how likely it is to be met there, and the score of each answer. */
interface Stake {
  readonly foe: Sheet;
  readonly weight: number;
  readonly scores: readonly number[];
}

/** Lines that are rarer than this are not followed. */
const RARE = 0.08;

/**
 * The score that a duelist stands to lose before the cuts by knowing only some facts. At each coming decision he must
 * give one answer for all the guesses that those facts leave alike, where the odds let him give the best for each.
 */
export function costOfIgnorance(
  problems: readonly WeightedPosition[],
  seat: Seat,
): (known: readonly Fact[]) => number {
  const decisions = new Map<string, Stake[]>();
  for (const { solver, position, deciding, weight } of problems) {
    const walk = (from: Moment, reach: number): void => {
      for (const { chance, moment: at } of nextMoments(from)) {
        if (reach * chance < RARE || cuttersAt(at).length) continue;
        if (offeredAt(at, seat).length > 1) {
          const options = solver.evaluate(at.position, decidingAt(at, seat));
          const key = JSON.stringify([
            at.phase,
            at.position.initiative,
            pointsAt(at, seat),
            options.map(({ id }) => id),
          ]);
          const scores = options.map(({ odds }) => odds.score(seat));
          const stake = { foe: position.sheets[other(seat)], weight: weight * reach * chance, scores };
          if (scores.length) decisions.set(key, [...(decisions.get(key) ?? []), stake]);
        }
        walk(at, reach * chance);
      }
    };
    if (deciding) walk({ solver, position, phase: deciding.phase, step: deciding.step }, 1);
  }
  return (known) => sum([...decisions.values()].flatMap((stakes) => alike(stakes, known)).map(regret));
}

function alike(stakes: readonly Stake[], known: readonly Fact[]): Stake[][] {
  const groups = new Map<string, Stake[]>();
  for (const stake of stakes) {
    const key = JSON.stringify(known.map((fact) => fact.read(stake.foe)));
    groups.set(key, [...(groups.get(key) ?? []), stake]);
  }
  return [...groups.values()];
}

function regret(stakes: readonly Stake[]): number {
  const total = (of: (scores: readonly number[]) => number): number =>
    sum(stakes.map(({ weight, scores }) => weight * of(scores)));
  const blind = (stakes[0]?.scores ?? []).map((_, answer) => total((scores) => scores[answer] ?? 0));
  return total((scores) => Math.max(...scores)) - Math.max(...blind);
}
