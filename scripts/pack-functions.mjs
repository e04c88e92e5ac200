import { readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuild } from './setup/build.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { ROOT, run, runScript, step } from './setup/terminal.mjs';

// A deployment uploads only the functions' folder, so the package has to be inside it.

const FOLDER = join(ROOT, 'functions');

await runScript(async () => {
  await ensureDependencies();
  await ensureBuild();

  await step('Packing Storylens into functions/', async () => {
    await run(['npm', 'pack', '--pack-destination', FOLDER], { quiet: true });
    const packed = readdirSync(FOLDER).find((name) => /^storylens-.+\.tgz$/.test(name));
    renameSync(join(FOLDER, `${packed}`), join(FOLDER, 'storylens.tgz'));

    // Named, or npm would keep the copy that its lock file remembers.
    rmSync(join(FOLDER, 'node_modules', 'storylens'), { recursive: true, force: true });
    const install = ['npm', 'install', './storylens.tgz', '--no-audit', '--no-fund'];
    await run([...install, '--ignore-scripts'], { quiet: true, cwd: FOLDER });
  });
});
