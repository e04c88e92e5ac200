import { queryOptions } from '@tanstack/react-query';
import type { Claims, RemoteConfig, StoryBundle } from 'storylens';
import { client } from './client.ts';

type Options<Data> = ReturnType<typeof queryOptions<Data, Error, Data, string[]>>;

export const configQuery: Options<RemoteConfig> = queryOptions({
  queryKey: ['config'],
  queryFn: () => client.config.get(),
});

/** The client caches bundles, and knows when one has changed, so none is kept here. */
export function storyQuery(storyId: string): Options<StoryBundle> {
  return queryOptions({
    queryKey: ['story', storyId],
    queryFn: () => client.stories.get(storyId),
    gcTime: 0,
  });
}

export function claimsQuery(userId: string): Options<Claims> {
  return queryOptions({ queryKey: ['claims', userId], queryFn: () => client.roles.getClaims() });
}
