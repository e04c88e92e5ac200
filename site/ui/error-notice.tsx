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
