import { BRAND_ACTIONS, suitsPrograms } from '../../sdk/model/accounts/access.ts';
import { Audience, admits } from '../../sdk/model/accounts/audience.ts';
import { ROLES, roleAllows } from '../../sdk/model/brands/roles.ts';
import type { Callers } from '../../sdk/model/reference/callers.ts';
import type { Admittance } from '../operations/operation.ts';

/** Who may call an operation, as follows from what it declares. */
export function callersOf(admittance: Admittance): Callers {
  const { access, action, needsPerson, withoutSession } = admittance;
  const isForSessions = access && !withoutSession;
  return {
    audience: audienceOf(admittance),
    partners: isForSessions ? (access.partners ?? 'none') : undefined,
    roles: action && ROLES.filter((role) => roleAllows(role, action)),
    needsBrand: BRAND_ACTIONS.some((ofBrands) => ofBrands === action),
    takesKey: action && suitsPrograms(action) && !needsPerson,
    customers: access?.customers,
  };
}

function audienceOf({ access, withoutSession }: Admittance): Callers['audience'] {
  if (!access) return 'anybody';
  if (withoutSession) return withoutSession;
  if (access.claim === 'manager') return 'manager';
  if (!admits(access, Audience.anonymous)) return 'account';
  return admits(access, Audience.authenticated) ? 'session' : 'guest';
}
