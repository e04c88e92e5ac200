import { setTimeout as delay } from 'node:timers/promises';
import { databaseFile } from '../../server/adapters/data-folder.ts';
import { openDocuments } from '../../server/adapters/embedded-backend.ts';
import { JOBS } from '../../server/jobs/job.ts';
import { readAll } from '../../server/ports/drain.ts';

/** Waits, beside another process's server, for the jobs that have begun or are due within `aheadMs`. */
export async function untilNoJobIsDue(dataFolder: string, aheadMs = 0) {
  const documents = openDocuments(databaseFile(dataFolder));
  const horizon = Date.now() + aheadMs;
  const isOpen = ({ dueAt, attempts }) => dueAt <= horizon || attempts > 0;
  while ((await readAll(documents, { from: JOBS })).some(isOpen)) await delay(100);
  documents.close();
}
