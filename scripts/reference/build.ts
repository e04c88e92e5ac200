import { writeDescription } from './write-description.ts';

await writeDescription();
