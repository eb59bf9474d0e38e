import type { Distribution } from '../../dice/distribution.ts';
import type { WoundCheck } from '../../game/index.ts';
import { WOUNDS } from '../counts.ts';
import type { Branch } from '../graph.ts';
import { MEMORY, type Node, type Valuation } from '../node.ts';
import { type Shortfall, shortfallOf } from '../shortfall.ts';
import { add, type Table } from '../table.ts';
import { addWithExtraDice, type Stop } from './extra-dice.ts';

export class WoundChecking implements Valuation {
  readonly isDear = true;
  readonly passed: Node;
  private readonly failed: Node[] = [];
  /** The greatest shortfall that costs no more than each number of graver wounds. */
  private readonly limits = [0];

  constructor(
    private readonly branch: Branch,
    readonly step: WoundCheck,
    private readonly totals: Distribution = branch.graph.distribution(step.attempt.roll),
    private readonly against?: number,
  ) {
    this.passed = branch.node(step.passed).remember(MEMORY.long);
  }

  addTo(sum: Table, chance: number): void {
    const { counts } = this.branch.graph;
    const tn = this.tn();
    const shortfall = shortfallOf(this.totals, tn);
    counts.addWhole(sum, chance, (whole, share) =>
      this.addCheck(whole, share, shortfall, [
        { short: 0, table: this.passed.value() },
        ...this.failures(tn),
      ]),
    );
  }

  tn(): number {
    const { counts } = this.branch.graph;
    const { attempt, wounds } = this.step;
    counts.read |= WOUNDS[attempt.seat];
    return this.against ?? counts[attempt.seat].wounds.amounts[wounds] ?? 0;
  }

  /** Stops that start beyond a success leave out the shortfalls up to the first of them. */
  addCheck(sum: Table, chance: number, shortfall: Shortfall, stops: readonly Stop[]): void {
    const { graph, isSettled } = this.branch;
    const { seat, extraDice } = this.step.attempt;
    if (extraDice && !isSettled && graph.counts.canPay(seat))
      addWithExtraDice(sum, chance, graph, seat, shortfall, stops);
    else
      for (const [at, { short, table }] of stops.entries())
        add(
          sum,
          chance *
            (short
              ? shortfall.between((stops[at - 1]?.short ?? short) + 1, short + 1)
              : (shortfall.chances[0] as number)),
          table,
        );
  }

  /** Each number of graver wounds that up to so great a shortfall can cost. Past those that fell, all are as one. */
  failures(most: number): Stop[] {
    const { step, limits } = this;
    const { seat } = step.attempt;
    const { counts, wounds } = this.branch.graph;
    const before = counts[seat].wounds;
    const cleared = wounds[seat].scale(step.wounds).marks[0] ?? 0;
    const graver = wounds[seat].track(step.graver, wounds[seat].track(step.wounds, before).at(cleared));
    const had = before.amounts[step.graver] ?? 0;
    const stops: Stop[] = [];
    let worst = 1;
    while (had + worst < graver.fellsAt && this.limit(worst) < most) worst++;
    // From the worst wounds down, so that each state's successors are known and the recursion stays shallow.
    for (let taken = worst; taken > 0; taken--) {
      const table = counts.having(seat, graver.at(had + taken), this.failing(taken));
      stops.push({
        short: taken === worst ? Math.max(most, (limits[taken - 1] ?? 0) + 1) : this.limit(taken),
        table,
      });
    }
    return stops.reverse();
  }

  private failing(taken: number): Node {
    this.failed[taken] ??= this.branch.ask(() => this.step.failed(taken)).remember(MEMORY.long);
    return this.failed[taken];
  }

  private limit(taken: number): number {
    const { limits, step } = this;
    while (limits.length <= taken) {
      let short = limits.at(-1) ?? 0;
      while (short < MOST_SHORT && step.taken(short + 1) <= limits.length) short++;
      limits.push(short);
    }
    return limits[taken] as number;
  }
}

/** No damage roll comes near this. */
const MOST_SHORT = 10_000;
