import { defineConfig } from 'vite';

// The command is bundled because loading its modules one by one takes longer than solving a duel.
export default defineConfig({
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: {
        main: 'src/cli/main.ts',
        'solver-process': 'src/server/solvers/solver-process.ts',
        'solver-thread': 'src/cli/solver-thread.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
  // The first two find files of their own at run time. hono-openapi imports the third whole, which every command would then load.
  ssr: { noExternal: true, external: ['libsql', 'tinypool', 'zod/v4/core'] },
});
