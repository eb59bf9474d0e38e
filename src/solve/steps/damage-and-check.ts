import { range } from '../../common/lists.ts';
import { memo } from '../../common/memo.ts';
import type { Distribution } from '../../dice/distribution.ts';
import { SEATS } from '../../game/seat.ts';
import type { Damage, WoundCheck } from '../../game/step.ts';
import { Dependence, READ } from '../counts.ts';
import type { Branch, Graph } from '../graph.ts';
import { Node, type Valuation } from '../node.ts';
import { isBetter, Odds } from '../odds.ts';
import { withExtraDice } from './extra-dice.ts';
import { afterCheck } from './wound-check.ts';

/** How many marks a scale of lesser wounds has, at most and at least, and the work that a duel may take. */
const SCALES = {
  fine: { most: 14, fewest: 6, work: 6e6, negligible: 1e-8 },
  rough: { most: 6, fewest: 4, work: 1.2e5, negligible: 3e-5 },
};
/** A check passed less often than this is past the end of the scale. */
const BEYOND_HOPE = 0.003;

/** Wounds that outlast a passed check are held on evenly spaced marks. One between two counts as partly each. */
interface Scale {
  readonly marks: number;
  readonly step: number;
  readonly negligible: number;
}

/** What a blow comes to for one who buys extra dice until the check is passed. */
interface Results {
  /** For each mark, the chance of passing with each number of dice bought. */
  readonly passes: readonly Float64Array[];
  /** The chance of each number of graver wounds. */
  readonly failures: Float64Array;
  /** The chance of passing unaided, on the mark that the wounds were at. */
  readonly unchanged: number;
}

/**
 * Damage and then a check against it, summed once for each pool rather than walked for each total. It is exact
 * where nothing after it reads the wounds. Where points are worth keeping for a failure, it leaves it to `general`.
 */
export function damageAndCheck(
  branch: Branch,
  step: Damage,
  check: WoundCheck,
  general: Valuation,
): Valuation {
  const { graph } = branch;
  const { counts } = graph;
  const { seat, roll, extraDice } = check.attempt;
  const own = counts[seat];
  const after = afterCheck(branch, check);
  const damage = graph.distribution(step.attempt.roll).shifted(-(step.reduction ?? 0));
  const { scale, results } = tablesFor(graph)(seat, graph.distribution(roll), check.taken, check.graver);
  const dice = (): number => (extraDice && !branch.isPlain ? own.allPoints() : 0);
  const resultsNow = (): Results => results(damage, own.wounds.amounts[check.wounds] ?? 0, dice());
  const afterPassing = new Dependence();

  function wounding(): Odds {
    const { passes, failures } = resultsNow();
    const [points, bought] = [own.points, dice()];
    const odds = new Odds();
    // From the worst wounds down, so that each state's successors are known and the recursion stays shallow.
    own.points = points - bought;
    for (let taken = failures.length - 1; taken > 0; taken--) {
      const chance = failures[taken] ?? 0;
      if (chance > scale.negligible) odds.add(chance, after.failed(taken));
    }
    for (let mark = scale.marks - 1; mark >= 0; mark--) {
      const chances = passes[mark] as Float64Array;
      const [aided, cleared] = [new Odds(), new Odds()];
      for (let spent = 0; spent <= bought; spent++) {
        const chance = chances[spent] ?? 0;
        if (chance <= scale.negligible) continue;
        own.points = points - spent;
        const passed = counts.tracing(afterPassing, () => after.passed(mark * scale.step));
        (spent ? aided : odds).add(chance, passed);
        if (spent) cleared.add(chance, after.failed(1));
      }
      // Carrying these wounds on may be worse than stopping just short, so that one graver wound clears them.
      const clears = isBetter(seat, cleared, aided);
      graph.isEstimate ||= clears;
      odds.add(1, clears ? cleared : aided);
    }
    own.points = points;
    counts.dependOn(afterPassing);
    graph.isEstimate ||= (afterPassing.read & READ[seat]) !== 0;
    counts.read |= READ[seat];
    return odds;
  }

  const wounded = new Node(graph.memory, { value: () => counts.afterHit(wounding), isDear: true });
  const keepingPays = (): boolean =>
    isBetter(
      seat,
      counts.afterHit(() => after.failed(1)),
      counts.afterHit(() => own.withPoints(0, () => after.failed(1))),
    );
  return {
    value() {
      if (dice() && keepingPays()) return general.value();
      const { unchanged } = resultsNow();
      const odds = wounded.value();
      return unchanged > scale.negligible
        ? new Odds().add(1, odds).add(unchanged, after.passed(own.wounds.amounts[check.wounds] ?? 0))
        : odds;
    },
  };
}

