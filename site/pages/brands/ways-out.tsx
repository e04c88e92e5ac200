import type { ReactNode } from 'react';
import { brandId } from '../../client.ts';
import { useBrands } from '../../owner/use-owner.ts';
import { BrandActions } from './brand-actions.tsx';

/** For a suspended person, whom a brand must not keep from deleting their account. */
export function WaysOut(): ReactNode {
  const brand = useBrands().data?.items.find(({ id }) => id === brandId);
  if (!brand) return null;
  return (
    <div className="brand-page narrow">
      <BrandActions brand={{ ...brand, revision: 0 }} tasks={['leave', 'delete']} />
    </div>
  );
}
