import './shell.css';
import { type ReactNode, useEffect, useRef } from 'react';
import { Outlet, ScrollRestoration, useLocation, useNavigation } from 'react-router';
import { MESSAGES } from '../../sdk/model/messages.ts';
import type { NavigationState } from '../../sdk/model/navigation.ts';
import { Navigation } from './navigation.tsx';
import { useProductLinks } from './use-product-links.ts';

export function Shell(): ReactNode {
  const state: NavigationState = useNavigation().state;
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);
  useProductLinks();

  useEffect(() => {
    // A page that has placed the focus itself, as the wizard does, keeps it.
    if (shownPath.current !== pathname && !main.current?.contains(document.activeElement)) {
      main.current?.focus({ preventScroll: true });
    }
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <div className="shell">
      <Navigation />
      <main id="main" ref={main} tabIndex={-1} aria-busy={state !== 'idle'}>
        <Outlet />
      </main>
      <div role="status">
        {state !== 'idle' && <p className="navigating">{MESSAGES.loading}</p>}
      </div>
      <ScrollRestoration />
    </div>
  );
}
