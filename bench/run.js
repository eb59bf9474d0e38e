// Runs the timed benchmarks, or those named: npm run bench -- dice odds
import { cpus } from 'node:os';

const TIMED = [
  'dice',
  'odds',
  'fights',
  'deaths',
  'fifth',
  'tune',
  'advice',
  'roster',
  'bracket',
  'long',
  'limits',
  'sheets',
  'web',
  'taps',
  'odds-page',
  'server',
];
/** These take up to half an hour each, and run only when they are named. */
const LONG = ['pairings', 'maneuvers', 'referee', 'master', 'death', 'mirrors', 'fifth-masters'];
const ALL = [...TIMED, ...LONG];
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !ALL.includes(name));
if (unknown) {
  console.error(`There is no benchmark called "${unknown}". There are: ${ALL.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length ? asked : TIMED) {
  console.log(`\n${name}`);
  await (await import(`./${name}.js`)).default();
}
