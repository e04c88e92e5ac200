import { fileURLToPath } from 'node:url';

const LIBRARY = fileURLToPath(new URL('../dist/lib/', import.meta.url));

/** Vite aliases that run the package as partners get it, with the widgets on Preact. */
export const BUILT_PACKAGE = [
  { find: /^storylens$/, replacement: `${LIBRARY}index.js` },
  { find: /^storylens\/(\w+)$/, replacement: `${LIBRARY}$1.js` },
];
