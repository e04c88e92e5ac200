import { writeFileSync } from 'node:fs';
import { elementReference, REFERENCE_FILE } from './manifest/element-reference.ts';
import { runScript, SetupError } from './setup/terminal.mjs';
import {
  currentSurface,
  formatRecord,
  missingFrom,
  RECORD_FILE,
  recordedSurface,
} from './surface/surface.ts';

await runScript(async () => {
  const [flag] = process.argv.slice(2);
  if (flag && flag !== '--breaking') throw new SetupError('The only option is --breaking.');

  const current = await currentSurface();
  const recorded = recordedSurface();
  const removed = missingFrom(current, recorded);
  if (removed.length > 0 && !flag) {
    throw new SetupError(
      `These public names are gone:\n  ${removed.join('\n  ')}\n` +
        'Bring them back, or record a breaking change with "npm run update-surface -- --breaking".',
    );
  }

  writeFileSync(RECORD_FILE, formatRecord(current));
  writeFileSync(REFERENCE_FILE, elementReference());
  console.log(`Names added: ${missingFrom(recorded, current).length}. Removed: ${removed.length}.`);
});
