import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Notice } from '../../widgets/ui/notice.tsx';
import { configQuery } from '../queries.ts';

/** In the demo, where a code can be found. */
export function OutboxNotice(): ReactNode {
  const path = useQuery(configQuery).data?.outboxPath;
  if (!path) return null;
  return (
    <Notice tone="info">
      In this demo, codes land in the{' '}
      <a href={path} target="_blank" rel="noreferrer">
        outbox
      </a>
      .
    </Notice>
  );
}
