import type { Distribution } from '../../dice/distribution.ts';
import type { Seat } from '../../game/index.ts';
import { READ, type WoundsAndPoints } from '../counts.ts';
import type { Branch, Graph } from '../graph.ts';
import type { Node, Valuation } from '../node.ts';
import { isBetter, Odds, oddsOf } from '../odds.ts';
import { type Results, type ResultsOf, resultsFor } from './check-results.ts';
import type { Checked, WoundChecking } from './wound-check.ts';

/**
 * Damage and then a check against it, summed once for each pool rather than walked for each total. It is exact
 * where nothing after it reads the wounds. Where points are worth keeping for a failure, it leaves it to `general`.
 */
export class DamageAndCheck implements Valuation {
  readonly isDear: boolean;
  private readonly graph: Graph;
  private readonly seat: Seat;
  private readonly own: WoundsAndPoints;
  private readonly ownWounds: number;
  private readonly buysDice: boolean;
  private readonly results: ReturnType<ResultsOf>;
  private readonly wounded: Node;

  constructor(
    branch: Branch,
    damage: Distribution,
    private readonly check: WoundChecking,
    private readonly general: Node,
  ) {
    const { graph } = branch;
    const { attempt } = check.step;
    const { seat } = attempt;
    const madeFrom = [seat, graph.idOf(graph.distribution(attempt.roll)), graph.idOf(check.step.taken)];
    this.graph = graph;
    this.seat = seat;
    this.own = graph.counts[seat];
    this.ownWounds = READ[seat];
    this.buysDice = attempt.extraDice !== undefined && !branch.isPlain;
    this.isDear = this.buysDice;
    this.results = (graph.tables.obtain(madeFrom, () => resultsFor(branch, check.step)) as ResultsOf)(damage);
    this.wounded = branch.nodeFor(
      graph.counts.afterHit({ addTo: (sum, chance) => this.addWounded(sum, chance) }),
    );
  }

  addTo(sum: Odds, chance: number): void {
    const results = this.resultsNow();
    if (results.aided.length && this.keepingPays(results)) {
      this.general.addTo(sum, chance);
      return;
    }
    this.wounded.addTo(sum, chance);
    if (results.unchanged) this.addAfter(sum, chance * results.unchanged.chance, results.unchanged);
  }

  private resultsNow(): Results {
    return this.results(this.buysDice ? this.own.allPoints() : 0, this.own.wounds);
  }

  private addWounded(sum: Odds, weight: number): void {
    const { own } = this;
    const { wounds, points } = own;
    const results = this.resultsNow();
    const { failures, unaided, aided } = results;
    this.graph.counts.read |= this.ownWounds;
    if (aided.length) own.points = 0;
    for (const result of failures) this.addAfter(sum, weight * result.chance, result);
    if (aided.length) this.addAided(sum, weight, results, points);
    own.points = points;
    for (const result of unaided) this.addAfter(sum, weight * result.chance, result);
    own.wounds = wounds;
  }

  private addAided(sum: Odds, weight: number, { aided, oneGraver }: Results, points: number): void {
    const cleared = oddsOf({ addTo: (odds) => this.addAfter(odds, 1, oneGraver) });
    const passed = new Odds();
    for (const bySpent of aided) {
      let chance = 0;
      passed.clear();
      for (const result of bySpent) {
        this.own.points = points - result.spent;
        this.addAfter(passed, result.chance, result);
        chance += result.chance;
      }
      // Carrying these wounds on may be worse than stopping just short, so that one graver wound clears them.
      const clears = chance > 0 && isBetter(this.seat, new Odds().add(chance, cleared), passed);
      this.graph.isEstimate ||= clears;
      sum.add(clears ? weight * chance : weight, clears ? cleared : passed);
    }
  }

  private addAfter(sum: Odds, chance: number, checked: Checked): void {
    const node = this.check.nodeAfter(checked);
    this.own.wounds = checked.wounds;
    node.addTo(sum, chance);
    if (!checked.taken && node.read & this.ownWounds) this.graph.isEstimate = true;
  }

  private keepingPays({ oneGraver }: Results): boolean {
    const { own } = this;
    const { wounds } = own;
    const failing = this.graph.counts.afterHit({ addTo: (sum) => this.addAfter(sum, 1, oneGraver) });
    const keeping = oddsOf(failing);
    const pays =
      this.check.nodeAfter(oneGraver).needsPoints(this.seat) &&
      isBetter(
        this.seat,
        keeping,
        own.withPoints(0, () => oddsOf(failing)),
      );
    own.wounds = wounds;
    return pays;
  }
}
