import { useStore } from '@nanostores/react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { Owner } from 'storylens';
import { type Action, BRAND_ACTIONS } from '../../sdk/model/accounts/access.ts';
import { brandId, client } from '../client.ts';
import { queryOf, useOwnQuery } from '../queries.ts';

export function useHasAccount(): boolean {
  return useStore(client.auth.$user)?.isAnonymous === false;
}

/** The account or brand that the page acts for. It is not asked for without an account. */
export function useOwner(): UseQueryResult<Owner> {
  return useOwnQuery({
    ...queryOf(client.owner.get),
    enabled: useHasAccount(),
    // Many parts of a page ask, and `current-queries.ts` keeps it true for them all.
    staleTime: Number.POSITIVE_INFINITY,
    retryOnMount: false,
  });
}

/** Whose the stories and promotions are that the page lists. */
export function useOwnerId(): string | undefined {
  const userId = useStore(client.auth.$user)?.userId;
  return brandId ?? userId;
}

/** Gives a function that tells whether to offer an action. The server decides again. */
export function useMay(): (action: Action) => boolean {
  const { data: owner } = useOwner();
  const user = useStore(client.auth.$user);
  if (owner) return (action) => owner.actions.includes(action);
  // Nobody has to wait for leave to use what is their own.
  const awaitsBrand = brandId !== undefined && user !== null && !user?.isAnonymous;
  return (action) => !awaitsBrand && !BRAND_ACTIONS.some((ofBrand) => ofBrand === action);
}
