import { test as base, expect } from '@playwright/test';
import { serveStorybook } from './built-storybook.ts';

export const test = base.extend({
  url: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const storybook = await serveStorybook();
      await provide(storybook.url);
      await storybook.stop();
    },
    { scope: 'worker', timeout: 300_000 },
  ],

  /** Whatever a test does, nothing may be fetched from beyond the Storybook's own folder. */
  context: async ({ context, url }, provide) => {
    const addresses: string[] = [];
    context.on('request', (request) => addresses.push(request.url()));
    await provide(context);
    const isOutside = (address) => address.startsWith('http') && !address.startsWith(url);
    expect(addresses.filter(isOutside)).toEqual([]);
  },
});
