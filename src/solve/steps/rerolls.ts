import { memo } from '../../common/memo.ts';
import { certainly, type Distribution, distributionOf, higherOf } from '../../dice/distribution.ts';
import {
  type Attempt,
  diceOf,
  type Effect,
  rollAgain,
  type StepProgress,
  sumOf,
  tnOf,
} from '../../game/index.ts';
import type { Graph } from '../graph.ts';
import type { Cost } from '../slots.ts';
import { add, better, between, TIE, type Vector, zeros, zipRuns } from '../vector.ts';
import type { AllEntriesWalk, Walk } from '../walk.ts';

/** The least total of each band that a roll is sorted into, from 0 up. A roll's rows are its worth in each band. */
export type Thresholds = readonly number[];

/** An effect that acts on a roll once it is seen, and the dice that it rolls. */
export interface RerollOption {
  readonly name: string;
  readonly again: Effect['again'];
  readonly cost: Cost;
  readonly dice: Distribution;
}

/** A roll, as far as chance goes. */
export interface RollChances {
  readonly totals: Distribution;
  readonly tn: number;
  readonly handicap: number;
  readonly rerolls: readonly RerollOption[];
}

export const NO_ROLL: RollChances = { totals: certainly(0), tn: 1, handicap: 0, rerolls: [] };

export function rollChancesOf(graph: Graph, attempt: Attempt | undefined): RollChances {
  if (!attempt) return NO_ROLL;
  const { seat, roll, target, raises, handicap } = attempt;
  const { tenDice } = graph.matchup.rules.game;
  const dice = diceOf(roll, tenDice);
  let { rerolls } = NO_ROLL;
  for (const effect of roll.again ?? []) {
    const { name, again } = effect;
    const second = distributionOf(diceOf(rollAgain(roll, effect, dice.pool.kept), tenDice));
    if (!rerolls.some((each) => each.name === name))
      rerolls = graph.shared(withReroll)(rerolls, second, name, again, graph.slots.costOfUse(seat, name));
  }
  return { totals: distributionOf(dice), tn: tnOf(target, raises), handicap: sumOf(handicap), rerolls };
}

function withReroll(
  others: readonly RerollOption[],
  dice: Distribution,
  name: string,
  again: RerollOption['again'],
  cost: Cost,
): RerollOption[] {
  return [...others, { name, again, cost, dice }];
}

export function addsDice({ again }: RerollOption): boolean {
  return again !== 'higher' && again !== 'second';
}

const summed = memo((totals: Distribution, dice: Distribution) => totals.plus(dice));

export function totalsAfter(reroll: RerollOption, totals: Distribution): Distribution {
  const { again, dice } = reroll;
  return again === 'second' ? dice : again === 'higher' ? higherOf(totals, dice) : summed(totals, dice);
}

/** Those that can be paid for and are still to be used, as many as the walk weighs. */
export function usable(
  walk: Walk,
  rerolls: readonly RerollOption[],
  progress?: StepProgress | null,
): readonly RerollOption[] {
  if (
    !rerolls.length ||
    (rerolls.length === 1 && !progress && walk.canPay((rerolls[0] as RerollOption).cost))
  )
    return rerolls;
  return rerolls
    .filter(
      ({ name, cost }) => walk.canPay(cost) && !progress?.stands && !progress?.rolledAgain.includes(name),
    )
    .slice(0, walk.resolution.rerolls);
}

const thresholdsFrom = memo((written: string): Thresholds => written.split(',').map(Number));

/** The same thresholds are the same array, so that what is worked out for them can be shared. */
export function sorted(thresholds: readonly number[]): Thresholds {
  return thresholdsFrom(
    [...new Set([0, ...thresholds.filter((threshold) => threshold > 0)])].sort((x, y) => x - y).join(),
  );
}

/** The chance of each band, for these totals with a number added. */
export function chancesOf(thresholds: Thresholds, totals: Distribution, shift: number = 0): number[] {
  const chances = zeros(thresholds.length);
  for (let band = thresholds.length - 1, above = 0; band >= 0; band--) {
    const from = totals.atLeast((thresholds[band] as number) - shift);
    chances[band] = from - above;
    above = from;
  }
  return chances;
}

export function bandOf(thresholds: Thresholds, total: number): number {
  return Math.max(
    0,
    thresholds.findLastIndex((threshold) => threshold <= total),
  );
}

/** The total that stands for a band. */
export function middleOf(thresholds: Thresholds, band: number): number {
  const low = thresholds[band] as number;
  return (low + (thresholds[band + 1] ?? low + 1) - 1) >> 1;
}

