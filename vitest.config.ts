import { defineConfig } from 'vitest/config';

// These only catch a hang. No test measures speed.
const patience = {
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 30_000 } },
};

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          ...patience,
          name: 'unit',
          include: ['{sdk,server,widgets,site,scripts}/**/*.test.ts'],
          setupFiles: ['test/support/seed-properties.ts'],
        },
      },
      { test: { ...patience, name: 'api', include: ['test/api/**/*.test.ts'] } },
    ],
  },
});
