import { once } from '../common/memo.ts';
import type {
  Check,
  Choice,
  Choose,
  Contest,
  Damage,
  Declaration,
  Offered,
  Pair,
  Phase,
  Progress,
  Sealed,
  Seat,
  Step,
  WayToSoak,
  WoundCheck,
} from '../game/index.ts';
import {
  declarationOf,
  EXTRA_DICE_CHOICES,
  FREE,
  firstStep,
  ONE_POINT,
  other,
  PLAINLY,
  pair,
  SEATS,
  tnOf,
} from '../game/index.ts';
import type { Branch } from './graph.ts';
import { isBetter, Odds } from './odds.ts';
import { addFor } from './points.ts';
import { canAfford, oddsOf } from './position.ts';
import { rerolling } from './reroll-options.ts';
import { extraDice } from './shortfall.ts';
import { Checking } from './steps/check.ts';
import { considered, isTried, thriftiestFirst } from './steps/choose.ts';
import { Contesting, choicesOf } from './steps/contest.ts';
import { type Stop, stopBest, tablesByShort } from './steps/extra-dice.ts';
import { type Rolling, winning } from './steps/outcomes.ts';
import { WoundChecking } from './steps/wound-check.ts';
import { add, emptyTable, type Table, type Valued, WIDTH } from './table.ts';

/** One answer to a step. They come thriftiest first, so that the first of equals is the one to take. */
export interface Candidate {
  readonly id: string;
  /** Whether the odds take it into account, or assume that it is never chosen. */
  readonly isConsidered: boolean;
  /** The rule set's own choice, where it is one. */
  readonly offered?: Offered;
  /** For an effect used on a roll that has been seen, or for letting that stand. */
  readonly isReroll?: boolean;
  /** For an extra die, how far the roll is short. */
  readonly short?: number;
  value(): ValuedOption;
}

export interface ValuedOption {
  readonly odds: Odds;
  /** Where both declare in secret, how often best play takes it. */
  readonly mix?: number;
  /** The chance to have the better of a contest, if the other spends nothing. */
  readonly wins?: number;
  /** In a contest, the chance to reach the TN. */
  readonly succeeds?: number;
  /** Its odds are reached only by a way round that another option makes needless. */
  readonly isRoundabout?: boolean;
}

/** A duelist's part in a step. What the other has declared or rolled in secret is left out. */
export interface Deciding {
  readonly phase: Phase;
  readonly step: Step;
  readonly seat: Seat;
  readonly progress: Pair<Progress | null>;
}

export function candidates(branch: Branch, deciding: Deciding): Candidate[] {
  const { step, seat, progress } = deciding;
  const total = progress[seat]?.total ?? 0;
  const rerolls = rerolling(branch, deciding);
  if (rerolls) return rerolls;
  switch (step.kind) {
    case 'choose':
      return step.honour ? [] : choices(branch, step);
    case 'check':
    case 'wound-check':
      return buyingDice(branch, step, total);
    case 'damage':
      return soaking(branch, step, total);
    case 'sealed':
    case 'contest':
      return step.kind === 'contest' && progress[seat]
        ? afterRolling(branch, step, deciding)
        : declaring(branch, step, deciding);
    default:
      return [];
  }
}

function choices(branch: Branch, step: Choose): Candidate[] {
  const counted = considered(branch, step);
  return thriftiestFirst(step.choices, step.preferred)
    .filter((choice) => !choice.surrenders && canAfford(branch, step.seat, choice))
    .map((offered) => ({
      id: offered.id,
      offered,
      isConsidered: counted.includes(offered),
      value: () => valueAfter(branch, step.seat, offered),
    }));
}

/** The graph leaves out choices that another way comes to, but a duelist who has come this way may need them. */
function valueAfter(branch: Branch, seat: Seat, choice: Choice): ValuedOption {
  const next = choice.ifAgreed?.() ?? choice.next(false);
  const odds = oddsOf(branch, branch.node(next), seat, branch.graph.priceOf(seat, choice));
  const step = firstStep(branch.duel, next);
  if (step?.kind !== 'choose' || step.seat !== seat) return { odds };
  return choices(branch, step)
    .filter(
      ({ offered }) =>
        (offered as Choice).redundant && isTried(branch, offered as Choice, step.choices.length),
    )
    .map(({ value }): ValuedOption => ({ odds: value().odds, isRoundabout: true }))
    .reduce((best, each) => (isBetter(seat, each.odds, best.odds) ? each : best), { odds });
}

function buyingDice(branch: Branch, step: Check | WoundCheck, total: number): Candidate[] {
  const { graph } = branch;
  const { counts } = graph;
  const { seat, target, raises } = step.attempt;
  const { points, wounds } = counts[seat];
  const tn = step.kind === 'check' ? tnOf(target, raises) : (wounds.amounts[step.wounds] ?? 0);
  const short = Math.max(0, tn - total);
  /** The roller's side of a whole table, for each number of points. */
  const column = ({ short, table }: Stop): Stop => {
    const own = emptyTable(points + 1);
    const left = { a: counts.a.points, b: counts.b.points };
    for (left[seat] = 0; left[seat] <= points; left[seat]++)
      addFor(own, WIDTH * left[seat], 1, table, counts.points, left);
    return { short, table: own };
  };
  const stops = (): Stop[] => {
    if (step.kind === 'check') return new Checking(branch, step).stops();
    const check = new WoundChecking(branch, step);
    return [{ short: 0, table: counts.of(graph.onMarks([seat], check.passed)) }, ...check.failures(short)];
  };
  // Both answers are worked out together, as the two entries of one table.
  const both: Valued = {
    addTo(sum, chance) {
      const tables = tablesByShort(counts.whole(stops).map(column), short);
      const spending = stopBest(seat, tables, 0, WIDTH, points);
      add(sum, chance, [...(tables[short] as Table).slice(-WIDTH), ...spending.slice(-WIDTH)]);
    },
  };
  const solved = once(() => {
    const table = emptyTable(2);
    graph.onMarks(step.kind === 'check' ? SEATS : [other(seat)], both).addTo(table, 1);
    return table;
  });
  const { keep, spend } = EXTRA_DICE_CHOICES;
  return [
    { id: keep, short, isConsidered: true, value: () => ({ odds: new Odds(...solved()) }) },
    {
      id: spend,
      short,
      isConsidered: !branch.isSettled,
      value: () => ({ odds: new Odds(...solved().slice(WIDTH)) }),
    },
  ].slice(0, points ? 2 : 1);
}

