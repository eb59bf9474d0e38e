import { range } from '../../common/lists.ts';
import { memo, once } from '../../common/memo.ts';
import { certainly, type Distribution, higherOf } from '../../dice/distribution.ts';
import {
  type Contest,
  type ContestOutcome,
  other,
  type Pair,
  pair,
  SEATS,
  type Seat,
} from '../../game/index.ts';
import type { Link } from '../node.ts';
import type { Playout } from '../playout.ts';
import { add, sideOf, type Vector, vectorOf, zeros } from '../vector.ts';
import type { OneEntryWalk, Walk } from '../walk.ts';
import { type Axis, axisOf, Grid } from './grid.ts';
import { withOneRerollEach } from './one-reroll-each.ts';
import { Outcomes, reachOf } from './outcomes.ts';
import {
  addsDice,
  bandOf,
  expected,
  type RerollOption,
  type RollChances,
  type SeenRoll,
  totalsAfter,
  usable,
} from './rerolls.ts';
import { bestRetry, retriesOf } from './roll.ts';

function atBest({ totals, rerolls }: RollChances): Distribution {
  return rerolls.slice(0, 3).reduce((most, reroll) => higherOf(most, totalsAfter(reroll, most)), totals);
}

const reach = memo(reachOf);
/** A contest that is met only once can have a band for each total, unless it has many rerolls. */
const FINE = 200;

/** How the totals of a contest are told apart, at one resolution. */
interface Layout {
  readonly outcomes: Outcomes;
  readonly chances: readonly number[];
  readonly axes: () => Pair<Axis>;
  /** The outcome in each cell of a grid, and those that there are. */
  readonly cells: () => readonly [Uint16Array, number[]];
}

/** The two rolls of a contest, once both have declared. The one with the lower total may roll again first. */
export class OpposedRolls {
  private readonly links = new Map<number, Link>();
  /** What a playout keeps each one's answering grid under. */
  private readonly answers = pair(() => ({}));

  constructor(
    private readonly step: Pick<Contest, 'countsSuccess' | 'band' | 'winner'>,
    readonly rolls: Pair<RollChances>,
    private readonly next: (outcome: ContestOutcome) => Link,
  ) {}

  layoutFor(walk: Walk): Layout {
    const { tail, bands, isExact } = walk.resolution;
    const rerolls = this.rolls.a.rerolls.length + this.rolls.b.rerolls.length;
    const fine = isExact ? bands : Math.max(2 * bands, FINE) / Math.max(1, rerolls - 1);
    return this.layout(tail, walk.isRepeated() ? Math.min(2 * bands, fine) : fine);
  }

  /** With `width` 1, only the score. */
  value(walk: Walk, width: number): Vector {
    const rerolls = pair((seat) => usable(walk, this.rolls[seat].rerolls));
    if (rerolls.a.length || rerolls.b.length) {
      if (SEATS.every((seat) => rerolls[seat].every(({ again }, at) => !at && again === 'higher')))
        return this.quickly(
          walk as OneEntryWalk,
          pair((seat) => rerolls[seat][0]),
          width,
        );
      const grid = this.grid(walk as OneEntryWalk, rerolls, width);
      grid.release();
      return this.meanOf(walk, grid);
    }
    return this.asRolled(walk);
  }

  /** With no reroll. */
  asRolled(walk: Walk): Vector {
    const { outcomes, chances } = this.layoutFor(walk);
    const sum = zeros(walk.length);
    for (let index = 0; index < chances.length; index++)
      if (chances[index])
        add(sum, chances[index] as number, walk.value(this.linkTo(outcomes.all[index] as ContestOutcome)));
    walk.spend(chances.length);
    return sum;
  }

  play(playout: Playout): Link {
    const { walk } = playout;
    const { rolls } = this;
    const { outcomes, axes } = this.layoutFor(walk);
    const linkAt = ({ a, b }: Pair<number>): Link =>
      this.linkTo(outcomes.all[outcomes.indexOf(a, b)] as ContestOutcome);
    const rerolls = pair((seat) => usable(walk, rolls[seat].rerolls));
    const totals = pair((seat) => playout.sample(rolls[seat].totals));
    if (!rerolls.a.length && !rerolls.b.length) {
      playout.noteLuck(
        walk.value(linkAt(totals)),
        playout.once(this, () => this.value(walk, walk.table.width)),
      );
      return linkAt(totals);
    }
    const [grid, mean] = playout.once(this, () => {
      const all = this.grid(walk, rerolls, walk.table.width);
      return [all, this.meanOf(walk, all)] as const;
    });
    playout.noteLuck(
      grid.at(bandOf(axes().a.thresholds, totals.a), bandOf(axes().b.thresholds, totals.b)),
      mean,
    );
    if (walk.isRepeated()) grid.release();
    for (const seat of this.firstOf(totals) === 'a' ? SEATS : SEATS.toReversed()) {
      while (rerolls[seat].length) {
        const seen = this.seenBy(
          walk,
          seat,
          certainly(totals[other(seat)]),
          rerolls[other(seat)],
          playout.once,
        );
        const kept = seen.rows()[bandOf(seen.thresholds, totals[seat])] as Vector;
        const retry = bestRetry(seen.side, kept, retriesOf(seen, totals[seat], rerolls[seat]));
        if (retry) {
          playout.slots.pay(retry.cost);
          totals[seat] = playout.roll(retry.totals, seen.thresholds, retry.rows);
        }
        rerolls[seat] = usable(walk, retry?.rerolls ?? []);
      }
    }
    return linkAt(totals);
  }

