import { rolesOf } from '../../sdk/auth/claims.ts';
import type { Backend } from '../../sdk/backend/backend.ts';
import { configOf } from '../../sdk/config/config.ts';
import type { RemoteConfig } from '../../sdk/model/config/remote-config.ts';
import type { Category } from '../../sdk/model/stories/story.ts';

/** What the wizard needs to know of its host and its user before it can be drawn. */
export interface HostInfo extends RemoteConfig {
  categories: Category[];
  /** Whether it is on the host's own site, and not on a partner's page. */
  isOnHost: boolean;
  isManager: boolean;
  mayAuthor: boolean;
}

export async function readHostInfo(backend: Backend): Promise<HostInfo> {
  const isOnHost = backend.host === location.origin;
  const [config, { items: categories }, isManager] = await Promise.all([
    configOf(backend).get(),
    backend.call('listCategories', {}),
    isOnHost && isManagerOn(backend),
  ]);
  const mayAuthor = await mayAuthorOn(backend, config);
  return { ...config, categories, isOnHost, isManager, mayAuthor };
}

/** An open host is not asked. The server decides again, so a doubt lets an account try. */
export async function mayAuthorOn(
  backend: Backend,
  { authors = 'anyone' }: Pick<RemoteConfig, 'authors'>,
): Promise<boolean> {
  if (authors === 'anyone') return true;
  const user = (await backend.identity()).$user.get();
  if (!user || user.isAnonymous) return false;
  return rolesOf(backend)
    .mayAuthor()
    .catch(() => true);
}

async function isManagerOn(backend: Backend): Promise<boolean> {
  const user = (await backend.identity()).$user.get();
  if (!user || user.isAnonymous) return false;
  // The server decides again, so a doubt only hides the closed categories.
  return rolesOf(backend)
    .getClaims()
    .then(
      ({ manager }) => manager,
      () => false,
    );
}
