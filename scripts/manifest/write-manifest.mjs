import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup/terminal.mjs';
import { createManifest } from './create-manifest.mjs';

const folder = join(ROOT, 'dist');
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, 'custom-elements.json'), JSON.stringify(createManifest(), null, 2));
