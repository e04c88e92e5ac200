import { type ReactNode, useEffect } from 'react';
import { useLocation } from 'react-router';
import { brandId } from '../client.ts';
import { namesAnotherOwner } from './choice.ts';

/** Loads the page anew when a link within the site has led to an address of another owner. */
export function FollowBrandLinks({ children }: { children: ReactNode }): ReactNode {
  const isForAnother = namesAnotherOwner(useLocation().search, brandId);
  useEffect(() => {
    if (isForAnother) location.reload();
  }, [isForAnother]);
  return isForAnother ? null : children;
}
