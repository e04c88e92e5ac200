import { createQueue } from '../../../sdk/model/documents/queue.ts';
import { StorylensError } from '../../../sdk/model/errors/error.ts';
import { msg } from '../../../sdk/model/messages/message.ts';
import type { Transaction } from '../../ports/documents.ts';

const MAX_RETRIES = 20;

/** What each back end supplies. The rest is the same for all. */
export type NativeTransaction = Omit<Transaction, 'afterCommit'>;

export type Body<Result> = (transaction: NativeTransaction) => Promise<Result>;

/** Runs a transaction once. It gives nothing if another came in its way. */
export type TryOnce = <Result>(
  body: Body<Result>,
  isRetry: boolean,
) => Promise<{ result: Result } | undefined>;

export function retryingConflicts(
  tryOnce: TryOnce,
): <Result>(body: Body<Result>) => Promise<Result> {
  const inTurn = createQueue();

  return async (body) => {
    let outcome = await tryOnce(body, false);
    // The losers of a race take turns, or they would keep undoing each other. A turn is one try,
    // so that one which waits for a dead process's lock does not hold up the rest for long.
    for (let retries = 0; !outcome && retries < MAX_RETRIES; retries++) {
      outcome = await inTurn(() => tryOnce(body, true));
    }
    if (outcome) return outcome.result;
    throw new StorylensError(
      'aborted',
      msg('error.contention', 'Too many people changed this at once. Please try again.'),
    );
  };
}
