import { ensureBuild } from './setup/build.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { run, runScript, tool } from './setup/terminal.mjs';

await runScript(async () => {
  const options = process.argv.slice(2);
  const command =
    options[0] === 'build'
      ? options
      : ['dev', '--host', 'localhost', '--port', '6006', '--no-version-updates', ...options];

  await ensureDependencies();
  await ensureBuild();
  await run(tool('storybook', ...command, '--disable-telemetry'));
});
