import { useStore } from '@nanostores/react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { Brand, Owner } from 'storylens';
import { type Action, BRAND_ACTIONS } from '../../sdk/model/accounts/access.ts';
import { isRefusal } from '../../widgets/ui/is-refusal.ts';
import { brandId, client } from '../client.ts';
import { queryOf, useOwnQuery } from '../queries.ts';

/** Many parts of a page ask for these, and `current-queries.ts` keeps them true for all. */
const SHARED = { staleTime: Number.POSITIVE_INFINITY, retryOnMount: false };

export function useHasAccount(): boolean {
  return useStore(client.auth.$user)?.isAnonymous === false;
}

/** The account or brand that the page acts for. It is not asked for without an account. */
export function useOwner(): Pick<UseQueryResult<Owner>, 'data' | 'error' | 'refetch'> {
  const enabled = useHasAccount();
  const { data, error, refetch } = useOwnQuery({
    ...queryOf(client.owner.get),
    ...SHARED,
    enabled,
  });
  // What was known before a removal must not go on showing.
  return { data: isRefusal(error) ? undefined : data, error, refetch };
}

/** The brands that the person could act for. */
export function useBrands(): UseQueryResult<{ items: Brand[] }> {
  return useOwnQuery({ ...queryOf(client.brands.list), ...SHARED, enabled: useHasAccount() });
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
