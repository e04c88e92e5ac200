import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packClient } from '../../scripts/client-package/pack.mjs';
import { makeTemporaryFolder } from './folders.ts';
import { ROOT } from './server-process.ts';

export const PACKAGE = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** Somebody else's project, which has only these of our installed packages. */
export function makePartnerProject(packages: string[]) {
  const { path, remove } = makeTemporaryFolder();

  function place(file: string) {
    mkdirSync(dirname(join(path, file)), { recursive: true });
    return join(path, file);
  }
  const write = (file: string, text: string) => writeFileSync(place(file), text);
  const link = (name: string) =>
    symlinkSync(join(ROOT, 'node_modules', name), place(`node_modules/${name}`), 'junction');

  /** Its dependencies are linked, which spares the network and compiling SQLite. */
  function unpack(tarball: string, name: string) {
    const folder = dirname(place(`node_modules/${name}/package.json`));
    execFileSync('tar', ['-xzf', tarball, '-C', folder, '--strip-components=1']);
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    for (const dependency of Object.keys(manifest.dependencies)) link(dependency);
    return { tarball, folder, manifest };
  }

  function installFull() {
    const pack = ['pack', '--ignore-scripts', '--pack-destination', path];
    execFileSync('npm', pack, { cwd: ROOT, stdio: 'pipe' });
    return unpack(join(path, `storylens-${PACKAGE.version}.tgz`), 'storylens');
  }

  const installClient = async () => unpack(await packClient(path), 'storylens-client');

  write('package.json', '{ "type": "module" }');
  for (const name of packages) link(name);
  return { path, remove, write, installFull, installClient };
}
