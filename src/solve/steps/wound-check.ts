import { memo } from '../../common/memo.ts';
import type { WoundCheck } from '../../game/index.ts';
import { READ } from '../counts.ts';
import type { Branch, ByLevel } from '../graph.ts';
import type { Node, Valuation } from '../node.ts';
import type { Odds } from '../odds.ts';
import type { WoundStates, Wounds } from '../wounds.ts';
import { type Stopping, stoppingBest } from './extra-dice.ts';

/** How a Wound Check came out: the graver wounds that it cost, if any, and the wounds that it leaves. */
export interface Checked {
  readonly taken: number;
  readonly wounds: Wounds;
}

/** Wounds past those that fell a duelist change nothing. */
export function failing(states: WoundStates, step: WoundCheck, before: Wounds, asked: number): Checked {
  const graver = states.track(step.graver, states.track(step.wounds, before).at(0));
  const had = before.amounts[step.graver] ?? 0;
  const taken = Math.min(asked, graver.fellsAt - had);
  return { taken, wounds: graver.at(had + taken) };
}

export class WoundChecking implements Valuation {
  readonly isDear = true;
  private readonly after: ByLevel[] = [];

  constructor(
    private readonly branch: Branch,
    readonly step: WoundCheck,
  ) {}

  addTo(sum: Odds, chance: number): void {
    const { graph, isPlain } = this.branch;
    const { seat, roll, extraDice } = this.step.attempt;
    const own = graph.counts[seat];
    const stop = this.stopping();
    const dice = extraDice && !isPlain ? own.allPoints() : 0;
    const stopping: Stopping = (short, left) => stop(short, own.points - dice + left);
    const tn = own.wounds.amounts[this.step.wounds] ?? 0;
    sum.add(chance, stoppingBest(seat, graph.distribution(roll), tn, dice, stopping));
  }

  /** For the counts as they are now. */
  stopping(): Stopping {
    const { step } = this;
    const { seat } = step.attempt;
    const { counts, wounds } = this.branch.graph;
    const own = counts[seat];
    const before = own.wounds;
    counts.read |= READ[seat];
    const having = memo((taken: number, points: number) => {
      const checked = taken ? failing(wounds[seat], step, before, taken) : { taken, wounds: before };
      own.wounds = checked.wounds;
      const odds = own.withPoints(points, () => this.nodeAfter(checked).value());
      own.wounds = before;
      return odds;
    });
    return (short, points) => having(step.taken(short), points);
  }

  nodeAfter({ taken, wounds }: Checked): Node {
    const { step } = this;
    this.after[taken] ??= this.branch.byLevel(step.attempt.seat, taken ? step.failed(taken) : step.passed);
    return this.after[taken](wounds.level);
  }
}
