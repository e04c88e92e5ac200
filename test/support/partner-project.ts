import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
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
  const link = (name: string, target = join(ROOT, 'node_modules', name)) =>
    symlinkSync(target, place(`node_modules/${name}`), 'junction');

  /** Unpacks what `npm pack` makes. Its dependencies are linked, which spares compiling SQLite. */
  function installTarball() {
    const pack = ['pack', '--ignore-scripts', '--pack-destination', path];
    execFileSync('npm', pack, { cwd: ROOT, stdio: 'pipe' });
    const tarball = join(
      path,
      readdirSync(path).find((name) => name.endsWith('.tgz')),
    );
    const folder = dirname(place('node_modules/storylens/package.json'));
    execFileSync('tar', ['-xzf', tarball, '-C', folder, '--strip-components=1']);
    for (const name of Object.keys(PACKAGE.dependencies)) link(name);
    return { tarball, folder };
  }

  write('package.json', '{ "type": "module" }');
  for (const name of packages) link(name);
  return { path, remove, write, link, installTarball };
}
