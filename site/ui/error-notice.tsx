import type { ReactNode } from 'react';
import { Notice } from '../../widgets/ui/notice.tsx';

export function ErrorNotice({
  error,
  onRetry,
}: {
  error?: Error | null;
  onRetry?(): void;
}): ReactNode {
  if (!error) return null;
  const retry = onRetry && (
    <button type="button" className="button quiet" onClick={() => onRetry()}>
      Try again
    </button>
  );
  return (
    <Notice tone="problem" action={retry}>
      {error.message}
    </Notice>
  );
}

/** For a live view, which needs no button: it reconnects by itself. */
export function LiveProblem({ error }: { error?: Error }): ReactNode {
  return (
    error && <Notice tone="problem">{error.message} This page will catch up by itself.</Notice>
  );
}