type Tables = (
  seat: (typeof SEATS)[number],
  check: Distribution,
  taken: WoundCheck['taken'],
  graver: string,
) => { scale: Scale; results(damage: Distribution, before: number, dice: number): Results };

const tables = new WeakMap<Graph, Tables>();

function tablesFor(graph: Graph): Tables {
  const known: Tables =
    tables.get(graph) ??
    memo((_: string, check: Distribution, taken: WoundCheck['taken'], graver: string) => {
      const scale = scaleOf(graph, check, graver);
      return {
        scale,
        results: memo((damage: Distribution, before: number, dice: number) =>
          resultsOf(
            scale,
            damage,
            before,
            range(0, dice).map((spent) => withExtraDice(check, spent)),
            taken,
          ),
        ),
      };
    });
  tables.set(graph, known);
  return known;
}

function scaleOf(graph: Graph, check: Distribution, graver: string): Scale {
  const { matchup, wounds } = graph;
  const { care, undecided, terms, sheets } = matchup;
  if (undecided === 'draw') return { marks: 1, step: Number.MAX_SAFE_INTEGER, negligible: 0 };
  const { most, fewest, work, negligible } = SCALES[care === 'fine' ? 'fine' : 'rough'];
  const levels = SEATS.map((seat) =>
    terms === 'death' ? wounds[seat].track(wounds[seat].on(sheets[seat]), graver).fellsAt : 1,
  );
  const states =
    levels.reduce((all, each) => all * each, undecided === 'resheathe' ? 24 : 1) * turnsOf(graph);
  const marks = Math.max(fewest, Math.min(most, Math.floor(Math.sqrt(work / states))));
  const end = check.chances.findIndex((_, amount) => check.atLeast(amount) < BEYOND_HOPE);
  return { marks, step: Math.ceil(end / (marks - 1)), negligible };
}

/** How many ways there are to be part of the way through a round of the ordinary fight. */
function turnsOf(graph: Graph): number {
  const { a, b } = graph.actionsARound();
  return (a + 1) * (b + 1);
}

/** `totals` is the check with each number of extra dice. */
function resultsOf(
  { marks, step, negligible }: Scale,
  damage: Distribution,
  before: number,
  totals: readonly Distribution[],
  taken: WoundCheck['taken'],
): Results {
  const passes = range(1, marks).map(() => new Float64Array(totals.length));
  const most = totals.at(-1) as Distribution;
  const worst = before + damage.chances.length;
  const failures = new Float64Array(taken(worst) + 1);
  // The greatest shortfall that costs each number of graver wounds.
  const limits = range(0, worst).filter((short) => short === worst || taken(short + 1) > taken(short));
  let unchanged = 0;
  const pass = (mark: number, spent: number, chance: number): void => {
    const chances = passes[mark] as Float64Array;
    if (!spent && mark * step === before && marks > 1) unchanged += chance;
    else chances[spent] = (chances[spent] ?? 0) + chance;
  };
  for (let dealt = 0; dealt < damage.chances.length; dealt++) {
    const chance = damage.chances[dealt] ?? 0;
    if (chance <= negligible / 100) continue;
    const amount = before + dealt;
    const mark = Math.min(marks - 1, Math.floor(amount / step));
    const share = mark < marks - 1 ? amount / step - mark : 0;
    let reached = 0;
    for (let spent = 0; spent < totals.length; spent++) {
      const passed = (totals[spent] as Distribution).atLeast(amount);
      pass(mark, spent, chance * (1 - share) * (passed - reached));
      if (share) pass(mark + 1, spent, chance * share * (passed - reached));
      reached = passed;
    }
    for (let at = 1; at < limits.length && reached < 1; at++) {
      const short = limits[at] ?? 0;
      const within = most.atLeast(amount - short);
      failures[taken(short)] = (failures[taken(short)] ?? 0) + chance * (within - reached);
      reached = within;
    }
  }
  return { passes, failures, unchanged };
}
