import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { BROWSERS } from '../scripts/browsers.mjs';
import { BUILT_PACKAGE } from '../scripts/built-package.mjs';

const WIDGET_CODE = fileURLToPath(new URL('../stories/fixtures/widget-code.ts', import.meta.url));
const LAZY_IMPORT = /\bimport\(['"][^'"]+['"]\)/g;

/** Lets a story make the built widgets' lazy imports fail, as a lost connection would. */
const interceptLazyImports: Plugin = {
  name: 'intercept-lazy-imports',
  transform: {
    filter: { id: '**/dist/lib/**', code: 'import(' },
    handler(code) {
      const intercepted = code.replace(LAZY_IMPORT, 'fetchCode(() => $&)');
      const addition = `import { fetchCode } from ${JSON.stringify(WIDGET_CODE)};`;
      return { code: `${intercepted}\n${addition}`, map: null };
    },
  },
};

export default defineConfig({
  plugins: [interceptLazyImports],
  resolve: { alias: BUILT_PACKAGE },
  build: { target: BROWSERS },
});
