// Brings a checkout up to date: installs when the lock changed, builds when the sources did.
// It runs before anything is installed, so it imports nothing but Node's own modules.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = [
  'src',
  'docs/rules',
  'scripts/manual-pages.js',
  'scripts/one-file.js',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.lib.json',
  'vite.config.js',
  'vite.one-file.config.js',
  'vite.web.config.js',
];

function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

function whenChanged(paths, stamp, work) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesUnder).sort()) {
    if (!file.endsWith('.test.ts')) hash.update(file).update(readFileSync(file));
  }
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  work();
  writeFileSync(stamp, digest);
}

function run(news, command) {
  console.error(news);
  try {
    execSync(command, { stdio: ['ignore', 2, 2] });
  } catch {
    console.error(`"${command}" failed; its messages are above.`);
    process.exit(1);
  }
}

whenChanged(['package-lock.json'], 'node_modules/.installed', () => {
  // As npm's "prepare" step, this script is called by an install that has just finished.
  if (process.argv.includes('--installed')) return;
  run('Installing what iaijutsu needs…', 'npm ci --include=dev --ignore-scripts --no-audit --no-fund');
});

whenChanged(SOURCES, 'dist/.built', () => {
  rmSync('dist', { recursive: true, force: true });
  run('Building iaijutsu…', 'npm run --silent build');
});
