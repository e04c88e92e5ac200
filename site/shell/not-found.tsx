import { Compass } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { MESSAGES } from '../../sdk/model/messages.ts';
import { EmptyState } from '../ui/empty-state.tsx';
import { useTitle } from '../ui/use-title.ts';

export function NotFound(): ReactNode {
  useTitle('Not found');
  const home = (
    <Link className="button primary" to="/">
      Go to the front page
    </Link>
  );
  return (
    <EmptyState icon={Compass} heading={MESSAGES.notFound} action={home}>
      There is nothing at this address. The link may be old, or cut short.
    </EmptyState>
  );
}
