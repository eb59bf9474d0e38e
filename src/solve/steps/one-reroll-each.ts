import { memo, weakMemo } from '../../common/memo.ts';
import type { Distribution } from '../../dice/distribution.ts';
import { other, type Pair, type Seat } from '../../game/index.ts';
import { sideOf, TIE, type Vector, zeros } from '../vector.ts';
import type { Outcomes } from './outcomes.ts';
import type { RerollOption, RollChances } from './rerolls.ts';

// The usual contest with rerolls, in which each has at most one and keeps the higher total. It comes to the same as a
// grid would, several times sooner: the last to choose needs only the outcome that he stands in, and not his total.

export interface RerollContest {
  readonly outcomes: Outcomes;
  readonly rolls: Pair<RollChances>;
  readonly rerolls: Pair<RerollOption | undefined>;
  readonly tail: number;
  /** For each figure, its value in each outcome, once these duelists have paid for their rerolls. */
  figures(paid: Pair<boolean>): readonly Vector[];
}

/** For each total of the first to choose, the stretches of the other's totals that come to one outcome, from the top. */
interface Stretches {
  readonly ends: Uint32Array;
  readonly outcomes: Uint16Array;
  readonly lows: Uint16Array;
}

function stretchesOf(outcomes: Outcomes, second: Seat, low: number, high: number, top: number): Stretches {
  const [ends, indexes, lows]: [number[], number[], number[]] = [[], [], []];
  for (let against = low; against <= high; against++) {
    for (let total = top; total >= 0; total--) {
      total = outcomes.lowestAlike(second, total, against);
      indexes.push(second === 'a' ? outcomes.indexOf(total, against) : outcomes.indexOf(against, total));
      lows.push(total);
    }
    ends.push(lows.length);
  }
  return { ends: Uint32Array.from(ends), outcomes: Uint16Array.from(indexes), lows: Uint16Array.from(lows) };
}

const stretchesFor = weakMemo((outcomes: Outcomes) =>
  memo((second: Seat, low: number, high: number, top: number) =>
    stretchesOf(outcomes, second, low, high, top),
  ),
);

/** The chance of each total or more, where none is below `low` or above `high`. */
const tailOf = memo(
  (totals: Distribution, low: number, high: number): Float64Array =>
    Float64Array.from({ length: high + 2 }, (_, total) =>
      total <= low ? 1 : total > high ? 0 : totals.atLeast(total),
    ),
);

export function withOneRerollEach(contested: RerollContest, width: number): Vector {
  const sum = zeros(width);
  if (contested.rerolls.b) addWithFirst(sum, contested, 'a');
  if (contested.rerolls.a) addWithFirst(sum, contested, 'b');
  return sum;
}

let scratch = { values: new Float64Array(0), choices: new Uint8Array(0) };

/** Adds the totals at which this duelist chooses first, which is all of them if he has nothing to choose. */
function addWithFirst(
  sum: Vector,
  { outcomes, rolls, rerolls, tail, figures }: RerollContest,
  first: Seat,
): void {
  const second = other(first);
  const [own, foes] = [first, second].map((seat) => {
    const { totals } = rolls[seat];
    const dice = rerolls[seat]?.dice ?? totals;
    const [low, high] = [
      totals.rarelyBelow(tail),
      Math.max(totals.rarelyAbove(tail), dice.rarelyAbove(tail)),
    ];
    return {
      low,
      high,
      first: tailOf(totals, low, high),
      again: tailOf(dice, low, high),
      side: sideOf(seat),
    };
  }) as [Side, Side];
  const stretches = stretchesFor(outcomes)(second, own.low, own.high, foes.high);
  const all = (rerolls[first] ? [false, true] : [false]).map((byFirst) =>
    [false, true].map((bySecond) => figures({ [first]: byFirst, [second]: bySecond } as Pair<boolean>)),
  );
  const size = (own.high + 1) * (foes.high + 1);
  if (scratch.values.length < 2 * size)
    scratch = { values: new Float64Array(4 * size), choices: new Uint8Array(6 * size) };
  const level = rolls[first].handicap - rolls[second].handicap - Number(first === 'b');
  for (let figure = 0; figure < sum.length; figure++) {
    if (figure && all.flat().every((each) => each[figure]?.every((value) => !value))) continue;
    const [alone] = all.map(([standing, paid], at) =>
      answer(
        at * size,
        own,
        foes,
        stretches,
        standing?.[figure] as Vector,
        paid?.[figure] as Vector,
        !figure,
        all.length > 1,
      ),
    );
    sum[figure] =
      (sum[figure] as number) +
      (all.length > 1 ? choose(size, own, foes, level, !figure) : (alone as number));
  }
}

interface Side {
  readonly low: number;
  readonly high: number;
  readonly first: Float64Array;
  readonly again: Float64Array;
  readonly side: number;
}

/** The last to choose does so for each pair of totals. It gives the mean, and if that is wanted keeps the worth of each. */
function answer(
  start: number,
  own: Side,
  foes: Side,
  { ends, outcomes, lows }: Stretches,
  standing: Vector,
  paid: Vector,
  decides: boolean,
  keeps: boolean,
): number {
  const { values, choices } = scratch;
  const { first, again, side } = foes;
  let mean = 0;
  for (let total = own.low, at = 0; total <= own.high; total++) {
    const row = start + total * (foes.high + 1);
    let higher = 0;
    let line = 0;
    for (let high = foes.high + 1, end = ends[total - own.low] as number; at < end; at++) {
      const low = lows[at] as number;
      const kept = standing[outcomes[at] as number] as number;
      const ifPaid = paid[outcomes[at] as number] as number;
      const rolled = higher + (1 - (again[high] as number)) * ifPaid;
      if (decides) choices[row + low] = side * (rolled - kept) > TIE ? 1 : 0;
      const worth = choices[row + low] ? rolled : kept;
      if (keeps) for (let each = row + low; each < row + high; each++) values[each] = worth;
      higher += ((again[low] as number) - (again[high] as number)) * ifPaid;
      line += ((first[low] as number) - (first[high] as number)) * worth;
      high = low;
    }
    mean += ((own.first[total] as number) - (own.first[total + 1] as number)) * line;
  }
  return mean;
}

/** The first chooses, at each pair of totals that leaves him no further ahead than `level`. */
function choose(size: number, own: Side, foes: Side, level: number, decides: boolean): number {
  const { values, choices } = scratch;
  const { first, again, side, low, high } = own;
  const step = foes.high + 1;
  const higher = new Float64Array(step);
  let mean = 0;
  for (let total = high; total >= low; total--) {
    const row = total * step;
    const stays = 1 - (again[total + 1] as number);
    const chance = (again[total] as number) - (again[total + 1] as number);
    const weight = (first[total] as number) - (first[total + 1] as number);
    let line = 0;
    for (let against = Math.max(foes.low, total - level); against < step; against++) {
      const kept = values[row + against] as number;
      const rolled = (higher[against] as number) + stays * (values[size + row + against] as number);
      if (decides) choices[2 * size + row + against] = side * (rolled - kept) > TIE ? 1 : 0;
      line +=
        ((foes.first[against] as number) - (foes.first[against + 1] as number)) *
        (choices[2 * size + row + against] ? rolled : kept);
    }
    for (let against = 0; against < step; against++)
      higher[against] = (higher[against] as number) + chance * (values[size + row + against] as number);
    mean += weight * line;
  }
  return mean;
}
