import { CircleUserRound, GalleryVerticalEnd, House, SquarePlus } from 'lucide';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { Icon } from '../../widgets/ui/icon.tsx';
import { Brand } from './brand.tsx';
import { SignInLink } from './sign-in-link.tsx';

const DESTINATIONS = [
  { to: '/', label: 'Home', icon: House, end: true },
  { to: '/stories/lens', label: 'Create', icon: SquarePlus, end: false },
  { to: '/stories', label: 'My stories', icon: GalleryVerticalEnd, end: true },
  { to: '/settings', label: 'Account', icon: CircleUserRound, end: false },
];

/** A bottom bar on a phone, and a side rail on a desktop. */
export function Navigation(): ReactNode {
  return (
    <header className="masthead">
      <a className="skip-link button" href="#main">
        Skip to the content
      </a>
      <Brand />
      <nav aria-label="Main">
        {DESTINATIONS.map(({ to, label, icon, end }) => (
          <NavLink key={to} to={to} end={end}>
            <Icon of={icon} size={22} />
            {label}
          </NavLink>
        ))}
      </nav>
      <SignInLink className="button" />
    </header>
  );
}
