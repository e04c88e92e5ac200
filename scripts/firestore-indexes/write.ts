import { writeFileSync } from 'node:fs';
import { INDEXES } from '../../server/declarations.ts';
import { indexFileFor } from './index-file.ts';

const FILE = new URL('../../firestore.indexes.json', import.meta.url);

writeFileSync(FILE, `${JSON.stringify(indexFileFor(INDEXES), null, 2)}\n`);
