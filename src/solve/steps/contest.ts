import { certainly, Distribution } from '../../dice/distribution.ts';
import type {
  Declaration,
  OfferedOption,
  Pair,
  Contest as Rolled,
  Sealed,
  Seat,
  StepProgress,
} from '../../game/index.ts';
import {
  declarationOf,
  EXTRA_DICE_CHOICES,
  LET_IT_STAND,
  other,
  PLAINLY,
  pair,
  SEATS,
} from '../../game/index.ts';
import type { Branch } from '../graph.ts';
import { equilibrium, type Mix } from '../matrix-game.ts';
import { type Link, Node, type StepRole, type ValuedAnswer } from '../node.ts';
import type { Playout } from '../playout.ts';
import { type Rarity, rarityOf } from '../resolution.ts';
import { type Cost, FREE } from '../slots.ts';
import { add, type Vector, zeros } from '../vector.ts';
import type { OneEntryWalk, Walk } from '../walk.ts';
import { thriftiestFirst } from './choose.ts';
import { withDice } from './extra-dice.ts';
import { OpposedRolls } from './opposed-rolls.ts';
import { Outcomes } from './outcomes.ts';
import { expected, NO_ROLL, type RollChances, rollChancesOf, usable } from './rerolls.ts';
import { retriesOf } from './roll.ts';

export function choicesOf(step: Rolled | Sealed, seat: Seat): readonly OfferedOption[] {
  return (step.kind === 'sealed' ? step.sides[seat] : step.sides[seat]?.declaring)?.choices ?? [];
}

/** One thing that a duelist may declare. */
interface Way {
  readonly offered: OfferedOption | undefined;
  readonly declared: Declaration;
  readonly cost: Cost;
  readonly rollChances: RollChances;
  readonly rarity: Rarity;
}

interface Solved {
  readonly value: Vector;
  readonly mix: Mix;
  cell(a: number, b: number): Vector;
}

/** Secret declarations are a small zero-sum game, in which each cell is a pair of opposed rolls. */
export class ContestNode extends Node {
  private readonly ways: Pair<Way[]>;
  private readonly opposedRolls: OpposedRolls[] = [];
  private readonly hasRerolls: boolean;
  override readonly isOpening: boolean;

  constructor(
    private readonly branch: Branch,
    private readonly step: Rolled | Sealed,
  ) {
    super();
    const { graph } = branch;
    this.isOpening = branch.isOpening && step.kind === 'contest';
    const wayOf = (seat: Seat, offered?: OfferedOption): Way => {
      const declared = offered ? declarationOf(offered) : PLAINLY;
      const rollChances =
        step.kind === 'sealed' ? NO_ROLL : rollChancesOf(graph, step.sides[seat]?.attempt(declared));
      return {
        offered,
        declared,
        cost: offered ? graph.slots.costOf(seat, offered) : FREE,
        rollChances,
        rarity: offered ? rarityOf(graph.matchup.rules, offered) : 0,
      };
    };
    this.ways = pair((seat) => {
      const choices = thriftiestFirst(choicesOf(step, seat));
      return choices.length ? choices.map((offered) => wayOf(seat, offered)) : [wayOf(seat)];
    });
    this.hasRerolls = SEATS.some((seat) =>
      this.ways[seat].some(({ rollChances }) => rollChances.rerolls.length),
    );
  }

  value(walk: Walk): Vector {
    // An estimate's table takes it that nothing is spent on a rare contest. A playout still weighs that.
    if (
      this.step.kind === 'contest' &&
      this.step.isRare &&
      walk === walk.table.whole &&
      !walk.resolution.isExact
    )
      return this.opposed(0, 0).asRolled(walk);
    return this.hasRerolls ? walk.byEntry((single) => this.solve(single).value) : this.solve(walk).value;
  }

