import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import type { Owner } from 'storylens';
import { brandId } from '../../client.ts';
import { HUB_PATH } from '../../owner/hub-link.tsx';
import { WithOwner } from '../../owner/with-owner.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { Sections } from './sections.tsx';

export function Page(): ReactNode {
  if (!brandId) return <Navigate to={HUB_PATH} replace />;
  return <WithOwner>{(brand) => <Hub brand={brand} />}</WithOwner>;
}

function Hub({ brand }: { brand: Owner }): ReactNode {
  useTitle(brand.name);
  return (
    <div className="narrow stack">
      <h1 dir="auto">{brand.name}</h1>
      <Sections owner={brand} />
    </div>
  );
}