function soaking(branch: Branch, { attempt, wounds: key, soak, next }: Damage, dealt: number): Candidate[] {
  if (!soak) return [];
  const { counts, wounds } = branch.graph;
  const seat = other(attempt.seat);
  const odds = (way?: WayToSoak): Odds => {
    const marked = branch.graph.onMarks(SEATS, branch.node(way?.next ?? next));
    const suffering: Valued = {
      addTo(sum, chance) {
        const before = counts[seat].wounds;
        const amount = (before.amounts[key] ?? 0) + Math.max(0, dealt - (way?.by ?? 0));
        add(
          sum,
          chance,
          counts.having(seat, wounds[seat].track(key, before).at(amount), { value: () => counts.of(marked) }),
        );
      },
    };
    return new Odds(...counts.paying(seat, suffering, branch.graph.priceOf(seat, way ?? {})));
  };
  return [undefined, ...soak.ways.filter((way) => canAfford(branch, seat, way))].map((way) => ({
    id: way?.id ?? soak.keep,
    isConsidered: !way || !branch.isSettled,
    value: () => ({ odds: odds(way) }),
  }));
}

function declaring(branch: Branch, step: Contest | Sealed, { seat, phase }: Deciding): Candidate[] {
  const foe = other(seat);
  // A roll that each makes at their own pace may be only for facts, and then an open book has no such step.
  const isInGraph = step.kind === 'sealed' || step.sealed;
  const contest = isInGraph
    ? (branch.node(phase).step().valuation as Contesting)
    : new Contesting(branch, step);
  const all = contest.declarations();
  const solved = once(() => {
    const mix = pair((each) => all[each].map(() => 0));
    const addTo: Valued['addTo'] = (sum, chance) => {
      const shares = contest.solve(sum, chance);
      for (const each of SEATS)
        mix[each] = mix[each].map((share, at) => share + chance * (shares[each][at] ?? 0));
    };
    oddsOf(branch, { addTo });
    return mix;
  });
  const against = (own: Declaration): Valued => ({
    addTo(sum, chance) {
      for (const [index, foes] of all[foe].entries()) {
        const share = solved()[foe][index] ?? 0;
        if (share)
          add(
            sum,
            chance * share,
            seat === 'a' ? contest.tableWith(own, foes) : contest.tableWith(foes, own),
          );
      }
    },
  });
  return thriftiestFirst(choicesOf(step, seat))
    .filter((choice) => canAfford(branch, seat, choice))
    .map((offered) => {
      const own = declarationOf(offered);
      const index = all[seat].findIndex(
        ({ raises, point, invokes }) =>
          raises === own.raises && point === own.point && `${invokes}` === `${own.invokes}`,
      );
      const isConsidered = index >= 0 && !offered.abstains;
      const rolls = pair((each) => contest.rolling(each, each === seat ? own : PLAINLY));
      const value = (): ValuedOption => ({
        mix: solved()[seat][isConsidered ? index : -1] ?? 0,
        odds: oddsOf(branch, against(own)),
        wins: step.kind === 'contest' ? winning(step, rolls)[seat] : 0,
        succeeds: offered.abstains ? 0 : rolls[seat].totals.atLeast(rolls[seat].tn),
      });
      return { id: offered.id, offered, isConsidered, value };
    });
}

/** Once a duelist has rolled in a contest: as it stands, and with one extra die. The odds buy none. */
function afterRolling(branch: Branch, step: Contest, { seat, progress }: Deciding): Candidate[] {
  const contest = new Contesting(branch, step);
  const declared = pair((each): Declaration => progress[each] ?? PLAINLY);
  const value = (dice: number): ValuedOption => {
    const rolls = pair((each): Rolling => {
      const [toCome, total = null] = [contest.rolling(each, declared[each]), progress[each]?.total];
      return total === null
        ? toCome
        : { ...toCome, again: [], totals: extraDice(each === seat ? dice : 0).shifted(total) };
    });
    return {
      odds: oddsOf(branch, contest.after(declared, rolls), seat, dice ? ONE_POINT : FREE),
      wins: winning(step, rolls)[seat],
      succeeds: rolls[seat].totals.atLeast(rolls[seat].tn),
    };
  };
  return [
    { id: EXTRA_DICE_CHOICES.keep, isConsidered: true, value: () => value(0) },
    { id: EXTRA_DICE_CHOICES.spend, isConsidered: false, value: () => value(1) },
  ].slice(0, branch.graph.counts.canPay(seat) ? 2 : 1);
}
