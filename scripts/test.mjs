import { ensureBuild } from './setup/build.mjs';
import { ensureDependencies, ensureSqlite } from './setup/dependencies.mjs';
import { runScript, SetupError } from './setup/terminal.mjs';
import { ensureTestPrograms } from './setup/test-programs.mjs';
import { runStages } from './test/run-stages.mjs';
import { STAGES } from './test/stages.mjs';

/**
 * With no word, the stages that any machine can run. `extras` means those others that this one can.
 * @param {string[]} words
 */
function chooseStages(words) {
  const known = ['extras', ...STAGES.map(({ name }) => name)];
  const unknown = words.find((word) => !known.includes(word));
  if (unknown) throw new SetupError(`"${unknown}" is not one of: ${known.join(', ')}.`);

  if (words.length === 0) return STAGES.filter(({ extra }) => !extra);
  return STAGES.filter(
    ({ name, extra }) => words.includes(name) || (words.includes('extras') && extra?.canRun()),
  );
}

await runScript(async () => {
  const words = process.argv.slice(2);
  const stages = chooseStages(words);
  await ensureTestPrograms();
  await ensureDependencies();

  const failed = await runStages(stages, { build: ensureBuild(), sqlite: ensureSqlite() });
  if (words.includes('extras')) {
    for (const { name, extra } of STAGES.filter((stage) => stage.extra && !stages.includes(stage)))
      console.error(`### NOT RUN: ${name}. It needs ${extra?.needs}. ###`);
  }
  if (failed.length > 0) throw new SetupError(`Failed: ${failed.join(', ')}.`);
  console.log('Everything passed.');
});
