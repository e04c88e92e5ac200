import { ensureBuild } from './setup/build.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureChromium, ensureFfmpeg } from './setup/programs.mjs';
import { run, runScript, SetupError, tool } from './setup/terminal.mjs';

/** @type {Record<string, string[]>} In the order in which they run: the quickest first. */
const STAGES = {
  lint: tool('biome', 'ci', '--error-on-warnings'),
  types: tool('tsc'),
  unit: tool('vitest', 'run', '--project', 'unit'),
  api: tool('vitest', 'run', '--project', 'api'),
  browser: tool('web-test-runner', '--config', 'test/browser/runner.config.mjs'),
  e2e: tool('playwright', 'test', '--config', 'test/e2e/playwright.config.ts'),
};

await runScript(async () => {
  const chosen = process.argv.slice(2);
  const unknown = chosen.find((name) => !Object.hasOwn(STAGES, name));
  if (unknown)
    throw new SetupError(`"${unknown}" is not one of: ${Object.keys(STAGES).join(', ')}.`);

  const advice = (await ensureFfmpeg()) ?? (await ensureChromium());
  if (advice) throw new SetupError(`The tests need ffmpeg and Chromium. ${advice}`);
  await ensureDependencies();
  await ensureBuild();

  for (const [name, command] of Object.entries(STAGES)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    console.log(`\n• Checking: ${name}`);
    await run(command);
  }
  console.log('\nEverything passed.');
});
