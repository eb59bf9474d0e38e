import { range } from '../../common/lists.ts';
import { memo } from '../../common/memo.ts';
import type { Distribution } from '../../dice/distribution.ts';
import { diceOf, firstStep, type Seat, type StepContext, type WoundCheck } from '../../game/index.ts';
import type { Branch, Graph } from '../graph.ts';
import type { Wounds } from '../wounds.ts';
import { withExtraDice } from './extra-dice.ts';
import { type Checked, failing } from './wound-check.ts';

/** How many marks a scale of lesser wounds has, at most and at least, and the work that a duel may take. */
const SCALES = {
  fine: { most: 9, fewest: 4, work: 1e6, negligible: 1e-8 },
  coarse: { most: 4, fewest: 3, work: 1e5, negligible: 3e-5 },
  rough: { most: 4, fewest: 3, work: 8e3, negligible: 3e-5 },
};
/** A check passed less often than this is past the end of the scale. */
const BEYOND_HOPE = 0.05;
/** No damage roll comes near this. */
const MOST_SHORT = 10_000;

/** Wounds that outlast a passed check are held on evenly spaced marks. One between two counts as partly each. */
interface Scale {
  readonly marks: number;
  readonly step: number;
  readonly negligible: number;
}

export interface Result extends Checked {
  readonly chance: number;
  readonly spent: number;
}

/** What a blow comes to for one who buys extra dice until the check is passed. The worst come first. */
export interface Results {
  readonly failures: readonly Result[];
  readonly unaided: readonly Result[];
  /** For each mark, passing with 1, 2… extra dice. */
  readonly aided: readonly (readonly Result[])[];
  /** Passing unaided, on the mark that the wounds were at. It is as if no blow had landed. */
  readonly unchanged: Result | undefined;
  readonly oneGraver: Checked;
}

/** For each damage roll, and then for each number of extra dice and state of the wounds. */
export type ResultsOf = (damage: Distribution) => (dice: number, before: Wounds) => Results;

export function resultsFor({ graph, duel }: Branch, step: WoundCheck): ResultsOf {
  const check = graph.distribution(step.attempt.roll);
  const scale = scaleOf(graph, duel, check, step.graver);
  const states = graph.wounds[step.attempt.seat];
  const limits = limitsOf(step.taken);
  return memo((damage: Distribution) => {
    const chances = memo((dice: number, amount: number) =>
      chancesOf(scale, limits, damage, check, dice, amount),
    );
    const known: Results[][] = [];
    const resultsOf = (dice: number, before: Wounds): Results => {
      const amount = before.amounts[step.wounds] ?? 0;
      const { passes, failures } = chances(dice, amount);
      const failed: Result[] = [];
      for (const [taken, chance] of failures.entries()) {
        if (chance <= scale.negligible) continue;
        const { taken: counted, wounds } = failing(states, step, before, taken);
        const alike = failed[0]?.wounds === wounds ? failed.shift() : undefined;
        failed.unshift({ taken: counted, wounds, chance: chance + (alike?.chance ?? 0), spent: dice });
      }
      const unaided: Result[] = [];
      const aided: Result[][] = [];
      let unchanged: Result | undefined;
      for (let mark = scale.marks - 1; mark >= 0; mark--) {
        const wounds = states.track(step.wounds, before).at(mark * scale.step);
        const bought: Result[] = [];
        for (const [spent, chance] of (passes[mark] ?? []).entries()) {
          if (chance <= scale.negligible) continue;
          const result = { taken: 0, wounds, chance, spent };
          if (!spent && wounds === before && scale.marks > 1) unchanged = result;
          else (spent ? bought : unaided).push(result);
        }
        if (dice) aided.push(bought);
      }
      return { failures: failed, unaided, aided, unchanged, oneGraver: failing(states, step, before, 1) };
    };
    return (dice: number, before: Wounds): Results => {
      known[dice] ??= [];
      const byWounds = known[dice];
      byWounds[before.id] ??= resultsOf(dice, before);
      return byWounds[before.id] as Results;
    };
  });
}

function scaleOf(graph: Graph, duel: StepContext, check: Distribution, graver: string): Scale {
  const { matchup, wounds } = graph;
  const { care, undecided, terms } = matchup;
  if (undecided === 'draw') return { marks: 1, step: 1, negligible: 0 };
  const { most, fewest, work, negligible } = SCALES[care === 'exhaustive' ? 'fine' : care];
  const round = firstStep(duel, duel.rules.begin(duel, 'fight'));
  const statesOf = (seat: Seat): number =>
    (terms === 'death' ? wounds[seat].track(graver).fellsAt : 1) *
    (round?.kind === 'action-dice' ? diceOf(round.rolls[seat], duel.rules.game.tenDice).pool.kept + 1 : 1);
  const states = statesOf('a') * statesOf('b') * (undecided === 'resheathe' ? 24 : 1);
  const marks = Math.max(fewest, Math.min(most, Math.floor(Math.sqrt(work / states))));
  const end = check.chances.findIndex((_, amount) => check.atLeast(amount) < BEYOND_HOPE);
  return { marks, step: Math.ceil(end / (marks - 1)), negligible };
}

/** The chance of passing on each mark with each number of dice bought, and of each number of graver wounds. */
function chancesOf(
  { marks, step, negligible }: Scale,
  limits: (taken: number) => number,
  damage: Distribution,
  check: Distribution,
  dice: number,
  before: number,
): { passes: number[][]; failures: number[] } {
  const totals = range(0, dice).map((spent) => withExtraDice(check, spent));
  const most = withExtraDice(check, dice);
  const passes = range(1, marks).map(() => totals.map(() => 0));
  const failures = [0];
  for (let dealt = 0; dealt < damage.chances.length; dealt++) {
    const chance = damage.chances[dealt] as number;
    if (chance <= negligible / 10) continue;
    const amount = before + dealt;
    const mark = Math.min(marks - 1, Math.floor(amount / step));
    const share = mark < marks - 1 ? amount / step - mark : 0;
    const [below = [], above = []] = [passes[mark], passes[mark + 1]];
    let reached = 0;
    for (let spent = 0; spent <= dice; spent++) {
      const passed = (totals[spent] as Distribution).atLeast(amount);
      below[spent] = (below[spent] as number) + chance * (1 - share) * (passed - reached);
      if (share) above[spent] = (above[spent] as number) + chance * share * (passed - reached);
      reached = passed;
    }
    for (let taken = 1; reached < 1; taken++) {
      const within = most.atLeast(amount - limits(taken));
      failures[taken] = (failures[taken] ?? 0) + chance * (within - reached);
      reached = within;
    }
  }
  return { passes, failures };
}

/** The greatest shortfall that costs no more than each number of graver wounds. */
function limitsOf(takenFor: WoundCheck['taken']): (taken: number) => number {
  const limits = [0];
  return (taken) => {
    while (limits.length <= taken) {
      let short = limits.at(-1) ?? 0;
      while (short < MOST_SHORT && takenFor(short + 1) <= limits.length) short++;
      limits.push(short);
    }
    return limits[taken] as number;
  };
}
