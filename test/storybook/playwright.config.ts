import { defineConfig } from '@playwright/test';
import shared from '../e2e/playwright.config.ts';

export default defineConfig(shared, {
  outputDir: '../../test-results/storybook',
  // One test walks through every story. This only catches a hang.
  timeout: 900_000,
  use: {
    reducedMotion: 'reduce',
    // By this name Storybook knows that it need not wait for animations.
    userAgent: 'StorybookTestRunner',
  },
});
