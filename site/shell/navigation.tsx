import { GalleryVerticalEnd, House, SquarePlus } from 'lucide';
import type { ReactNode } from 'react';
import { Link, NavLink } from 'react-router';
import { Icon } from '../../widgets/ui/icon.tsx';
import logo from '../logo.svg';

const DESTINATIONS = [
  { to: '/', label: 'Home', icon: House, end: true },
  { to: '/stories/lens', label: 'Create', icon: SquarePlus, end: false },
  { to: '/stories', label: 'My stories', icon: GalleryVerticalEnd, end: true },
];

/** A bottom bar on a phone, and a side rail on a desktop. */
export function Navigation(): ReactNode {
  return (
    <header className="masthead">
      <a className="skip-link button" href="#main">
        Skip to the content
      </a>
      <Link className="brand" to="/">
        <img src={logo} alt="" width={30} height={30} />
        Storylens
      </Link>
      <nav aria-label="Main">
        {DESTINATIONS.map(({ to, label, icon, end }) => (
          <NavLink key={to} to={to} end={end}>
            <Icon of={icon} size={22} />
            {label}
          </NavLink>
        ))}
      </nav>
    </header>
  );
}
