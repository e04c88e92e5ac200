import './more-page.css';
import { useStore } from '@nanostores/react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client, personalClient } from '../../client.ts';
import { useOwner } from '../../owner/use-owner.ts';
import { configQuery, queryOf, useOwnQuery } from '../../queries.ts';
import { useTitle } from '../../ui/use-title.ts';
import { FeedbackForm } from './feedback-form.tsx';
import { ManagerInbox } from './manager-inbox.tsx';
import {
  ABOUT_LINKS,
  AUTHORS_LINK,
  BRAND_LINK,
  Links,
  MANAGER_LINKS,
  OWN_LINKS,
  TOUR_LINK,
  worldLink,
} from './more-links.tsx';
import { NotificationChoices } from './notification-choices.tsx';

export function Page(): ReactNode {
  const t = useTranslate();
  useTitle(t('site.more.title', 'More'));
  const user = useStore(client.auth.$user);
  const { data: owner } = useOwner();
  const { data: claims } = useOwnQuery({
    ...queryOf(personalClient.roles.getClaims),
    enabled: user?.isAnonymous === false,
  });
  const { data: ownersClaims } = useOwnQuery({
    ...queryOf(client.roles.getClaims),
    enabled: owner !== undefined,
  });
  const ownLinks = [
    ...(owner?.isBrand ? [BRAND_LINK] : []),
    ...OWN_LINKS,
    ...(owner && ownersClaims?.creator === 'approved' ? [worldLink(owner.id)] : []),
  ];
  const config = useQuery(configQuery).data;
  const isDemo = config?.environment === 'development';
  const isClosed = config?.authors === 'invited';

  return (
    <div className="more narrow stack">
      <h1>{t('site.more.title', 'More')}</h1>
      <Links to={ownLinks} />
      {claims?.manager && (
        <>
          <Links to={isClosed ? [AUTHORS_LINK, ...MANAGER_LINKS] : MANAGER_LINKS} />
          <ManagerInbox />
        </>
      )}
      {user && <NotificationChoices isGuest={user.isAnonymous} />}
      <FeedbackForm />
      <Links to={isDemo ? [TOUR_LINK, ...ABOUT_LINKS] : ABOUT_LINKS} />
    </div>
  );
}
