import type { Backend, LiveObserver } from '../backend/backend.ts';
import { unreachable } from '../backend/reply.ts';
import { retrying } from '../backend/retry.ts';
import type { LiveInput, LiveItem, LiveName } from '../model/documents/live-queries.ts';
import { toStorylensError } from '../model/errors/error.ts';

export function watchQuery<Name extends LiveName>(
  backend: Backend,
  name: Name,
  input: LiveInput<Name>,
  observer: LiveObserver<LiveItem<Name>>,
): () => void {
  const life = new AbortController();
  const { signal } = life;
  // The code for live queries is fetched now, and the connection may be down for that too.
  const onWait = (): void => observer.error(unreachable());
  retrying(() => backend.liveQueries(), Number.POSITIVE_INFINITY, { signal, onWait }).then(
    (queries) => {
      if (!signal.aborted) signal.addEventListener('abort', queries.watch(name, input, observer));
    },
    (error) => signal.aborted || observer.error(toStorylensError(error)),
  );
  return () => life.abort();
}
