import './navigation.css';
import { useStore } from '@nanostores/react';
import {
  ChartColumn,
  CircleUserRound,
  GalleryVerticalEnd,
  Gift,
  House,
  type IconNode,
  Menu,
  MessageCircle,
  SquarePlus,
} from 'lucide';
import { atom } from 'nanostores';
import type { ReactNode } from 'react';
import { NavLink, type NavLinkProps } from 'react-router';
import type { LiveResult } from 'storylens';
import { Icon } from '../../widgets/ui/icon.tsx';
import { useTranslate } from '../../widgets/ui/use-translate.ts';
import { $reminders, $unreadChats } from '../alerts.ts';
import { client } from '../client.ts';
import { Brand } from './brand.tsx';
import { SignInLink } from './sign-in-link.tsx';
import { useStoryComesFirst } from './use-story-comes-first.ts';

const $notYet = atom<LiveResult<never>>({});

/** A bottom bar on a phone, and a side rail on a desktop. */
export function Navigation(): ReactNode {
  const t = useTranslate();
  const user = useStore(client.auth.$user);
  // A stranger has nothing to count, and is spared the code for live queries.
  const waits = useStoryComesFirst() || !user;
  const { items: chats = [] } = useStore(waits ? $notYet : $unreadChats);
  const { items: reminders = [] } = useStore(waits ? $notYet : $reminders);
  const due = reminders.filter(({ state }) => state !== 'waiting');

  return (
    <header className="masthead">
      <a className="skip-link button" href="#main">
        {t('site.navigation.skip', 'Skip to the content')}
      </a>
      <Brand />
      <nav aria-label={t('site.navigation.label', 'Main')}>
        <Destination
          to="/home"
          label={t('site.home.title', 'Home')}
          icon={House}
          count={due.length}
          countLabel={t(
            'site.navigation.due',
            { plural: 'count', one: '{count} due', other: '{count} due' },
            { count: due.length },
          )}
        />
        <Destination
          to="/stories/lens"
          label={t('site.navigation.create', 'Create')}
          icon={SquarePlus}
        />
        <Destination
          to="/stories"
          label={t('site.stories.title', 'My stories')}
          icon={GalleryVerticalEnd}
          end
        />
        <Destination
          to="/chats"
          label={t('site.chats.title', 'Chats')}
          icon={MessageCircle}
          count={chats.length}
          countLabel={t(
            'site.navigation.unread',
            { plural: 'count', one: '{count} unread', other: '{count} unread' },
            { count: chats.length },
          )}
        />
        <Destination
          to="/promotions"
          label={t('site.promotions.title', 'Promotions')}
          icon={Gift}
          className="rail-only"
        />
        <Destination
          to="/reports"
          label={t('site.reports.title', 'Reports')}
          icon={ChartColumn}
          className="rail-only"
        />
        <Destination
          to="/settings"
          label={t('site.account.title', 'Account')}
          icon={CircleUserRound}
          className="rail-only"
        />
        <Destination to="/more" label={t('site.more.title', 'More')} icon={Menu} />
      </nav>
      <SignInLink className="button" />
    </header>
  );
}

interface DestinationProps extends Pick<NavLinkProps, 'to' | 'end' | 'className'> {
  label: string;
  icon: IconNode;
  /** How many things wait there. */
  count?: number;
  /** The count as a screen reader says it. */
  countLabel?: string;
}

function Destination({ label, icon, count = 0, countLabel, ...link }: DestinationProps): ReactNode {
  return (
    <NavLink {...link}>
      <Icon of={icon} size={22} />
      <span className="name">{label}</span>
      {count > 0 && (
        <>
          <span className="count" aria-hidden="true">
            {count}
          </span>
          <span className="visually-hidden"> {countLabel}</span>
        </>
      )}
    </NavLink>
  );
}
