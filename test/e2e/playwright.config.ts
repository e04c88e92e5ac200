import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS } from '../../scripts/setup/programs.mjs';
import { findLightChromium } from '../../scripts/setup/test-programs.mjs';

export default defineConfig({
  outputDir: '../../test-results',
  reporter: 'list',
  workers: 1,
  forbidOnly: true,
  // These only catch a hang. No test measures speed, and the longest must fit on a busy machine.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  use: {
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findLightChromium(),
      args: [...CHROMIUM_FLAGS, '--use-fake-device-for-media-stream'],
    },
  },
});
