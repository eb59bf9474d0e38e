import { range, subsets, sum } from '../../common/lists.ts';
import { timesIn } from '../choice.ts';
import type { StepContext } from '../phase.ts';
import type { OptionTraits } from '../prompt.ts';
import type { Seat } from '../seat.ts';
import type { Sheet } from '../sheet.ts';
import { isMet, type RollContext } from './acting.ts';
import type { Effect } from './effect.ts';
import type { Subject } from './vocabulary.ts';

/** So many points, and one use each of these effects. */
export interface Price {
  readonly points: number;
  readonly uses: readonly string[];
}

export const FREE: Price = { points: 0, uses: [] };
export const ONE_POINT: Price = { points: 1, uses: [] };

export function priceOf(
  effects: readonly Effect[],
  { costsPoint, invokes }: Pick<OptionTraits, 'costsPoint' | 'invokes'>,
): Price {
  if (!invokes) return costsPoint ? ONE_POINT : FREE;
  const priced = invokes.flatMap(
    (name) => effects.find((each) => each.name === name && (each.cost || each.uses !== undefined)) ?? [],
  );
  return {
    points: Number(costsPoint ?? false) + sum(priced.map(({ cost = 0 }) => cost)),
    uses: priced.flatMap(({ name, uses }) => (uses === undefined ? [] : name)),
  };
}

export function pricesTogether(prices: readonly Price[]): Price {
  return { points: sum(prices.map(({ points }) => points)), uses: prices.flatMap(({ uses }) => uses) };
}

/** One of each name that has only so many uses. */
export function limitedIn(effects: readonly Effect[]): Effect[] {
  const limited = effects.filter(({ uses }) => uses !== undefined);
  return limited.filter(({ name }, at) => limited.findIndex((each) => each.name === name) === at);
}

export function usesLeft(sheet: Sheet, name: string): number {
  const left = sheet['uses-left'];
  return left && Object.hasOwn(left, name) ? (left[name] ?? 0) : 0;
}

/** The most points that a duelist's effects can give back: in a whole duel, or with the uses left on a sheet. */
export function pointsToGain(effects: readonly Effect[], sheet?: Sheet): number {
  return sum(
    limitedIn(effects).map(
      ({ name, cost = 0, uses = 0 }) => Math.max(0, -cost) * (sheet ? usesLeft(sheet, name) : uses),
    ),
  );
}

/** With more effects than this to choose from, each is offered alone, and all together. */
const FREELY_MIXED = 3;

/** The sets of effects that a duelist may invoke before a roll, whatever their price. */
export function invocable(duel: StepContext, seat: Seat, roll: Subject, at: RollContext): string[][] {
  const names: string[] = [];
  for (const effect of duel.effects[seat]) {
    const { name, before, contest } = effect;
    if (!before?.includes(roll) || contest || names.includes(name) || !isMet(duel, seat, effect, at))
      continue;
    if (!duel.running.some((each) => each.seat === seat && each.name === name && !each.afterHit))
      names.push(name);
  }
  const sets =
    names.length > FREELY_MIXED ? [...names.map((name) => [name]), names] : subsets(names).slice(1);
  const repeated = duel.effects[seat].find(
    ({ name, stacks, lasts }) => stacks && !lasts && names.includes(name),
  );
  if (!repeated) return sets;
  const { name, stacks = 1 } = repeated;
  return sets.flatMap((set) =>
    range(1, set.includes(name) ? stacks : 1).map((times) => [...set, ...Array(times - 1).fill(name)]),
  );
}

/** "Luck", or "Kakita Bushi 3 × 2" for one that is paid for twice. */
export function namesOf(invokes: readonly string[]): string[] {
  return [...new Set(invokes)].map((name) => {
    const times = timesIn(invokes, name);
    return times > 1 ? `${name} × ${times}` : name;
  });
}
