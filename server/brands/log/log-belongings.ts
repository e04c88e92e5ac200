import { generateId } from '../../../sdk/model/documents/ids.ts';
import { anyIn, type Belongings } from '../../accounts/belongings.ts';
import type { DocumentStore } from '../../ports/documents.ts';
import { drain, eraseAll, readAll, type Selection } from '../../ports/drain.ts';
import { addressKeyOf } from '../invitation-records.ts';
import { ALL_LOGS, type LogRecord, logOf } from './log-records.ts';

function linesBy(userId: string): Selection<LogRecord> {
  return { from: ALL_LOGS, where: [['personId', '==', userId]] };
}

function linesAbout(subjectId: string): Selection<LogRecord> {
  return { from: ALL_LOGS, where: [['subjectId', '==', subjectId]] };
}

/** A line gets a new id too, because the old one follows from whom it named. */
function forget(
  documents: DocumentStore,
  lines: Selection<LogRecord>,
  blanks: Partial<LogRecord>,
): Promise<void> {
  return drain(documents, lines, async (transaction, batch) => {
    for (const line of batch) {
      transaction.delete(logOf(line.brandId), line.id);
      transaction.set(logOf(line.brandId), { ...line, ...blanks, id: generateId() });
    }
  });
}

/** What a person did stays in their brands' logs, without them. */
const loggedActs: Belongings = {
  name: 'actsForBrands',
  of: 'person',
  holds: anyIn(linesBy),

  async erase(userId, { documents }) {
    await forget(documents, linesBy(userId), { by: 'deleted', personId: undefined });
    await forget(documents, linesAbout(userId), { subjectId: undefined });
  },

  eraseLeftUnder: (address, { documents }) =>
    forget(documents, linesAbout(addressKeyOf(address)), { subjectId: undefined }),

  async export(userId, { documents }) {
    const lines = await readAll(documents, linesBy(userId));
    return lines.map(({ brandId, time, act }) => ({ brandId, time, act }));
  },
};

const brandLog: Belongings = {
  name: 'brandLog',
  of: 'owner',
  holds: anyIn((brandId) => ({ from: logOf(brandId) })),
  erase: (brandId, { documents }) => eraseAll(documents, { from: logOf(brandId) }),
};

export const LOG_BELONGINGS: Belongings[] = [loggedActs, brandLog];
