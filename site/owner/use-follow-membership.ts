import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { useEffect } from 'react';
import type { LiveResult } from 'storylens';
import { brandId, personalClient } from '../client.ts';
import { useOwner } from './use-owner.ts';

const $none = atom<LiveResult<never>>({});
const $membership = brandId ? personalClient.live('myMembership', { brandId }) : $none;

/** Asks for the owner again as soon as the person is removed or given another role, or the brand is suspended. */
export function useFollowMembership(waits = false): void {
  const { data: owner, refetch } = useOwner();
  const { items } = useStore(owner && !waits ? $membership : $none);
  const role = owner?.role;

  useEffect(() => {
    if (!role || !items) return;
    const [membership] = items;
    if (membership?.role !== role || membership.suspensionTime)
      void refetch({ cancelRefetch: false });
  }, [items, role, refetch]);
}
