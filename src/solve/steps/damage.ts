import type { Distribution } from '../../dice/distribution.ts';
import { type Damage, other, type Seat } from '../../game/index.ts';
import { READ, type WoundsAndPoints } from '../counts.ts';
import type { Branch, ByLevel, Graph } from '../graph.ts';
import type { Node } from '../node.ts';
import { isBetter, Odds, type Valued } from '../odds.ts';
import type { Track } from '../wounds.ts';
import { DamageAndCheck } from './damage-and-check.ts';
import { WoundChecking } from './wound-check.ts';

/** The most pairs of wound totals that are carried exactly from one exchange to the next. */
const MOST_PAIRS = 2600;

/** Many choices come to the same damage dice, and those share a node. */
export function damage(branch: Branch, step: Damage): Node {
  const { graph, duel } = branch;
  graph.carriesWounds ||= !duel.verdict;
  const wounding = new Wounding(branch, step);
  const { roll, after, afterSoak } = wounding;
  const key = [
    [after, afterSoak ?? after, roll].map((each) => graph.idOf(each)),
    step.soak?.by,
    step.reduction,
  ];
  return branch.damages.obtain(key, () => nodeFor(branch, step, wounding));
}

function nodeFor(branch: Branch, step: Damage, wounding: Wounding): Node {
  const { graph, duel, levels } = branch;
  const { seat, roll, after } = wounding;
  const takesShortCuts = graph.matchup.care !== 'exhaustive';
  const addTo: Valued['addTo'] = (sum, chance) => wounding.addAfterVerdict(sum, chance);
  if (duel.verdict && takesShortCuts) return branch.nodeFor({ addTo, isDear: true });
  const wounded = branch.nodeFor(graph.counts.afterHit(wounding));
  const harmless = roll.atMost(step.reduction ?? 0);
  const unhurt = after(levels[seat]);
  const general = !harmless
    ? wounded
    : branch.nodeFor({
        addTo(sum, chance) {
          wounded.addTo(sum, chance);
          unhurt.addTo(sum, chance * harmless);
        },
      });
  const check = unhurt.valuation;
  const isChecked = check instanceof WoundChecking && check.step.wounds === step.wounds && !step.soak;
  return isChecked && takesShortCuts
    ? branch.nodeFor(new DamageAndCheck(branch, roll.shifted(-(step.reduction ?? 0)), check, general))
    : general;
}

/** The totals of a damage roll that get past Reduction. */
export class Wounding implements Valued {
  readonly seat: Seat;
  readonly roll: Distribution;
  readonly after: ByLevel;
  readonly afterSoak: ByLevel | undefined;
  private readonly own: WoundsAndPoints;
  private readonly key: string;
  private readonly reduction: number;
  private readonly soaks: number;
  private grid = 0;

  constructor(
    private readonly branch: Branch,
    { attempt, wounds, reduction = 0, soak, next }: Damage,
  ) {
    this.seat = other(attempt.seat);
    this.own = branch.graph.counts[this.seat];
    this.roll = branch.graph.distribution(attempt.roll);
    this.key = wounds;
    this.reduction = reduction;
    this.soaks = soak?.by ?? 0;
    this.after = branch.afterWounds(this.seat, next);
    this.afterSoak = soak && branch.afterWounds(this.seat, soak.next);
  }