  play(playout: Playout): Link {
    const { ways } = this;
    if (ways.a.length * ways.b.length === 1) return this.opposed(0, 0).play(playout);
    const { mix, value, cell } = playout.once(this, () => this.solve(playout.walk));
    const [a = 0, b = 0] = SEATS.map((seat) => playout.pick(mix[seat]));
    playout.noteLuck(cell(a, b), value);
    for (const { cost } of [ways.a[a], ways.b[b]] as Way[]) playout.slots.pay(cost);
    return this.opposed(a, b).play(playout);
  }

  override shouldMemoize(): boolean {
    return true;
  }

  override answers(walk: OneEntryWalk, part: StepRole): ValuedAnswer[] {
    const { seat, progress } = part;
    const own = progress[seat];
    return own && own.total !== null
      ? this.afterRolling(walk, part, own, own.total)
      : this.declaring(walk, seat);
  }

  /** The worth of best play. Its mix, and the worth of each pair of declarations, are for the last entry. */
  private solve(walk: Walk): Solved {
    const { ways } = this;
    const { entries, table } = walk;
    const known = [[], []] as Vector[][];
    const cell = (a: number, b: number, width: number = table.width): Vector => {
      const cells = known[Number(width === table.width)] as Vector[];
      cells[a * ways.b.length + b] ??= walk.paying((ways.a[a] as Way).cost, () =>
        walk.paying((ways.b[b] as Way).cost, () => this.opposed(a, b).value(walk, width)),
      );
      return cells[a * ways.b.length + b] as Vector;
    };
    if (ways.a.length * ways.b.length === 1) return { value: cell(0, 0), mix: { a: [1], b: [1] }, cell };
    const value = zeros(walk.length);
    let mix: Mix = { a: [], b: [] };
    for (let entry = 0; entry < entries; entry++) {
      mix = equilibrium(ways.a.length, ways.b.length, (a, b) => {
        if (!isOpen(walk, ways.a[a] as Way, entry)) return -1;
        if (!isOpen(walk, ways.b[b] as Way, entry)) return 2;
        return cell(a, b, this.hasRerolls ? 1 : table.width)[entry] as number;
      });
      for (let a = 0; a < mix.a.length; a++)
        for (let b = 0; mix.a[a] && b < mix.b.length; b++) {
          const share = (mix.a[a] as number) * (mix.b[b] as number);
          for (let at = entry; share && at < value.length; at += entries)
            value[at] = (value[at] as number) + share * (cell(a, b)[at] as number);
        }
    }
    walk.spend(entries * (ways.a.length + ways.b.length), 1);
    return { value, mix, cell };
  }

  private opposed(a: number, b: number): OpposedRolls {
    const { step, ways, branch, opposedRolls } = this;
    const [own, foes] = [ways.a[a] as Way, ways.b[b] as Way];
    const [at, declared] = [a * ways.b.length + b, { a: own.declared, b: foes.declared }];
    const picked = { a: own.offered?.id ?? '', b: foes.offered?.id ?? '' };
    opposedRolls[at] ??= new OpposedRolls(
      step.kind === 'sealed' ? {} : step,
      { a: own.rollChances, b: foes.rollChances },
      (outcome) =>
        branch.later(() =>
          step.kind === 'sealed' ? step.next(declared, picked) : step.next(outcome, declared),
        ),
    );
    return opposedRolls[at];
  }

  private declaring(walk: OneEntryWalk, seat: Seat): ValuedAnswer[] {
    const solved = this.solve(walk);
    return this.ways[seat].flatMap(({ offered, cost, rollChances }, at) => {
      if (!offered || !walk.canPay(cost)) return [];
      const value = against(solved, seat, at);
      const { outcomes } = this.opposed(...seated(seat, at, 0)).layoutFor(walk);
      const succeeds = offered.abstains ? 0 : rollChances.totals.atLeast(rollChances.tn);
      return {
        id: offered.id,
        offered,
        value,
        mix: solved.mix[seat][at],
        wins: outcomes.winning()[seat],
        succeeds,
      };
    });
  }

