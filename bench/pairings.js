import { readFileSync } from 'node:fs';
import { duelIn, figure, MAIN, measured, points, report } from './measure.js';

const ALL = JSON.parse(readFileSync('test/fixtures/pairings.json', 'utf8'));

/** Those whose places PAIRINGS lists, as in PAIRINGS=0,3, or else the usual ones. */
export function askedPairings(usual = [...ALL.keys()]) {
  return (process.env.PAIRINGS?.split(',') ?? usual).map((place) => ALL[place]);
}

/** Duels to the death that the solver was not tuned on. */
export default function pairings() {
  for (const duel of askedPairings()) {
    const run = measured([MAIN, 'odds', ...duelIn(duel), '--json']);
    const { score, error } = JSON.parse(run.printed);
    report(
      `${duel.rules}, ${duel.a.name} against ${duel.b.name}`,
      `${points(score, 2)} ± ${points(error)}, ${figure(run)}, ${run.megabytes.toFixed(0)} MB`,
      error <= (duel.rules === '7th-sea' ? 0.01 : 0.005),
    );
  }
}
