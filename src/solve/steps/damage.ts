import { isStep, play } from '../../game/play.ts';
import { other, SEATS } from '../../game/seat.ts';
import type { Damage } from '../../game/step.ts';
import { READ } from '../counts.ts';
import type { Branch, Graph } from '../graph.ts';
import { Node, type Valuation } from '../node.ts';
import { either, isBetter, Odds } from '../odds.ts';
import type { Level } from '../wounds.ts';
import { damageAndCheck } from './damage-and-check.ts';

/** The most pairs of wound totals that are carried exactly from one exchange to the next. */
const MOST_PAIRS = 2600;

export interface DamageValuation extends Valuation {
  /** The odds once so many wounds have got through, for the counts as they are now. */
  suffering(dealt: number, soaks: boolean): Odds;
}

export function damage(branch: Branch, step: Damage): Valuation {
  const { graph } = branch;
  graph.carriesWounds ||= !branch.duel.verdict;
  const general = damageAlone(branch, step);
  const next = play(branch.duel, step.next);
  const isChecked = isStep(next) && next.kind === 'wound-check' && next.wounds === step.wounds;
  return isChecked && !step.soak && graph.matchup.care !== 'exhaustive'
    ? damageAndCheck(branch, step, next, general)
    : general;
}

export function damageAlone(
  branch: Branch,
  { attempt, wounds: key, reduction = 0, soak, next }: Damage,
): DamageValuation {
  const { graph } = branch;
  const { counts } = graph;
  const seat = other(attempt.seat);
  const own = counts[seat];
  const roll = graph.distribution(attempt.roll);
  const after = branch.byLevel(seat, next);
  const afterSoak = soak ? branch.byLevel(seat, soak.next) : after;
  const grid = branch.duel.verdict ? 1 : gridOf(graph, key);

  /** For the wounds as they are now. An amount between two marks of the grid counts as partly each. */
  function sufferings(): DamageValuation['suffering'] {
    const before = own.wounds;
    const from = before.amounts[key] ?? 0;
    const track = graph.wounds[seat].track(before, key);
    counts.read |= READ[seat];
    const exactly = (nodeAt: (level: Level) => Node, amount: number): Odds => {
      own.wounds = track.at(amount);
      const odds = nodeAt(own.wounds.level).value();
      own.wounds = before;
      return odds;
    };
    const at = (nodeAt: (level: Level) => Node, amount: number): Odds => {
      const over = amount % grid;
      const [below, above] = [amount - over, amount - over + grid];
      if (!over || amount === from || above >= track.fellsAt) return exactly(nodeAt, amount);
      graph.isEstimate = true;
      // A blow that rounded down to no wound would lead back to itself.
      return below <= from
        ? exactly(nodeAt, above)
        : either(over / grid, exactly(nodeAt, above), exactly(nodeAt, below));
    };
    return (dealt, soaks) => {
      if (!soaks) return at(after, from + dealt);
      own.points--;
      const odds = at(afterSoak, from + Math.max(0, dealt - (soak?.by ?? 0)));
      own.points++;
      return odds;
    };
  }

  function wounding(): Odds {
    const suffering = sufferings();
    const maySoak = soak !== undefined && !branch.isPlain && own.canPay();
    const { killsAt } = graph.wounds[seat].track(own.wounds, key);
    const enough = killsAt - (own.wounds.amounts[key] ?? 0) + reduction + (maySoak ? soak.by : 0);
    const most = Math.max(reduction + 1, Math.min(roll.chances.length - 1, enough));
    const odds = new Odds();
    // From the worst wounds down, so that each state's successors are known and the recursion stays shallow.
    for (let total = most; total > reduction; total--) {
      const chance = total === most ? roll.atLeast(total) : roll.chances[total];
      if (!chance) continue;
      const borne = suffering(total - reduction, false);
      const soaked = maySoak ? suffering(total - reduction, true) : borne;
      odds.add(chance, soaked !== borne && isBetter(seat, soaked, borne) ? soaked : borne);
    }
    return odds;
  }

  const landed = { value: () => counts.afterHit(wounding), isDear: true };
  const suffering: DamageValuation['suffering'] = (dealt, soaks) =>
    counts.afterHit(() => sufferings()(dealt, soaks));
  const harmless = roll.chances.subarray(0, reduction + 1).reduce((all, chance) => all + chance, 0);
  if (!harmless) return { ...landed, suffering };
  const wounded = new Node(graph.memory, landed);
  return {
    value: () => new Odds().add(1, wounded.value()).add(harmless, after(own.wounds.level).value()),
    suffering,
  };
}

/** Exchange after exchange is too much work on every pair of totals, so they are counted in steps of this many. */
function gridOf({ matchup, wounds }: Graph, key: string): number {
  const { undecided, care, sheets } = matchup;
  if (undecided !== 'resheathe' || care === 'exhaustive') return 1;
  const pairs = SEATS.reduce(
    (all, seat) => all * (wounds[seat].track(wounds[seat].on(sheets[seat]), key).fellsAt - 1),
    1,
  );
  return Number.isFinite(pairs) ? Math.ceil(Math.sqrt(pairs / MOST_PAIRS)) * (care === 'fine' ? 1 : 2) : 1;
}
