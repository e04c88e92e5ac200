import './dashboard.css';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';

/** The tab is in the address, so that a reload and the back button keep it. */
export function useTab<Tab extends string>(tabs: Record<Tab, string>): Tab {
  const names = Object.keys(tabs) as [Tab, ...Tab[]];
  const asked = useSearchParams()[0].get('tab');
  return names.find((name) => name === asked) ?? names[0];
}

export function Tabs({ tabs }: { tabs: Record<string, string> }): ReactNode {
  const current = useTab(tabs);
  return (
    <nav className="promo-tabs" aria-label="Sections">
      {Object.entries(tabs).map(([tab, label]) => (
        <Link key={tab} to={`?tab=${tab}`} aria-current={tab === current}>
          {label}
        </Link>
      ))}
    </nav>
  );
}
