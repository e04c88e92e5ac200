import { defineConfig } from 'vite';
import { BROWSERS } from './scripts/browsers.mjs';
import { BUILT_PACKAGE } from './scripts/built-package.mjs';

export default defineConfig({
  root: 'site',
  resolve: { alias: BUILT_PACKAGE },
  build: {
    outDir: '../dist/site',
    emptyOutDir: true,
    target: BROWSERS,
    // The content security policy allows no `data:` addresses.
    assetsInlineLimit: 0,
  },
});
