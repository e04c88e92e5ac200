import './shell.css';
import { useIsMutating } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import { Outlet, ScrollRestoration, useLocation, useNavigation } from 'react-router';
import { MESSAGES } from '../../sdk/model/messages.ts';
import type { NavigationState } from '../../sdk/model/navigation.ts';
import { useFeature } from '../features.ts';
import { Navigation } from './navigation.tsx';
import { useProductLinks } from './use-product-links.ts';

const BUSY_TEXTS = { loading: MESSAGES.loading, submitting: 'Sending...' };

export function Shell(): ReactNode {
  const navigation = useNavigation().state;
  // Forms here send calls, which the router does not know of.
  const state: NavigationState = useIsMutating() > 0 ? 'submitting' : navigation;
  const isCompact = useFeature('compact-grids');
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
    <div className={isCompact ? 'shell compact-grids' : 'shell'}>
      <Navigation />
      <main id="main" ref={main} tabIndex={-1} aria-busy={state !== 'idle'}>
        <Outlet />
      </main>
      <div role="status">
        {state !== 'idle' && <p className="navigating">{BUSY_TEXTS[state]}</p>}
      </div>
      <ScrollRestoration />
    </div>
  );
}
