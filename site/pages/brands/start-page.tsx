import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { startPath } from '../../owner/start-path.ts';
import { WithOwner } from '../../owner/with-owner.tsx';

export function Page(): ReactNode {
  return <WithOwner>{(owner) => <Navigate to={startPath(owner)} replace />}</WithOwner>;
}
