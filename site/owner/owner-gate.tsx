import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import type { Action } from '../../sdk/model/accounts/access.ts';
import { pathForBrand } from '../../sdk/model/brands/brand-paths.ts';
import type { Role } from '../../sdk/model/brands/roles.ts';
import { loginPath } from '../../sdk/model/links/site-paths.ts';
import { isRefusal } from '../../widgets/ui/is-refusal.ts';
import { brandId, client } from '../client.ts';
import { Loading } from '../shell/loading.tsx';
import { ErrorNotice } from '../ui/error-notice.tsx';
import { ActionRefused, BrandRefused, RoleChanged } from './refusals.tsx';
import { useFollowMembership } from './use-follow-membership.ts';
import { useMay, useOwner } from './use-owner.ts';

interface OwnerGateProps {
  action: Action;
  children: ReactNode;
}

/** The role in which this page has shown the brand's things. */
let firstRole: Role | undefined;

/** Shows an owner's page to those whom the owner allows `action`, and tells the others why not. */
export function OwnerGate({ action, children }: OwnerGateProps): ReactNode {
  const user = useStore(client.auth.$user);
  const { data: owner, error, refetch } = useOwner();
  const may = useMay();
  useFollowMembership();

  if (brandId) {
    if (user === null || user?.isAnonymous) return <SignInForBrand />;
    if (error && isRefusal(error)) return <BrandRefused error={error} />;
    if (!owner) return error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />;
    firstRole ??= owner.role;
    if (owner.role !== firstRole) return <RoleChanged owner={owner} mayStay={may(action)} />;
  }
  return may(action) ? children : <ActionRefused owner={owner} />;
}

/** The brand is chosen again only after signing in, so whoever turns back is not held to it. */
function SignInForBrand(): ReactNode {
  const { pathname, search } = useLocation();
  const back = new URL(pathForBrand(pathname + search, brandId), location.origin);
  return <Navigate to={pathForBrand(loginPath(back), undefined)} replace />;
}
