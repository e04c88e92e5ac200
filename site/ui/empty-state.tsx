import type { IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from '../../widgets/ui/icon.tsx';

interface EmptyStateProps {
  icon: IconNode;
  heading: string;
  /** `h2` where the page has a heading of its own. */
  level?: 'h1' | 'h2';
  children: ReactNode;
  /** The one obvious next step. */
  action: ReactNode;
}

export function EmptyState({
  icon,
  heading,
  level: Heading = 'h1',
  children,
  action,
}: EmptyStateProps): ReactNode {
  return (
    <section className="empty-state">
      <Icon of={icon} size={32} />
      <Heading>{heading}</Heading>
      <p>{children}</p>
      {action}
    </section>
  );
}
