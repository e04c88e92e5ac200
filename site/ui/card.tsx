import type { ReactNode } from 'react';
import { useTitle } from './use-title.ts';

interface CardProps {
  heading: string;
  lead?: ReactNode;
  children?: ReactNode;
}

/** A page that is one panel. Its heading is also the page's title. */
export function Card({ heading, lead, children }: CardProps): ReactNode {
  useTitle(heading);
  return (
    <section className="card stack">
      <header>
        <h1>{heading}</h1>
        {lead && <p className="lead">{lead}</p>}
      </header>
      {children}
    </section>
  );
}
