import { type UseQueryResult, useQueryClient } from '@tanstack/react-query';
import type { Webhook } from 'storylens';
import { client } from '../../client.ts';
import { queryOf, useOwnQuery } from '../../queries.ts';
import { renewShowing } from '../../query-keys.ts';

const { list, listDeliveries, getDelivery } = client.webhooks;

export function useWebhooks(): UseQueryResult<{ items: Webhook[] }> {
  return useOwnQuery(queryOf(client.webhooks.list));
}

/** Gives a function that fetches again what the page shows of endpoints and their logs. */
export function useWebhookRenewal(): () => Promise<unknown> {
  const queries = useQueryClient();
  return () => renewShowing(queries, [list, listDeliveries, getDelivery]);
}
