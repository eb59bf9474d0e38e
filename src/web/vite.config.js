import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { manualPages } from '../../scripts/manual-pages.js';

export default defineConfig({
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
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      workbox: { globPatterns: ['**/*.{js,css,html,svg,woff2}'], navigateFallback: null, clientsClaim: true },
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
