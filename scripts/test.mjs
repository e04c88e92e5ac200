import { ensureBuild } from './setup/build.mjs';
import { ensureDependencies, ensureSqlite } from './setup/dependencies.mjs';
import { runScript, SetupError } from './setup/terminal.mjs';
import { ensureTestPrograms } from './setup/test-programs.mjs';
import { runStages } from './test/run-stages.mjs';
import { STAGES } from './test/stages.mjs';

function everydayStages() {
  return STAGES.flatMap((stage) =>
    stage.everyday ? [{ ...stage, command: [...stage.command, ...stage.everyday] }] : [],
  );
}

/**
 * With no word, the everyday checks. `all` is every check that this machine can run.
 * @param {string[]} words
 */
function chooseStages(words) {
  const known = ['all', ...STAGES.map(({ name }) => name)];
  const unknown = words.find((word) => !known.includes(word));
  if (unknown) throw new SetupError(`"${unknown}" is not one of: ${known.join(', ')}.`);

  if (words.length === 0) return everydayStages();
  if (words.includes('all')) return STAGES.filter(({ extra }) => !extra || extra.canRun());
  return STAGES.filter(({ name }) => words.includes(name));
}

await runScript(async () => {
  const words = process.argv.slice(2);
  const stages = chooseStages(words);
  await ensureTestPrograms();
  await Promise.all([ensureDependencies(), ...stages.map(({ extra }) => extra?.install?.())]);

  const failed = await runStages(stages, { build: ensureBuild(), sqlite: ensureSqlite() });
  if (words.includes('all')) {
    for (const { name, extra } of STAGES.filter((stage) => stage.extra && !stages.includes(stage)))
      console.error(`### NOT RUN: ${name}. It needs ${extra?.needs}. ###`);
  }
  if (failed.length > 0) throw new SetupError(`Failed: ${failed.join(', ')}.`);
  const isEveryday = words.length === 0;
  console.log(
    isEveryday ? 'Passed. `npm test -- all` adds the long checks.' : 'Everything passed.',
  );
});