  /** One duelist's roll, against totals of the other's who may still answer it with these effects. */
  seenBy(
    walk: OneEntryWalk,
    seat: Seat,
    foes: Distribution,
    rerolls: readonly RerollOption[],
    once: Playout['once'] = (_, make) => make(),
  ): SeenRoll {
    const { width } = walk.table;
    const foe = other(seat);
    const rows = (): Vector[] => {
      const grid = once(rerolls.length ? this.answers[foe] : this.rolls, () =>
        this.answered(walk, foe, rerolls, () => this.ended(walk, width)),
      );
      if (walk.isRepeated()) grid.release();
      return grid.rows(seat, foes);
    };
    return {
      walk,
      side: sideOf(seat),
      lanes: 1,
      thresholds: this.layoutFor(walk).axes()[seat].thresholds,
      enough: Number.POSITIVE_INFINITY,
      rows,
    };
  }

  private readonly layout = memo((tail: number, bands: number): Layout => {
    const { step, rolls } = this;
    const reaches = pair((seat) =>
      step.band ? reach(atBest(rolls[seat]), rolls[other(seat)].totals, tail) : 0,
    );
    const outcomes = new Outcomes(step, rolls, reaches);
    const axes = once(() =>
      pair((seat) =>
        axisOf(
          rolls[seat].totals,
          atBest(rolls[seat]),
          step.countsSuccess ? rolls[seat].tn : 0,
          bands,
          tail / 4,
        ),
      ),
    );
    const cells = once(() => {
      const { a, b } = axes();
      const all = new Uint16Array(a.totals.length * b.totals.length);
      const isMet = new Uint8Array(outcomes.all.length);
      for (let row = 0, at = 0; row < a.totals.length; row++)
        for (let column = 0; column < b.totals.length; column++, at++) {
          all[at] = outcomes.indexOf(a.totals[row] as number, b.totals[column] as number);
          isMet[all[at] as number] = 1;
        }
      return [all, [...isMet.keys()].filter((index) => isMet[index])] as const;
    });
    return { outcomes, chances: outcomes.chances(), axes, cells };
  });

  private firstOf(totals: Pair<number>): Seat {
    return totals.b - this.rolls.b.handicap < totals.a - this.rolls.a.handicap ? 'b' : 'a';
  }

  private linkTo(outcome: ContestOutcome): Link {
    const key = 4 * outcome.band + 2 * Number(outcome.success.a) + Number(outcome.success.b);
    const link = this.links.get(key) ?? this.next(outcome);
    this.links.set(key, link);
    return link;
  }

  private quickly(walk: OneEntryWalk, rerolls: Pair<RerollOption | undefined>, width: number): Vector {
    const { outcomes, axes } = this.layoutFor(walk);
    const known: Vector[][] = [];
    const figures = (paid: Pair<boolean>): Vector[] => {
      const at = 2 * Number(paid.a) + Number(paid.b);
      known[at] ??= walk.paying(
        SEATS.flatMap((seat) => (paid[seat] && rerolls[seat]?.cost) || []),
        () => {
          const values = outcomes.all.map((outcome) => walk.value(this.linkTo(outcome)));
          return range(0, width - 1).map((figure) =>
            vectorOf(values.length, (index) => values[index]?.[figure] as number),
          );
        },
      );
      return known[at];
    };
    const sizes = pair((seat) => axes()[seat].totals.at(-1) as number);
    walk.spend(
      2,
      (sizes.a + sizes.b) *
        (outcomes.all.length + (rerolls.a && rerolls.b ? sizes.a / 4 : 0)) *
        Math.sqrt(width),
    );
    return withOneRerollEach(
      { outcomes, rolls: this.rolls, rerolls, tail: walk.resolution.tail / 4, figures },
      width,
    );
  }

  /** The worth of each pair of totals that stand. */
  private ended(walk: OneEntryWalk, width: number): Grid {
    const { outcomes, axes, cells } = this.layoutFor(walk);
    const [all, met] = cells();
    const values: Vector[] = [];
    for (const index of met) values[index] = walk.value(this.linkTo(outcomes.all[index] as ContestOutcome));
    walk.spend(2, all.length * width);
    return new Grid(axes(), width, all, values);
  }

  /** The same where a duelist first uses these effects as is best. */
  private answered(
    walk: OneEntryWalk,
    seat: Seat,
    rerolls: readonly RerollOption[],
    standing: () => Grid,
  ): Grid {
    const grid = standing();
    for (const reroll of rerolls.filter(({ cost }) => walk.canPay(cost))) {
      const others = rerolls.filter((each) => each !== reroll);
      grid.offer(
        seat,
        reroll,
        walk.paying(reroll.cost, () => this.answered(walk, seat, others, standing)),
      );
      if (addsDice(reroll))
        walk.spend(
          this.layoutFor(walk).axes()[seat].thresholds.length / 4,
          this.layoutFor(walk).cells()[0].length,
        );
    }
    return grid;
  }

  /** The worth of each pair of first totals. */
  private grid(walk: OneEntryWalk, rerolls: Pair<readonly RerollOption[]>, width: number): Grid {
    const withFirst = (seat: Seat): Grid =>
      this.answered(walk, seat, rerolls[seat], () =>
        this.answered(walk, other(seat), rerolls[other(seat)], () => this.ended(walk, width)),
      );
    const grid = withFirst('b');
    if (!rerolls.a.length || !rerolls.b.length) return grid;
    const { a, b } = this.layoutFor(walk).axes();
    grid.takeFrom(
      withFirst('a'),
      (band) =>
        1 +
        b.totals.findLastIndex((total) => this.firstOf({ a: a.totals[band] as number, b: total }) === 'b'),
    );
    return grid;
  }

  private meanOf(walk: Walk, grid: Grid): Vector {
    return expected(
      this.layoutFor(walk).axes().a.thresholds,
      grid.rows('a', this.rolls.b.totals),
      this.rolls.a.totals,
    );
  }
}
