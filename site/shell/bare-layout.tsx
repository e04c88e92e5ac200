import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { Brand } from './brand.tsx';

/** For pages with one task, which may be showing in a small window of their own. */
export function BareLayout(): ReactNode {
  return (
    <main className="bare">
      <Brand />
      <Outlet />
    </main>
  );
}
