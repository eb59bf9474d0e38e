import { matchupOf, oddsSetup } from '../dist/lib/analysis/matchup.js';
import { Graph } from '../dist/lib/solve/graph.js';
import { startOf } from '../dist/lib/solve/matchup.js';
import { resolutionAt } from '../dist/lib/solve/resolution.js';
import { ValueTable } from '../dist/lib/solve/table.js';
import { tablesFor } from '../dist/lib/solve/table-solver.js';
import { points, report } from './measure.js';
import { askedPairings } from './pairings.js';

/** The score by a table that tries this one of the lesser tactics, and none of the others. */
function scoreWith(matchup, tactic) {
  const { slight, idle } = matchup.rules.lesserTactics;
  const lesserTactics = { slight: [], idle: [...slight, ...idle].filter((each) => each !== tactic) };
  const graph = new Graph({ ...matchup, rules: { ...matchup.rules, lesserTactics } });
  const tables = tablesFor(graph, startOf(matchup));
  const first = new ValueTable(graph, resolutionAt(0), 1);
  tables.valueBy(first);
  return tables.valueBy(new ValueTable(graph, resolutionAt(0.5), 1, first))[0];
}

/** How far each tactic that an estimate leaves out would move the score of a duel to the death. */
export default function maneuvers() {
  for (const { rules, a, b } of askedPairings([0, 1, 2, 3, 6, 10])) {
    const matchup = matchupOf(oddsSetup({ rules, terms: 'death', sheets: { a, b } }));
    const without = scoreWith(matchup);
    for (const tactic of matchup.rules.lesserTactics.idle) {
      const moved = Math.abs(scoreWith(matchup, tactic) - without);
      report(`${a.school} against ${b.school}, ${tactic}`, points(moved, 2), moved < 0.002);
    }
  }
}