  addTo(sum: Odds, weight: number): void {
    const { roll, reduction, own, after } = this;
    const before = own.wounds;
    const from = before.amounts[this.key] ?? 0;
    const track = this.track();
    const maySoak = this.afterSoak !== undefined && !this.branch.isPlain && own.canPay();
    const enough = track.killsAt - from + reduction + (maySoak ? this.soaks : 0);
    const most = Math.max(reduction + 1, Math.min(roll.chances.length - 1, enough));
    let carried = 0;
    // From the worst wounds down, so that each state's successors are known and the recursion stays shallow.
    for (let total = most; total > reduction; total--) {
      const chance = weight * (total === most ? roll.atLeast(total) : (roll.chances[total] as number));
      const amount = from + total - reduction;
      const down = this.grid > 1 ? this.shareRoundedDown(track, from, amount) : null;
      const mark = down === null ? amount : amount - (amount % this.grid) + this.grid;
      const onMark = down === null ? chance + carried : chance * (1 - down);
      carried = down === null ? 0 : carried + chance * down;
      if (onMark && maySoak) sum.add(onMark, this.soakingIfBest(mark - from));
      else if (onMark) this.addAt(sum, onMark, after, track, mark);
    }
    own.wounds = before;
  }

  /** Once there is a verdict, all that a blow can still do is kill. */
  addAfterVerdict(sum: Odds, weight: number): void {
    const { own, after } = this;
    const before = own.wounds;
    const track = this.track();
    const kills = this.roll.atLeast(track.killsAt - (before.amounts[this.key] ?? 0) + this.reduction);
    after(before.level).addTo(sum, weight * (1 - kills));
    if (kills) this.addAt(sum, weight * kills, after, track, track.killsAt);
    own.wounds = before;
  }

  /** The odds once so many wounds have got through, for the counts as they are now. */
  suffering(dealt: number, soaks: boolean): Odds {
    const { own, grid } = this;
    const before = own.wounds;
    const track = this.track();
    const from = before.amounts[this.key] ?? 0;
    const amount = from + Math.max(0, dealt - (soaks ? this.soaks : 0));
    const after = (soaks && this.afterSoak) || this.after;
    const down = grid > 1 ? this.shareRoundedDown(track, from, amount) : null;
    const odds = new Odds();
    own.points -= Number(soaks);
    if (down === null) this.addAt(odds, 1, after, track, amount);
    else {
      this.addAt(odds, 1 - down, after, track, amount - (amount % grid) + grid);
      if (down) this.addAt(odds, down, after, track, amount - (amount % grid));
    }
    own.points += Number(soaks);
    own.wounds = before;
    return odds;
  }

  private soakingIfBest(dealt: number): Odds {
    const borne = this.suffering(dealt, false);
    const soaked = this.suffering(dealt, true);
    return isBetter(this.seat, soaked, borne) ? soaked : borne;
  }

  private track(): Track {
    const { graph, duel } = this.branch;
    this.grid ||= duel.verdict ? 1 : gridOf(graph, this.key);
    graph.counts.read |= READ[this.seat];
    return graph.wounds[this.seat].track(this.key, this.own.wounds);
  }

  private addAt(sum: Odds, chance: number, after: ByLevel, track: Track, amount: number): void {
    const wounds = track.at(amount);
    this.own.wounds = wounds;
    after(wounds.level).addTo(sum, chance);
  }

  /** An amount between two marks of the grid counts as partly each. It is `null` for one that is taken as it is. */
  private shareRoundedDown(track: Track, from: number, amount: number): number | null {
    const over = amount % this.grid;
    if (!over || amount === from || amount - over + this.grid >= track.fellsAt) return null;
    this.branch.graph.isEstimate = true;
    // A blow that rounded down to no wound would lead back to itself.
    return amount - over <= from ? 0 : 1 - over / this.grid;
  }
}

/** Wounds are counted in steps of this many, since exchange after exchange is too much work on every pair of totals. */
function gridOf({ matchup, wounds }: Graph, key: string): number {
  const { undecided, care } = matchup;
  const pairs = (wounds.a.track(key).fellsAt - 1) * (wounds.b.track(key).fellsAt - 1);
  if (care === 'exhaustive' || undecided === 'draw' || !Number.isFinite(pairs)) return 1;
  const fine = undecided === 'resheathe' ? Math.ceil(Math.sqrt(pairs / MOST_PAIRS)) : 1;
  return { fine, coarse: 2 * fine, rough: Math.max(3, 2 * fine) }[care];
}
