import { useQuery } from '@tanstack/react-query';
import { configQuery } from '../queries.ts';
import { useOwner } from './use-owner.ts';

/**
 * Whether to offer making something new. Where signing in is all that it takes, a guest is offered
 * it too, and is asked to sign in there. While it `waits`, the host is not asked.
 */
export function useMayAuthor({ waits = false } = {}): boolean {
  const { data: owner } = useOwner();
  const { data: config } = useQuery({ ...configQuery, enabled: !waits });
  return owner ? owner.mayAuthor : config?.authors !== 'invited';
}
