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
import { $reminders, $unreadChats } from '../alerts.ts';
import { client } from '../client.ts';
import { Brand } from './brand.tsx';
import { SignInLink } from './sign-in-link.tsx';
import { useStoryComesFirst } from './use-story-comes-first.ts';

const $notYet = atom<LiveResult<never>>({});

/** A bottom bar on a phone, and a side rail on a desktop. */
export function Navigation(): ReactNode {
  const user = useStore(client.auth.$user);
  // A stranger has nothing to count, and is spared the code for live queries.
  const waits = useStoryComesFirst() || !user;
  const { items: chats = [] } = useStore(waits ? $notYet : $unreadChats);
  const { items: reminders = [] } = useStore(waits ? $notYet : $reminders);
  const due = reminders.filter(({ state }) => state !== 'waiting');

  return (
    <header className="masthead">
      <a className="skip-link button" href="#main">
        Skip to the content
      </a>
      <Brand />
      <nav aria-label="Main">
        <Destination to="/home" label="Home" icon={House} count={[due.length, 'due']} />
        <Destination to="/stories/lens" label="Create" icon={SquarePlus} />
        <Destination to="/stories" label="My stories" icon={GalleryVerticalEnd} end />
        <Destination
          to="/chats"
          label="Chats"
          icon={MessageCircle}
          count={[chats.length, 'unread']}
        />
        <Destination to="/promotions" label="Promotions" icon={Gift} className="rail-only" />
        <Destination to="/reports" label="Reports" icon={ChartColumn} className="rail-only" />
        <Destination to="/settings" label="Account" icon={CircleUserRound} className="rail-only" />
        <Destination to="/more" label="More" icon={Menu} />
      </nav>
      <SignInLink className="button" />
    </header>
  );
}

interface DestinationProps extends Pick<NavLinkProps, 'to' | 'end' | 'className'> {
  label: string;
  icon: IconNode;
  /** How many things wait there, and the word for them. */
  count?: [number, string];
}

function Destination({ label, icon, count, ...link }: DestinationProps): ReactNode {
  const [waiting = 0, word] = count ?? [];
  return (
    <NavLink {...link}>
      <Icon of={icon} size={22} />
      {label}
      {waiting > 0 && (
        <span className="count">
          {waiting}
          <span className="visually-hidden"> {word}</span>
        </span>
      )}
    </NavLink>
  );
}
