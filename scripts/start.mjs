import { ensureFfmpeg } from './setup/programs.mjs';
import { ensureProject } from './setup/project.mjs';
import { runScript } from './setup/terminal.mjs';

await runScript(async () => {
  if (process.env.npm_lifecycle_event === 'start') stopWithParent();

  // First, because it may ask a question, and people walk away from the long steps.
  const advice = await ensureFfmpeg();
  if (advice)
    console.log(`• Without ffmpeg the samples play, but videos cannot be added. ${advice}`);

  await ensureProject();

  // In this process, so that signals reach the server.
  process.argv.splice(2, 0, 'serve', '--demo');
  await import(new URL('../dist/server/cli.js', import.meta.url).href);
});

/** npm passes a signal to its shell and no further, which would leave the server running. */
function stopWithParent() {
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && process.kill(process.pid, 'SIGTERM'), 250).unref();
}
