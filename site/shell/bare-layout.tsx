import type { ReactNode } from 'react';
import { Brand } from './brand.tsx';
import { PageOutlet } from './page-outlet.tsx';

/** For pages with one task, which may be showing in a small window of their own. */
export function BareLayout(): ReactNode {
  return (
    <main className="bare">
      <Brand />
      <PageOutlet />
    </main>
  );
}
