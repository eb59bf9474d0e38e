import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { manualPages } from './scripts/manual-pages.js';
import { oneFile } from './scripts/one-file.js';
import { define } from './scripts/rule-names.js';

export default defineConfig({
  root: 'src/web',
  define,
  mode: 'one-file',
  publicDir: false,
  build: { outDir: '../../dist', emptyOutDir: false, modulePreload: false },
  resolve: { alias: { './worker.ts?worker': './worker.ts?worker&inline' } },
  // A page that is opened from a file may not start a worker that is a module.
  worker: { format: 'iife', rolldownOptions: { output: { codeSplitting: false } } },
  plugins: [manualPages(), VitePWA({ disable: true }), oneFile()],
});
