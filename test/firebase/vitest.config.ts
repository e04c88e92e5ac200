import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** What these check runs before, or without, any back end. */
const WITHOUT_BACK_END = ['feature-map', 'package', 'repository'];

export default defineConfig({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  test: {
    include: ['test/{api,firebase}/**/*.test.ts'],
    exclude: ['**/node_modules/**', ...WITHOUT_BACK_END.map((name) => `test/api/${name}.test.ts`)],
    setupFiles: ['test/support/seed-properties.ts', 'test/firebase/harness/set-up.ts'],
    // Much of the time goes in waiting for the emulator's locks.
    maxWorkers: 3,
    // These only catch a hang.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 120_000 } },
  },
});
