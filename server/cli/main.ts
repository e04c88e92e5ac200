import { StartupError } from '../startup-error.ts';
import { parseCommandLine, USAGE } from './command-line.ts';
import { serve } from './serve.ts';

try {
  const command = parseCommandLine(process.argv.slice(2));
  if (command.name === 'help') console.log(USAGE);
  else await serve(command.demo);
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
