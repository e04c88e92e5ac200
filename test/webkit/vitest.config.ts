import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/webkit/*.test.ts'],
    fileParallelism: false,
    // These only catch a hang. No test measures speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 120_000, interval: 100 } },
  },
});
