import { defineConfig } from 'vite';

// The command is bundled because loading its modules one by one takes longer than solving a duel.
export default defineConfig({
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'LICENSES.md' },
  },
  ssr: { noExternal: true },
});
