import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { matchPath, useLocation } from 'react-router';
import type { PageKit } from 'storylens';
import { normaliseScopedId } from '../../sdk/model/documents/ids.ts';
import { KIT_META, subjectOfPage } from '../../sdk/model/kits/owners-pages.ts';
import { client } from '../client.ts';
import { useRunsPromotion } from '../pages/promotions/use-runs-promotion.ts';
import { queryOf } from '../queries.ts';

interface Answer {
  kit?: PageKit;
}

function kitFromServer(): PageKit | undefined {
  const meta = document.querySelector<HTMLMetaElement>(`meta[name="${KIT_META}"]`);
  return meta ? JSON.parse(meta.content) : undefined;
}

/** What the server wrote into the page, so that a visit begins in its dress with no request. */
let arrival: (Answer & { path: string }) | undefined = {
  path: location.pathname,
  kit: kitFromServer(),
};

/** For an owner who has changed their kit since. */
export function forgetArrivalKit(): void {
  arrival = undefined;
}

/** Nothing while it is being asked for. */
function useAnswer(path: string): Answer | undefined {
  const arrived = arrival?.path === path ? arrival : undefined;
  const kind = subjectOfPage(path)?.kind;
  // Within the site, a chat's address is one of the person's own chats.
  const asks = !arrived && kind !== undefined && kind !== 'chat';
  const { data, isError } = useQuery({
    ...queryOf(client.kits.getForPage, path),
    enabled: asks,
    retry: false,
    gcTime: 0,
  });
  if (!asks || isError) return arrived ?? {};
  return data;
}

/** The kit of the page that is showing. The last page's stays until that is known. */
export function usePageKit(): Answer & { isPending: boolean } {
  const { pathname } = useLocation();
  const asked = useAnswer(pathname);
  const promotionId = matchPath('/promotions/item/*', pathname)?.params['*'] ?? '';
  const isDashboard = useRunsPromotion(normaliseScopedId(promotionId) ?? '');
  const [kit, setKit] = useState(asked?.kit);

  const isPending = !isDashboard && (!asked || (isDashboard === undefined && Boolean(asked.kit)));
  const wanted = isDashboard ? undefined : asked?.kit;
  if (!isPending && wanted !== kit) setKit(wanted);
  return { kit, isPending };
}