export function expected(
  thresholds: Thresholds,
  rows: readonly Vector[],
  totals: Distribution,
  shift: number = 0,
): Vector {
  const sum = zeros((rows[0] as Vector).length);
  for (let band = 0, from = 1; band < rows.length && from > 0; band++) {
    if (rows[band] === rows[band + 1]) continue;
    const above = band + 1 < rows.length ? totals.atLeast((thresholds[band + 1] as number) - shift) : 0;
    if (from > above) add(sum, from - above, rows[band] as Vector);
    from = above;
  }
  return sum;
}

/** A roll that has been made, and what may yet be done about it. */
export interface SeenRoll {
  readonly walk: Walk;
  readonly side: number;
  /** How many scores a row has. */
  readonly lanes: number;
  readonly thresholds: Thresholds;
  /** No total from this one up may be rolled again. */
  readonly enough: number;
  /** Its rows if it stands, with the purses as they then are. */
  rows(): readonly Vector[];
}

/** A roll's rows, for one who uses each of these effects only where it pays. */
export function withRerolls(seen: SeenRoll, rerolls: readonly RerollOption[]): readonly Vector[] {
  const { walk, side, lanes, thresholds, enough } = seen;
  const standing = seen.rows();
  const open = enough > (thresholds.at(-1) as number) ? thresholds.length : bandOf(thresholds, enough);
  let rows = standing;
  for (const reroll of rerolls) {
    if (!walk.canPay(reroll.cost)) continue;
    // A whole walk's rows are the same whatever has been paid.
    const paid = walk.entries > 1 ? { ...seen, rows: () => standing } : seen;
    const others = rerolls.filter((each) => each !== reroll);
    const after = walk.payingFor(reroll.cost, () =>
      rolledAgain(thresholds, withRerolls(paid, others), reroll, open),
    );
    rows = [...zipRuns(after, rows, (again, kept) => better(side, lanes, kept, again)), ...rows.slice(open)];
    walk.spend(open * (addsDice(reroll) ? open / 3 : 3), (standing[0] as Vector).length);
  }
  return rows;
}

/** The same as its expected worth with rerolls, for the usual case of one that adds no dice, in one pass. */
export function withOneReroll(
  walk: AllEntriesWalk,
  side: number,
  thresholds: Thresholds,
  rows: readonly Vector[],
  enough: number,
  totals: Distribution,
  { again, cost, dice }: RerollOption,
): Vector {
  const { entries, length } = walk;
  const paid = walk.table.space.after(cost);
  const higher = again === 'second' ? expected(thresholds, rows, dice) : zeros(length);
  const sum = zeros(length);
  // An estimate takes it that nobody rolls a good total again.
  const good = walk.resolution.isExact
    ? enough
    : Math.min(enough, thresholds.length > 3 ? totals.rarelyAbove(0.45) : enough);
  for (let band = rows.length - 1, above = 0, stays = Number(again !== 'second'); band >= 0; band--) {
    const own = rows[band] as Vector;
    const threshold = thresholds[band] as number;
    if (own === rows[band - 1] && (threshold < good || (thresholds[band - 1] as number) >= good)) continue;
    const chance = totals.atLeast(threshold) - above;
    const share = again === 'second' ? 0 : stays - 1 + dice.atLeast(threshold);
    if (band && Math.max(chance, share) < walk.resolution.tail / 10) continue;
    if (threshold >= good) add(sum, chance, own);
    else
      for (let entry = 0; entry < entries; entry++) {
        const to = paid[entry] as number;
        const rerolls =
          to >= 0 &&
          side * ((higher[to] as number) + stays * (own[to] as number) - (own[entry] as number)) > TIE;
        for (let at = entry, from = to; at < length; at += entries, from += entries)
          sum[at] =
            (sum[at] as number) +
            chance *
              (rerolls ? (higher[from] as number) + stays * (own[from] as number) : (own[at] as number));
      }
    if (band && share) add(higher, share, own);
    above += chance;
    stays -= share;
  }
  walk.spend(2 * Math.min(rows.length, 8));
  return sum;
}

/** What each of the first so many bands is worth, once it has been rolled again. */
function rolledAgain(
  thresholds: Thresholds,
  rows: readonly Vector[],
  reroll: RerollOption,
  bands: number,
): Vector[] {
  const { again, dice } = reroll;
  if (again === 'second') return new Array(bands).fill(expected(thresholds, rows, dice));
  if (again !== 'higher')
    return rows
      .slice(0, bands)
      .map((_, band) => expected(thresholds, rows, dice, middleOf(thresholds, band)));
  const after = rows.slice();
  // A band's worth differs from that of the one above it only where the new total is no higher than it.
  for (let band = rows.length - 2; band >= 0; band--) {
    const [own, next, above] = [rows[band] as Vector, rows[band + 1] as Vector, after[band + 1] as Vector];
    const stays = 1 - dice.atLeast(thresholds[band + 1] as number);
    if (own === next) after[band] = above;
    else
      after[band] =
        above === next ? between(next, own, stays) : add(add(above.slice(), stays, own), -stays, next);
  }
  return after.slice(0, bands);
}
