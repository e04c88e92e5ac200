import type { ReactNode } from 'react';
import { Link } from 'react-router';

/** The way on from a dead end. */
export function FrontPageLink(): ReactNode {
  return (
    <Link className="button primary" to="/">
      Go to the front page
    </Link>
  );
}
