import { readFileSync } from 'node:fs';
import { readSheets } from '../dist/lib/index.js';
import { file, MAIN, median, report, wall } from './measure.js';

const ROSTER = 'examples/court.csv';

export default function roster() {
  const paths = readSheets(readFileSync(ROSTER)).map(({ sheet }, index) => file(`${index}.json`, sheet));
  const pairs = paths.flatMap((a, index) => paths.slice(0, index).map((b) => [a, b]));
  for (const rules of ['l5r-1e', 'l5r-4e']) {
    const together = median(3, () => wall([MAIN, 'odds', ROSTER, '--rules', rules]));
    const apart = pairs.reduce((total, pair) => total + wall([MAIN, 'odds', ...pair, '--rules', rules]), 0);
    const figure = `1/${(apart / together).toFixed(0)} (${together.toFixed(0)} ms, ${apart.toFixed(0)} ms)`;
    report(
      `${rules}, ${pairs.length} pairings at once, at most 1/10 of as many commands`,
      figure,
      together <= apart / 10,
    );
  }
}
