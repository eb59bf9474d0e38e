import { sum } from '../common/lists.ts';
import { once } from '../common/memo.ts';
import { Distribution } from '../dice/distribution.ts';
import type {
  Check,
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
  WoundCheck,
} from '../game/index.ts';
import { declarationOf, EXTRA_DICE_CHOICES, other, PLAINLY, pair, tnOf } from '../game/index.ts';
import type { Branch } from './graph.ts';
import { blend } from './matrix-game.ts';
import type { Odds } from './odds.ts';
import { Checking } from './steps/check.ts';
import { considered, thriftiestFirst } from './steps/choose.ts';
import { Contesting, choicesOf } from './steps/contest.ts';
import { Wounding } from './steps/damage.ts';
import { spendingOn, withExtraDice } from './steps/extra-dice.ts';
import { outcomesOf, type Rolling } from './steps/outcomes.ts';
import { WoundChecking } from './steps/wound-check.ts';

/** One answer to a step. They come thriftiest first, so that the first of equals is the one to take. */
export interface Candidate {
  readonly id: string;
  /** Whether the odds take it into account, or assume that it is never chosen. */
  readonly isConsidered: boolean;
  /** The rule set's own choice, where it is one. */
  readonly offered?: Offered;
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
  switch (step.kind) {
    case 'choose':
      return step.honour ? [] : choices(branch, step);
    case 'check':
    case 'wound-check':
      return extraDice(branch, step, total);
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
  const own = branch.graph.counts[step.seat];
  const counted = considered(branch, step);
  return thriftiestFirst(step.choices, step.plain)
    .filter(({ surrenders, costsPoint }) => !surrenders && (!costsPoint || own.points))
    .map((offered) => ({
      id: offered.id,
      offered,
      isConsidered: counted.includes(offered),
      value: () => ({
        odds: own.withPoints(own.points - (offered.costsPoint ? 1 : 0), () =>
          branch.node(offered.ifAgreed?.() ?? offered.next(false)).value(),
        ),
      }),
    }));
}

function extraDice(branch: Branch, step: Check | WoundCheck, total: number): Candidate[] {
  const { seat, target, raises } = step.attempt;
  const { points, wounds } = branch.graph.counts[seat];
  const tn = step.kind === 'check' ? tnOf(target, raises) : (wounds.amounts[step.wounds] ?? 0);
  const short = Math.max(0, tn - total);
  const stop = once(() =>
    (step.kind === 'check' ? new Checking(branch, step) : new WoundChecking(branch, step)).stopping(),
  );
  const { keep, spend } = EXTRA_DICE_CHOICES;
  const spending = (): Odds => spendingOn(seat, points, short, stop())[short] as Odds;
  return [
    { id: keep, short, isConsidered: true, value: () => ({ odds: stop()(short, points) }) },
    { id: spend, short, isConsidered: !branch.isPlain, value: () => ({ odds: spending() }) },
  ].slice(0, points ? 2 : 1);
}

function soaking(branch: Branch, step: Damage, dealt: number): Candidate[] {
  const { soak } = step;
  if (!soak) return [];
  const { points } = branch.graph.counts[other(step.attempt.seat)];
  return (points ? [false, true] : [false]).map((soaks) => ({
    id: soaks ? soak.ids.spend : soak.ids.keep,
    isConsidered: !soaks || !branch.isPlain,
    value: () => ({ odds: new Wounding(branch, step).suffering(dealt, soaks) }),
  }));
}

function declaring(branch: Branch, step: Contest | Sealed, { seat, phase }: Deciding): Candidate[] {
  const foe = other(seat);
  // A roll that each makes at their own pace may be only for facts, and then an open book has no such step.
  const isInGraph = step.kind === 'sealed' || step.sealed;
  const contest = isInGraph ? (branch.node(phase).valuation as Contesting) : new Contesting(branch, step);
  const [all, solved] = [contest.declarations(), once(() => contest.solve())];
  const against = (own: Declaration, foes: Declaration = PLAINLY): Odds =>
    seat === 'a' ? contest.oddsWith(own, foes) : contest.oddsWith(foes, own);
  return thriftiestFirst(choicesOf(step, seat))
    .filter(({ costsPoint }) => !costsPoint || branch.graph.counts[seat].points)
    .map((offered) => {
      const own = declarationOf(offered);
      const index = all[seat].findIndex(({ raises, point }) => raises === own.raises && point === own.point);
      const isConsidered = index >= 0 && !offered.abstains;
      const rolls = pair((each) => contest.rolling(each, each === seat ? own : PLAINLY));
      const value = (): ValuedOption => ({
        odds: blend(solved().mix[foe], (each) => against(own, all[foe][each])),
        mix: isConsidered ? solved().mix[seat][index] : 0,
        wins: step.kind === 'contest' ? winning(step, rolls)[seat] : 0,
      });
      return { id: offered.id, offered, isConsidered, value };
    });
}

/** Once a duelist has rolled in a contest: as it stands, and with one extra die. The odds buy none. */
function afterRolling(branch: Branch, step: Contest, { seat, progress }: Deciding): Candidate[] {
  const contest = new Contesting(branch, step);
  const own = branch.graph.counts[seat];
  const declared = pair((each): Declaration => progress[each] ?? PLAINLY);
  const value = (dice: number): ValuedOption => {
    const rolls = pair((each): Rolling => {
      const [toCome, total = null] = [contest.rolling(each, declared[each]), progress[each]?.total];
      const totals = total === null ? toCome.totals : new Distribution(Float64Array.of(1)).shifted(total);
      return { ...toCome, totals: withExtraDice(totals, each === seat ? dice : 0) };
    });
    return {
      odds: own.withPoints(own.points - dice, () => contest.oddsAfter(declared, rolls)),
      wins: winning(step, rolls)[seat],
    };
  };
  return [
    { id: EXTRA_DICE_CHOICES.keep, isConsidered: true, value: () => value(0) },
    { id: EXTRA_DICE_CHOICES.spend, isConsidered: false, value: () => value(1) },
  ].slice(0, own.points ? 2 : 1);
}

/** The chance that each has the better of a contest. */
export function winning(step: Contest, rolls: Pair<Rolling>): Pair<number> {
  const { band, countsSuccess } = step;
  const outcomes = outcomesOf({ countsSuccess, band: band && ((lead) => Math.sign(band(lead))) }, rolls);
  return pair((seat) =>
    sum(outcomes.map(({ outcome, chance }) => (step.winner?.(outcome) === seat ? chance : 0))),
  );
}
