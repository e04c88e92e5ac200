import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureChromium, ensureFfmpeg } from './setup/programs.mjs';
import { inTemporaryFolder } from './setup/temporary-folder.mjs';
import { runScript, SetupError } from './setup/terminal.mjs';

/** @typedef {'client' | 'pack' | 'git'} Check */

/** @type {Record<string, Check[]>} `server` is the full package, from both of its sources. */
const CHECKS_BY_WORD = {
  client: ['client'],
  server: ['pack', 'git'],
  pack: ['pack'],
  git: ['git'],
};

/** @param {string[]} words With none, every check runs. */
function chooseChecks(words) {
  const known = Object.keys(CHECKS_BY_WORD);
  const unknown = words.find((word) => !known.includes(word));
  if (unknown) throw new SetupError(`"${unknown}" is not one of: ${known.join(', ')}.`);

  const chosen = words.length > 0 ? words : known;
  return new Set(chosen.flatMap((word) => CHECKS_BY_WORD[word] ?? []));
}

await runScript(async () => {
  const checks = chooseChecks(process.argv.slice(2));

  const advice = (await ensureFfmpeg()) ?? (await ensureChromium());
  if (advice) throw new SetupError(`This check needs ffmpeg and Chromium. ${advice}`);
  await ensureDependencies();

  // Only now are Playwright and TypeScript certain to be installed.
  const { checkClientPackage } = await import('./install-checks/client-package.mjs');
  const { checkFullPackage } = await import('./install-checks/full-package.mjs');

  for (const check of checks) {
    await inTemporaryFolder((folder) =>
      check === 'client' ? checkClientPackage(folder) : checkFullPackage(check, folder),
    );
    console.log(`• Passed: ${check}\n`);
  }
  console.log('Everything passed.');
});
