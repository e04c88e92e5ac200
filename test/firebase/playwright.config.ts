import { defineConfig } from '@playwright/test';
import { enableFirebase } from '../../sdk/firebase/index.ts';
import embedded from '../e2e/playwright.config.ts';

/**
 * The embedded back end's flows that run here as they are, by file and the start of their title.
 * Those that weigh a widget or allow only the host cannot: widgets.spec.ts takes their place.
 */
const FLOWS = {
  'make-and-embed': ['a guest makes a story'],
  accounts: ['a guest signs in from the wizard'],
  'partner-identity': ["a guest on a partner's page keeps a draft"],
  chat: ['a guest and a creator talk'],
  promotions: ['a countdown runs out'],
  reports: ['what a viewer does'],
  samples: ['the demo names a story'],
  frames: ['a frame plays as a guest'],
};

/** A request to another machine fails its test. This keeps it from getting there, too. */
const LOOPBACK_ONLY = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1';

// Each worker loads this file, and some flows use a client beside the browser.
enableFirebase();

const { launchOptions } = embedded.use;
const titles = Object.entries(FLOWS).flatMap(([file, starts]) =>
  starts.map((start) => new RegExp(`${file}.spec.ts ${start}`)),
);

export default defineConfig(embedded, {
  testDir: '..',
  testMatch: ['firebase/*.spec.ts', ...Object.keys(FLOWS).map((file) => `e2e/${file}.spec.ts`)],
  grep: [/firebase\/.*\.spec\.ts/, ...titles],
  use: { launchOptions: { ...launchOptions, args: [...launchOptions.args, LOOPBACK_ONLY] } },
});
