import { execSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { dirname, relative, resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

/** Vitest's own loader makes every import a lookup, which halves the solver's speed. So Node loads compiled sources. */
const compiledSources = {
  name: 'compiled-sources',
  enforce: 'pre',
  configResolved: () => void execSync('npx tsc -p tsconfig.test.json', { stdio: 'inherit' }),
  resolveId(source, importer) {
    const path = importer && source.startsWith('.') ? relative('.', resolve(dirname(importer), source)) : '';
    if (/^src\b(?!.*\.test).*\.ts$/.test(path)) return resolve('dist/test', path.replace(/ts$/, 'js'));
  },
};

export default defineConfig({
  plugins: [compiledSources],
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    // Many tests wait on a browser or a clock, and a worker that is kept has its solver optimised already.
    maxWorkers: availableParallelism() + 1,
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 300_000,
    server: { deps: { external: [/dist\/test\//] } },
  },
});
