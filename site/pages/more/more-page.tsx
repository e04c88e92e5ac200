import './more-page.css';
import { useStore } from '@nanostores/react';
import { useQuery } from '@tanstack/react-query';
import { ChevronRight, CircleUserRound, Gift, type IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Icon } from '../../../widgets/ui/icon.tsx';
import { client } from '../../client.ts';
import { useTitle } from '../../ui/use-title.ts';
import { FeedbackForm } from './feedback-form.tsx';
import { ManagerInbox } from './manager-inbox.tsx';
import { NotificationChoices } from './notification-choices.tsx';

const LINKS: { to: string; name: string; icon: IconNode }[] = [
  { to: '/settings', name: 'Account', icon: CircleUserRound },
  { to: '/promotions', name: 'Promotions', icon: Gift },
];

export function Page(): ReactNode {
  useTitle('More');
  const user = useStore(client.auth.$user);
  const { data: claims } = useQuery({
    queryKey: ['claims', user?.userId],
    queryFn: client.roles.getClaims,
    enabled: user?.isAnonymous === false,
  });

  return (
    <div className="more narrow stack">
      <h1>More</h1>
      <ul className="rows">
        {LINKS.map(({ to, name, icon }) => (
          <li key={to}>
            <Link className="setting" to={to}>
              <Icon of={icon} />
              <span>
                <strong>{name}</strong>
              </span>
              <Icon of={ChevronRight} size={18} />
            </Link>
          </li>
        ))}
      </ul>
      {user && <NotificationChoices userId={user.userId} isGuest={user.isAnonymous} />}
      <FeedbackForm />
      {claims?.manager && <ManagerInbox />}
    </div>
  );
}
