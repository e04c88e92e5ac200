import { FIRESTORE_PACKAGE, hasFirestoreEmulator } from '../emulators/firestore-jar.mjs';
import { ensureFirebaseTools } from '../emulators/start-emulators.mjs';
import { tool } from '../setup/terminal.mjs';
import { canHaveWebKit } from '../setup/webkit.mjs';
import { WITHOUT_LONG_API_TESTS, WITHOUT_LONG_FLOWS } from './long-checks.mjs';

/**
 * @typedef {object} Stage
 * @property {string} name
 * @property {string[]} command
 * @property {string[]} [everyday] What a bare `npm test` adds to the command. It leaves out a stage without this.
 * @property {'build' | 'sqlite'} [after] `sqlite` waits for the build too. Other stages run while it compiles.
 * @property {boolean} [yields] To the stages with a browser, which goes on drawing while it waits.
 * @property {{ needs: string, canRun(): boolean, install?(): Promise<void> }} [extra] For a stage that not every machine can run.
 */

const playwright = (/** @type {string} */ config) => tool('playwright', 'test', '--config', config);
const script = (/** @type {string[]} */ ...args) => [process.execPath, ...args];

/** @type {Stage[]} In the order in which they start. Only one that can use every core may end alone. */
export const STAGES = [
  {
    name: 'firebase',
    command: script('scripts/test-firebase.mjs'),
    after: 'sqlite',
    extra: {
      needs: `Java and ${FIRESTORE_PACKAGE}`,
      canRun: hasFirestoreEmulator,
      install: ensureFirebaseTools,
    },
  },
  {
    name: 'e2e',
    command: playwright('test/e2e/playwright.config.ts'),
    everyday: WITHOUT_LONG_FLOWS,
    after: 'sqlite',
  },
  { name: 'lint', command: tool('biome', 'ci', '--error-on-warnings'), everyday: [] },
  { name: 'types', command: script('node_modules/typescript-native/bin/tsc'), everyday: [] },
  {
    name: 'browser',
    command: tool('web-test-runner', '--config', 'test/browser/runner.config.mjs'),
    everyday: [],
    after: 'sqlite',
  },
  {
    name: 'api',
    command: tool('vitest', 'run', '--project', 'api'),
    everyday: WITHOUT_LONG_API_TESTS,
    after: 'sqlite',
    yields: true,
  },
  { name: 'storybook', command: playwright('test/storybook/playwright.config.ts'), after: 'build' },
  {
    name: 'webkit',
    command: script('scripts/test-webkit.mjs'),
    after: 'sqlite',
    extra: { needs: 'Debian or Ubuntu, with webkit2gtk-driver or as root', canRun: canHaveWebKit },
  },
  {
    name: 'unit',
    command: tool('vitest', 'run', '--project', 'unit'),
    everyday: [],
    after: 'sqlite',
    yields: true,
  },
];
