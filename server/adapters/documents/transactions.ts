import { EventEmitter } from 'node:events';
import type { AfterCommit, DocumentStore, Transaction } from '../../ports/documents.ts';
import { type NativeTransaction, retryingConflicts, type TryOnce } from './retry-conflicts.ts';

/** What every back end's transactions have in common: the retries, and all that follows a commit. */
export function createTransactions(
  tryOnce: TryOnce,
): Pick<DocumentStore, 'transact' | 'watchOwnWrites'> {
  const untilCommitted = retryingConflicts(tryOnce);
  /** Its events are named by the paths of collections. */
  const written = new EventEmitter();

  function toPort(native: NativeTransaction, followUps: AfterCommit[]): Transaction {
    return {
      afterCommit: (work) => void followUps.push(work),
      ...native,
      set(collection, document) {
        native.set(collection, document);
        if (written.listenerCount(collection.path) === 0) return;
        followUps.push(() => void written.emit(collection.path, document));
      },
    };
  }

  const transact: DocumentStore['transact'] = async (body) => {
    let followUps: AfterCommit[] = [];
    const result = await untilCommitted((native) => {
      followUps = [];
      return body(toPort(native, followUps));
    });
    await Promise.allSettled(followUps.map(async (work) => work({ transact })));
    return result;
  };

  return {
    transact,
    watchOwnWrites({ path }, listener) {
      written.on(path, listener);
      return () => void written.off(path, listener);
    },
  };
}
