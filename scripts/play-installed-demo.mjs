import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, expect } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from './setup/programs.mjs';
import { SetupError } from './setup/terminal.mjs';

/** This only catches a hang. */
const PATIENCE_MS = 120_000;

/**
 * Starts the command that a project has installed, and watches a story play on the site and on
 * the partner page.
 * @param {string} project
 */
export async function playInstalledDemo(project) {
  const server = spawn(join(project, 'node_modules', '.bin', 'storylens'), ['serve', '--demo'], {
    cwd: project,
    env: { ...process.env, PORT: '0', STORYLENS_DATA: 'data' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'close');
  try {
    await watchStories(await printedAddresses(server.stdout));
  } finally {
    server.stdout.resume();
    server.kill();
    await ended;
  }
}

/** @param {NodeJS.ReadableStream} output */
async function printedAddresses(output) {
  const addresses = [];
  for await (const line of createInterface({ input: output })) {
    const [, address] = /^ +(?:Site|Partner page) +(\S+)/.exec(line) ?? [];
    if (address) addresses.push(address);
    if (addresses.length === 2) return addresses;
  }
  throw new SetupError('"storylens serve --demo" ended before it was ready.');
}

/** @param {string[]} addresses */
async function watchStories(addresses) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  try {
    const page = await browser.newPage();
    for (const address of addresses) {
      await page.goto(address);
      const videos = page.locator('storylens-player').first().locator('video');
      const hasPlayed = () =>
        videos.evaluateAll((all) =>
          all.some((video) => video instanceof HTMLVideoElement && video.currentTime > 0.5),
        );
      await expect
        .poll(hasPlayed, { timeout: PATIENCE_MS, message: `No story played at ${address}.` })
        .toBe(true);
    }
  } finally {
    await browser.close();
  }
}
