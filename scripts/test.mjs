import { ensureBuild } from './setup/build.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureChromium, ensureFfmpeg } from './setup/programs.mjs';
import { run, runScript, SetupError, tool } from './setup/terminal.mjs';

/** @type {Record<string, string[]>} */
const STAGES = {
  lint: tool('biome', 'ci', '--error-on-warnings'),
  types: tool('tsc'),
  unit: tool('vitest', 'run', '--project', 'unit'),
  api: tool('vitest', 'run', '--project', 'api'),
  browser: tool('web-test-runner', '--config', 'test/browser/runner.config.mjs'),
  e2e: tool('playwright', 'test', '--config', 'test/e2e/playwright.config.ts'),
  storybook: tool('playwright', 'test', '--config', 'test/storybook/playwright.config.ts'),
};

/** The lanes run side by side, because a browser spends much of its time waiting for a video. */
const LANES = [['lint', 'types', 'unit', 'api', 'browser', 'storybook'], ['e2e']];

/**
 * @param {string[]} names
 * @param {boolean} quiet Beside another lane, a stage's output shows in one piece when it ends.
 */
async function runLane(names, quiet) {
  for (const name of names) {
    console.log(`• Checking: ${name}`);
    const output = await run(STAGES[name] ?? [], { quiet });
    console.log(`${output}• Passed: ${name}\n`);
  }
}

await runScript(async () => {
  const chosen = process.argv.slice(2);
  const unknown = chosen.find((name) => !Object.hasOwn(STAGES, name));
  if (unknown)
    throw new SetupError(`"${unknown}" is not one of: ${Object.keys(STAGES).join(', ')}.`);

  const advice = (await ensureFfmpeg()) ?? (await ensureChromium());
  if (advice) throw new SetupError(`The tests need ffmpeg and Chromium. ${advice}`);
  await ensureDependencies();
  await ensureBuild();

  const isChosen = (/** @type {string} */ name) => chosen.length === 0 || chosen.includes(name);
  const lanes = LANES.map((lane) => lane.filter(isChosen)).filter((lane) => lane.length > 0);
  const outcomes = await Promise.allSettled(lanes.map((lane) => runLane(lane, lanes.length > 1)));
  const failures = outcomes.flatMap((outcome) =>
    outcome.status === 'rejected' ? outcome.reason.message : [],
  );
  if (failures.length > 0) throw new SetupError(failures.join('\n\n'));
  console.log('Everything passed.');
});
