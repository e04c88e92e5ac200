import { Component, type ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router';
import { ErrorPage } from './error-page.tsx';

interface BoundaryProps {
  /** Going to another address gives the pages another chance. */
  address: string;
  children: ReactNode;
}

class Boundary extends Component<BoundaryProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidUpdate(before: BoundaryProps): void {
    if (this.state.hasFailed && before.address !== this.props.address)
      this.setState({ hasFailed: false });
  }

  override render(): ReactNode {
    return this.state.hasFailed ? <ErrorPage /> : this.props.children;
  }
}

/** Where a layout's page goes. One that fails leaves the layout standing. */
export function PageOutlet(): ReactNode {
  return (
    <Boundary address={useLocation().pathname}>
      <Outlet />
    </Boundary>
  );
}
