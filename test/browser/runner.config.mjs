import { fileURLToPath } from 'node:url';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
} from '@web/test-runner-commands/plugins';
import { tsImport } from 'tsx/esm/api';
import { CHROMIUM_FLAGS } from '../../scripts/setup/programs.mjs';
import { findLightChromium } from '../../scripts/setup/test-programs.mjs';

const { storylensPlugin } = await tsImport('./storylens-plugin.ts', import.meta.url);

/** It only catches a hang. No test measures speed. */
const PATIENCE_MS = 120_000;

export default {
  rootDir: fileURLToPath(new URL('../..', import.meta.url)),
  files: 'test/browser/*.test.ts',
  hostname: '127.0.0.1',
  nodeResolve: true,
  // Only the tab in front plays, and gets keys.
  concurrency: 1,
  browserStartTimeout: PATIENCE_MS,
  testsStartTimeout: PATIENCE_MS,
  testsFinishTimeout: 5 * PATIENCE_MS,
  testFramework: { config: { timeout: PATIENCE_MS } },
  browsers: [
    chromeLauncher({
      launchOptions: {
        executablePath: findLightChromium(),
        args: CHROMIUM_FLAGS,
        timeout: PATIENCE_MS,
        defaultViewport: { width: 900, height: 700 },
      },
    }),
  ],
  plugins: [
    esbuildPlugin({ ts: true }),
    sendKeysPlugin(),
    sendMousePlugin(),
    emulateMediaPlugin(),
    storylensPlugin(),
  ],
};
