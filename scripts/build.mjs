import { ensureProject } from './setup/project.mjs';
import { runScript } from './setup/terminal.mjs';

await runScript(ensureProject);