  /** With an effect to use, or else an extra die to buy. The odds buy none in a contest. */
  private afterRolling(
    walk: OneEntryWalk,
    { seat, progress }: StepRole,
    own: StepProgress,
    total: number,
  ): ValuedAnswer[] {
    const [foe, foes] = [other(seat), progress[other(seat)]];
    const [a = 0, b = 0] = SEATS.map((each) =>
      this.ways[each].findIndex((way) => isSame(way.declared, progress[each])),
    );
    const opposed = this.opposed(Math.max(0, a), Math.max(0, b));
    const { outcomes } = opposed.layoutFor(walk);
    const isHidden = (foes?.total ?? null) === null;
    const foesTotal = isHidden ? this.unseen(opposed, seat, own, total) : certainly(foes?.total ?? 0);
    const answering = isHidden && own.ahead === seat ? [] : usable(walk, opposed.rolls[foe].rerolls, foes);
    const seen = opposed.seenBy(walk, seat, foesTotal, answering);
    const answer = (id: string, totals: Distribution, value?: Vector): ValuedAnswer => ({
      id,
      value: value ?? expected(seen.thresholds, seen.rows(), totals),
      wins: (seat === 'a' ? outcomes.winning(totals, foesTotal) : outcomes.winning(foesTotal, totals))[seat],
      succeeds: totals.atLeast(opposed.rolls[seat].tn),
      isReroll: own.mayReroll,
    });
    if (own.mayReroll) {
      const retries = retriesOf(seen, total, usable(walk, opposed.rolls[seat].rerolls, own));
      return [
        answer(LET_IT_STAND, certainly(total)),
        ...retries.map(({ id, totals, value }) => answer(id, totals, value)),
      ];
    }
    const die = walk.slots.point[seat];
    const buying = (): ValuedAnswer => ({
      ...answer(EXTRA_DICE_CHOICES.spend, withDice(certainly(total), 1)),
      isLeftOut: true,
    });
    return [
      answer(EXTRA_DICE_CHOICES.keep, certainly(total)),
      ...(walk.canPay(die) ? [walk.paying(die, buying)] : []),
    ];
  }

  /** The other's secret total, given only who has been said to have the better of it. */
  private unseen(
    { rolls }: OpposedRolls,
    seat: Seat,
    { ahead, mayReroll }: StepProgress,
    total: number,
  ): Distribution {
    const { step } = this;
    const { totals } = rolls[other(seat)];
    if (!mayReroll || step.kind === 'sealed' || !step.winner) return totals;
    const outcomes = new Outcomes(step, rolls);
    const fitting = totals.chances.map((chance, foes) => {
      const outcome =
        outcomes.all[seat === 'a' ? outcomes.indexOf(total, foes) : outcomes.indexOf(foes, total)];
      return outcome && step.winner?.(outcome) === ahead ? chance : 0;
    });
    const all = fitting.reduce((sum, chance) => sum + chance, 0);
    return all > 1e-9 ? new Distribution(fitting.map((chance) => chance / all)) : totals;
  }
}

function seated(seat: Seat, own: number, foes: number): [number, number] {
  return seat === 'a' ? [own, foes] : [foes, own];
}

/** The worth of one declaration, against the other's best play. */
function against({ value, mix, cell }: Solved, seat: Seat, own: number): Vector {
  return mix[other(seat)].reduce(
    (sum, share, foes) => (share ? add(sum, share, cell(...seated(seat, own, foes))) : sum),
    zeros(value.length),
  );
}

function isOpen(walk: Walk, { cost, rarity }: Way, entry: number): boolean {
  return rarity <= walk.resolution.rarest && walk.canPay(cost, entry);
}

function isSame({ raises, point, invokes, tactics }: Declaration, made: Declaration | null): boolean {
  return (
    raises === made?.raises &&
    point === made.point &&
    `${invokes} ${tactics}` === `${made.invokes} ${made.tactics}`
  );
}
