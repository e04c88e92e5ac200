import { fileURLToPath } from 'node:url';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
} from '@web/test-runner-commands/plugins';
import { tsImport } from 'tsx/esm/api';
import { CHROMIUM_FLAGS, findChromium } from '../../scripts/setup/programs.mjs';

const { storylensPlugin } = await tsImport('./storylens-plugin.ts', import.meta.url);

export default {
  rootDir: fileURLToPath(new URL('../..', import.meta.url)),
  files: 'test/browser/*.test.ts',
  hostname: '127.0.0.1',
  nodeResolve: true,
  // Only the tab in front plays, and gets keys.
  concurrency: 1,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 30_000 } },
  browsers: [
    chromeLauncher({
      launchOptions: {
        executablePath: findChromium(),
        args: CHROMIUM_FLAGS,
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
