import { ensureFfmpeg } from './setup/programs.mjs';
import { ensureProject } from './setup/project.mjs';
import { run, runScript, SetupError, tool } from './setup/terminal.mjs';
import { ensureWebKit } from './setup/webkit.mjs';

await runScript(async () => {
  const advice = (await ensureFfmpeg()) ?? (await ensureWebKit());
  if (advice) throw new SetupError(`The WebKit tests have NOT run. ${advice}`);
  await ensureProject();
  await run(
    tool('vitest', 'run', '--config', 'test/webkit/vitest.config.ts', ...process.argv.slice(2)),
  );
});
