import { readSettings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import { backUp, restore } from './backup.ts';
import { type Command, parseCommandLine, USAGE } from './command-line.ts';
import { changeRole, listApplications } from './roles.ts';
import { serve } from './serve.ts';
import { verify } from './verify.ts';

async function run(command: Command): Promise<void> {
  if (command.name === 'help') return console.log(USAGE);
  if (command.name === 'verify') {
    const { report, exitCode } = await verify(command.source);
    process.exitCode = exitCode;
    return console.log(report);
  }

  const settings = readSettings(process.env);
  if (command.name === 'serve') return serve(settings, command.demo);
  if (settings.firebase && ['backup', 'restore'].includes(command.name)) {
    throw new StartupError(
      `${command.name} is for a data folder. With STORYLENS_BACKEND=firebase, use Firestore's own backups.`,
    );
  }
  if (command.name === 'backup')
    return console.log(await backUp(settings.dataFolder, command.folder));
  if (command.name === 'restore')
    return console.log(await restore(settings.dataFolder, command.folder));
  if (command.name === 'role')
    return console.log(await changeRole(command.role, command.address, settings));
  return console.log(await listApplications(settings));
}

try {
  await run(parseCommandLine(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
