import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inTemporaryFolder } from '../setup/temporary-folder.mjs';
import { ROOT, run } from '../setup/terminal.mjs';
import { describeClientPackage } from './describe.mjs';

const NOTICES = ['LICENSE', 'dist/lib/licences.txt'];

/**
 * Packs `storylens-client` from what is in `dist`.
 * @param {string} destination A folder's whole path.
 * @returns {Promise<string>} The path of the file.
 */
export function packClient(destination) {
  const { manifest, files } = describeClientPackage();

  return inTemporaryFolder(async (folder) => {
    for (const file of [...files, ...NOTICES, manifest.customElements])
      cpSync(join(ROOT, file), join(folder, file));
    cpSync(new URL('README.md', import.meta.url), join(folder, 'README.md'));
    writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);

    await run(['npm', 'pack', '--pack-destination', destination], { quiet: true, cwd: folder });
    return join(destination, `${manifest.name}-${manifest.version}.tgz`);
  });
}
