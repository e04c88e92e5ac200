import type { ComponentType } from 'react';
import { createBrowserRouter } from 'react-router';
import type { SiteRoute } from '../sdk/model/site-paths.ts';
import { ErrorPage } from './shell/error-page.tsx';
import { Loading } from './shell/loading.tsx';
import { NotFound } from './shell/not-found.tsx';
import { Shell } from './shell/shell.tsx';

type PageModule = () => Promise<{ Page: ComponentType }>;

const wizard: PageModule = () => import('./pages/wizard-page.tsx');

const PAGES: Record<SiteRoute, PageModule> = {
  '/': () => import('./pages/front/front-page.tsx'),
  '/stories': () => import('./pages/stories/stories-page.tsx'),
  '/stories/story/*': () => import('./pages/story-page.tsx'),
  '/stories/lens': wizard,
  '/stories/lens/start/*': wizard,
  '/stories/lens/story/*': wizard,
  '/stories/lens/video/*': wizard,
  '/stories/lens/touchpoint/*': wizard,
  '/stories/lens/social/*': wizard,
  '/stories/lens/gifts/*': wizard,
  '/stories/lens/ready/*': wizard,
};

const pageRoutes = Object.entries(PAGES).map(([path, load]) => ({
  path,
  lazy: async () => ({ Component: (await load()).Page }),
}));

export const router = createBrowserRouter([
  {
    Component: Shell,
    ErrorBoundary: ErrorPage,
    children: [
      {
        // A second boundary, so that a page's failure leaves the navigation standing.
        ErrorBoundary: ErrorPage,
        HydrateFallback: Loading,
        children: [...pageRoutes, { path: '*', Component: NotFound }],
      },
    ],
  },
]);
