import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { manualPages } from './scripts/manual-pages.js';
import { define } from './scripts/rule-names.js';

/** Vite lists the licences of the page's own script. These ship in the workers and the style sheet. */
const ALSO_SHIPPED = {
  '@fontsource-variable/newsreader': 'LICENSE',
  '@rgrove/parse-xml': 'LICENSE',
  papaparse: 'LICENSE',
  'pure-rand': 'LICENSE',
  'workbox-core': 'LICENSE',
  yaml: 'LICENSE',
};

function otherLicences() {
  const texts = Object.entries(ALSO_SHIPPED).map(
    ([name, file]) => `## ${name}\n\n${readFileSync(`node_modules/${name}/${file}`, 'utf8')}`,
  );
  return {
    name: 'other-licences',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'LICENSES-workers-and-font.md', source: texts.join('\n') });
    },
  };
}

export default defineConfig({
  root: 'src/web',
  define,
  // Relative addresses let the same build work under any path.
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'LICENSES.md' },
  },
  worker: { format: 'es' },
  plugins: [
    manualPages(),
    otherLicences(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{js,css,html,svg,woff2}'],
        navigateFallback: null,
        clientsClaim: true,
        // Chat programs and forums add their own marks to a link.
        ignoreURLParametersMatching: [/./],
      },
      manifest: {
        name: 'iaijutsu',
        description: 'A referee for the duels of Rokugan',
        theme_color: '#f4eee1',
        background_color: '#f4eee1',
        icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
      },
    }),
  ],
});
