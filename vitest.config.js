import { execSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { dirname, relative, resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

/** Vitest's own loader makes every import a lookup, which slows the solver by a third. So Node loads compiled sources. */
const compiledSources = {
  name: 'compiled-sources',
  enforce: 'pre',
  configResolved: () => void execSync('npx tsc -p tsconfig.test.json', { stdio: 'inherit' }),
  resolveId(source, importer) {
    const path = importer && source.startsWith('.') ? relative('.', resolve(dirname(importer), source)) : '';
    if (/^src\b(?!.*\.test).*\.ts$/.test(path)) return resolve('dist/test', path.replace(/ts$/, 'js'));
  },
};

/** With no timings to go by, Vitest starts the largest files first. These are small, and take longest. */
const SLOWEST = /oracle|package|effects|by-post/;

class SlowestFirst extends BaseSequencer {
  async sort(files) {
    const isSlow = ({ moduleId }) => Number(SLOWEST.test(moduleId));
    return (await super.sort(files)).sort((x, y) => isSlow(y) - isSlow(x));
  }
}

export default defineConfig({
  plugins: [compiledSources],
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    tags: [
      { name: 'long', description: 'Left out of npm test, and run by npm run test:long' },
      // On a busy machine a page can shift under a scripted tap. A test that needed its second try is marked so in the report.
      { name: 'browser', description: 'Drives a real browser', retry: 1 },
    ],
    // Many tests wait on a browser or a clock, and a worker that is kept has its solver optimised already.
    maxWorkers: availableParallelism() + 1,
    isolate: false,
    execArgv: [
      // The solver makes much garbage, and a roomier heap is swept less often.
      '--min-semi-space-size=128',
      '--max-semi-space-size=128',
      '--initial-old-space-size=1000',
      // As in the command, less inlining saves more in compiling than it costs in running.
      '--max-inlined-bytecode-size-cumulative=300',
    ],
    sequence: { sequencer: SlowestFirst },
    // A browser that shares its core with a solver can take seconds to draw.
    expect: { poll: { timeout: 20_000 } },
    testTimeout: 400_000,
    hookTimeout: 300_000,
    server: { deps: { external: [/dist\/test\//] } },
  },
});
