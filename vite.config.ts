import { defineConfig } from 'vite';
import { BROWSERS } from './scripts/browsers.mjs';
import { BUILT_PACKAGE } from './scripts/built-package.mjs';
import { PINGING_FILE, pingOwnHost } from './scripts/rollup/firestore-ping.mjs';

export default defineConfig({
  root: 'site',
  plugins: [
    { name: 'own-ping', transform: { filter: { id: PINGING_FILE }, handler: pingOwnHost } },
  ],
  resolve: { alias: BUILT_PACKAGE },
  build: {
    outDir: '../dist/site',
    emptyOutDir: true,
    target: BROWSERS,
    // The content security policy allows no `data:` addresses.
    assetsInlineLimit: 0,
  },
});
