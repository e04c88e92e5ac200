import { resolve } from 'node:path';
import { ensureBuild } from './setup/build.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { ROOT, runScript } from './setup/terminal.mjs';

// npm runs this before it packs the project, and when another project installs it from git.
// It also runs it after installing this project's own dependencies, which needs no build.
const { npm_command: command = '', npm_config_local_prefix: project } = process.env;
const isOwnInstall = ['ci', 'install'].includes(command) && project === resolve(ROOT);

// These describe the outer command, and would keep the set-up from installing anything here.
delete process.env.npm_config_dry_run;
delete process.env.npm_config_global;

// What `npm pack` prints is read by programs.
console.log = console.error;

if (!isOwnInstall) {
  await runScript(async () => {
    await ensureDependencies();
    await ensureBuild();
  });
}
