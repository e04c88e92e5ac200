import type { AccessRule } from '../accounts/audience.ts';
import type { Role } from '../brands/roles.ts';
import { type Message, msg } from '../messages/message.ts';

/** Who may call an operation. */
export interface Callers {
  audience: 'anybody' | 'visitor' | 'linkHolder' | 'session' | 'guest' | 'account' | 'manager';
  /** Which sessions of partners' pages may, where a session counts. */
  partners?: AccessRule['partners'] | 'none';
  /** For an owner's operation, the roles that may call it for a brand. */
  roles?: Role[];
  /** It makes no sense for an account. */
  needsBrand?: boolean;
  takesKey?: boolean;
  /** Whether a shop's signed-in customer may. */
  customers?: boolean;
}

const AUDIENCES: Record<Callers['audience'], Message> = {
  anybody: msg('site.reference.who.anybody', 'Anybody. It needs no token.'),
  visitor: msg(
    'site.reference.who.visitor',
    'Anybody. With a token, it also knows who is calling.',
  ),
  linkHolder: msg(
    'site.reference.who.linkHolder',
    'Anybody who has the `key` of a link. Without that, the caller must be signed in.',
  ),
  session: msg('site.reference.who.session', 'A guest or an account that is signed in.'),
  guest: msg('site.reference.who.guest', 'A guest that is signed in, and not an account.'),
  account: msg('site.reference.who.account', 'An account that is signed in.'),
  manager: msg('site.reference.who.manager', 'A manager of this host.'),
};

const WITH_KEY = msg('site.reference.who.key', 'A server with an API key in one of those roles.');

const CUSTOMER = msg(
  'site.reference.who.customer',
  "A shop's signed-in customer, in their dealings with that shop.",
);

export function needsToken({ audience }: Callers): boolean {
  return !['anybody', 'visitor', 'linkHolder'].includes(audience);
}

/** A sentence for each kind of caller. */
export function describeCallers(callers: Callers): Message[] {
  const sentences = [
    !callers.needsBrand && AUDIENCES[callers.audience],
    describeRoles(callers),
    callers.takesKey && WITH_KEY,
    callers.customers && CUSTOMER,
    describePartners(callers),
  ];
  return sentences.flatMap((sentence) => sentence || []);
}

function describeRoles({ roles, needsBrand }: Callers): Message | undefined {
  if (!roles) return undefined;
  const values = { roles: roles.map((role) => `\`${role}\``).join(', ') };
  return needsBrand
    ? msg(
        'site.reference.who.brandOnly',
        'Only a member who acts for a brand, in one of these roles: {roles}.',
        values,
      )
    : msg(
        'site.reference.who.roles',
        'For a brand, a member in one of these roles: {roles}.',
        values,
      );
}

function describePartners({ partners }: Callers): Message | undefined {
  if (partners === undefined) return undefined;
  if (partners === 'none') {
    return msg('site.reference.who.noPartners', "Sessions on partners' pages are refused.");
  }
  if (partners === 'all') {
    return msg('site.reference.who.partners', "Sessions on partners' pages may call it too.");
  }
  return msg(
    'site.reference.who.grantedPartners',
    "On a partner's page: its guests, and accounts that granted it one of these: {permissions}.",
    { permissions: partners.map((permission) => `\`${permission}\``).join(', ') },
  );
}
