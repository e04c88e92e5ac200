import type { ReactNode } from 'react';
import { Link } from 'react-router';
import logo from '../logo.svg';

export function Brand(): ReactNode {
  return (
    <Link className="brand" to="/">
      <img src={logo} alt="" width={30} height={30} />
      Storylens
    </Link>
  );
}
