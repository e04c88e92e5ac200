import { ensureBuild } from './setup/build.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { ROOT, runScript, step } from './setup/terminal.mjs';

await runScript(async () => {
  await ensureDependencies();
  await ensureBuild();

  // It needs TypeScript, which may only just have been installed.
  const { packClient } = await import('./client-package/pack.mjs');
  console.log(await step('Packing storylens-client', () => packClient(ROOT)));
});
