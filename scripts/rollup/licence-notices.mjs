import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/;

/**
 * Gathers the licences of the bundled packages in one file, so that no chunk need repeat them.
 * @param {string} fileName
 * @param {string[]} copiedFrom Packages whose content is in the bundle although their modules are not.
 * @returns {import('rollup').Plugin}
 */
export function licenceNotices(fileName, copiedFrom) {
  return {
    name: 'licence-notices',
    async generateBundle() {
      const copied = await Promise.all(copiedFrom.map((name) => this.resolve(name)));
      /** @type {Map<string, string>} */
      const folders = new Map();
      for (const id of [...this.getModuleIds(), ...copied.map((module) => module?.id ?? '')]) {
        const [folder, name] = PACKAGE_FOLDER.exec(id) ?? [];
        if (folder && name) folders.set(name, folder);
      }

      const notices = [];
      for (const [name, folder] of [...folders].sort()) {
        const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
        if (file) notices.push(`${name}\n\n${await readFile(join(folder, file), 'utf8')}`);
      }
      this.emitFile({ type: 'asset', fileName, source: notices.join('\n\n') });
    },
  };
}
