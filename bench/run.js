// Runs every benchmark, or those named: npm run bench -- dice odds
import { cpus } from 'node:os';

const ALL = ['dice', 'odds', 'advice', 'master', 'roster', 'limits', 'web', 'server'];
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !ALL.includes(name));
if (unknown) {
  console.error(`There is no benchmark called "${unknown}". There are: ${ALL.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length ? asked : ALL) {
  console.log(`\n${name}`);
  await (await import(`./${name}.js`)).default();
}
