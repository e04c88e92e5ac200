import { defineConfig } from 'vite';
import { BROWSERS } from '../scripts/browsers.mjs';
import { BUILT_PACKAGE } from '../scripts/built-package.mjs';

export default defineConfig({
  resolve: { alias: BUILT_PACKAGE },
  build: { target: BROWSERS },
});
