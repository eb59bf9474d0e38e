import type { Distribution } from '../../dice/distribution.ts';
import { READ } from '../counts.ts';
import type { Branch } from '../graph.ts';
import type { Node } from '../node.ts';
import { isBetter, Odds, oddsOf } from '../odds.ts';
import { type Result, type ResultsOf, resultsFor } from './check-results.ts';
import type { Checked, WoundChecking } from './wound-check.ts';

/**
 * Damage and then a check against it, summed once for each pool rather than walked for each total. It is exact
 * where nothing after it reads the wounds. Where points are worth keeping for a failure, it leaves it to `general`.
 */
export function damageAndCheck(
  branch: Branch,
  damage: Distribution,
  check: WoundChecking,
  general: Node,
): Node {
  const { graph } = branch;
  const { counts } = graph;
  const { step } = check;
  const { seat, roll, extraDice } = step.attempt;
  const own = counts[seat];
  const ownWounds = READ[seat];
  const shared: { results?: ResultsOf } = graph.shared(
    seat,
    graph.distribution(roll),
    step.taken,
    step.graver,
  );
  shared.results ??= resultsFor(graph, step);
  const results = shared.results(damage);
  const buysDice = extraDice !== undefined && !branch.isPlain;

  function addAfter(sum: Odds, chance: number, checked: Checked): Node {
    const node = check.nodeAfter(checked);
    own.wounds = checked.wounds;
    node.addTo(sum, chance);
    return node;
  }

  function addPassed(sum: Odds, weight: number, result: Result): void {
    if (addAfter(sum, weight * result.chance, result).read & ownWounds) graph.isEstimate = true;
  }

  function wounding(sum: Odds, weight: number): void {
    const { wounds: before, points } = own;
    const dice = buysDice ? own.allPoints() : 0;
    const { failures, unaided, aided, oneGraver } = results(dice, before);
    counts.read |= ownWounds;
    own.points = points - dice;
    for (const result of failures) addAfter(sum, weight * result.chance, result);
    const cleared = dice ? oddsOf({ addTo: (odds) => addAfter(odds, 1, oneGraver) }) : undefined;
    for (const bySpent of aided) {
      const passed = new Odds();
      let chance = 0;
      for (const [index, result] of bySpent.entries()) {
        own.points = points - index - 1;
        if (result.chance) addPassed(passed, 1, result);
        chance += result.chance;
      }
      // Carrying these wounds on may be worse than stopping just short, so that one graver wound clears them.
      const stopped = new Odds().add(chance, cleared ?? passed);
      const clears = isBetter(seat, stopped, passed);
      graph.isEstimate ||= clears;
      sum.add(weight, clears ? stopped : passed);
    }
    own.points = points;
    for (const result of unaided) addPassed(sum, weight, result);
    own.wounds = before;
  }

  function keepingPays(): boolean {
    const { wounds: before, points } = own;
    const failing = counts.afterHit({ addTo: (sum) => addAfter(sum, 1, results(points, before).oneGraver) });
    const pays = isBetter(
      seat,
      oddsOf(failing),
      own.withPoints(0, () => oddsOf(failing)),
    );
    own.wounds = before;
    return pays;
  }

  const wounded = branch.nodeFor(counts.afterHit({ addTo: wounding }));
  return branch.nodeFor({
    isDear: buysDice,
    addTo(sum, chance) {
      const dice = buysDice ? own.allPoints() : 0;
      if (dice && keepingPays()) return general.addTo(sum, chance);
      const { wounds } = own;
      const { unchanged } = results(dice, wounds);
      wounded.addTo(sum, chance);
      if (unchanged) addAfter(sum, chance * unchanged, { taken: 0, wounds });
    },
  });
}
