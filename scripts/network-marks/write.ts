import { writeFile } from 'node:fs/promises';
import { MARKS_FILE, marksModule } from './marks-module.ts';

await writeFile(MARKS_FILE, await marksModule());
