import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { BROWSERS } from './scripts/browsers.mjs';

function built(entry: string): string {
  return fileURLToPath(new URL(`./dist/lib/${entry}.js`, import.meta.url));
}

export default defineConfig({
  root: 'site',
  resolve: {
    // The site runs the package as partners get it, with the widgets on Preact.
    alias: [
      { find: /^storylens$/, replacement: built('index') },
      { find: /^storylens\/firebase$/, replacement: built('firebase') },
      { find: /^storylens\/react$/, replacement: built('react') },
    ],
  },
  build: {
    outDir: '../dist/site',
    emptyOutDir: true,
    target: BROWSERS,
    // The content security policy allows no `data:` addresses.
    assetsInlineLimit: 0,
  },
});
