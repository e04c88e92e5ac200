import { type Action, type Actor, may, ownerOf } from '../../sdk/model/accounts/access.ts';
import type { AccessRule } from '../../sdk/model/accounts/audience.ts';
import { type Authors, mayAuthor, whyNotAuthor } from '../../sdk/model/accounts/authors.ts';
import { isApiKey } from '../../sdk/model/api-keys/api-key.ts';
import { NEEDS_PERSON } from '../../sdk/model/api-keys/needs-person.ts';
import { membersOf } from '../../sdk/model/brands/membership.ts';
import { allowedTo, allowedToKey, roleAllows } from '../../sdk/model/brands/roles.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { type Message, msg } from '../../sdk/model/messages/message.ts';
import { type Quota, quotaOf } from '../../sdk/model/stories/quotas.ts';
import { mandateOfKey } from '../api-keys/key-mandate.ts';
import { API_KEYS } from '../api-keys/key-records.ts';
import { BRAND_NEEDED, BRAND_SUSPENDED, ROLE_FALLS_SHORT } from '../brands/brand-records.ts';
import type { RequestContext } from '../operations/request-context.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { ACCOUNT_SUSPENDED, admitCaller } from './caller.ts';
import { SESSIONS, USERS } from './collections.ts';
import { type Mandate, mandateOf } from './mandate.ts';

export interface AdmittedActor extends Actor, Mandate {
  /** The owner's. */
  quota: Quota;
  /** Whether the owner may. */
  mayAuthor: boolean;
}

type OwnerAccess = AccessRule & { needsAuthor?: true };

/** For what makes or publishes something. Reading, taking down and deleting stay open to its owner. */
export function forAuthors(access: AccessRule): OwnerAccess {
  return { ...access, needsAuthor: true };
}

export function notAnAuthor({ authors }: { authors: Authors }): StorylensError {
  return new StorylensError('permission-denied', whyNotAuthor(authors));
}

/** Which owner a request acts for, if `access` admits its caller and that owner allows `action`. */
export async function admitActor(
  context: RequestContext,
  access: OwnerAccess,
  action: Action,
): Promise<AdmittedActor> {
  const mandate = isApiKey(context.token)
    ? await mandateOfKey(context.token, access, context)
    : await mandateOf(await admitCaller(context, access), context);
  const actor = {
    action,
    allowed: (mandate.keyId ? allowedToKey : allowedTo)(mandate.role, mandate),
    quota: quotaOf(context.policy.quotas, { isAnonymous: mandate.isGuest }, mandate.claims),
    mayAuthor: mayAuthor(context.policy.authors, mandate),
    ...mandate,
  };
  if (!may(actor, ownerOf(actor))) throw new StorylensError('permission-denied', whyNot(actor));
  if (access.needsAuthor && !actor.mayAuthor) throw notAnAuthor(context.policy);
  return actor;
}

function whyNot(actor: AdmittedActor): Message {
  const { keyId, action, role, isBrand, suspended } = actor;
  if (keyId) return whyNotKey(actor);
  if (!roleAllows(role, action)) return ROLE_FALLS_SHORT;
  if (suspended) return BRAND_SUSPENDED;
  return isBrand ? ROLE_FALLS_SHORT : BRAND_NEEDED;
}

function whyNotKey({ role, action, isBrand, suspended }: AdmittedActor): Message {
  if (!allowedToKey('admin', { isBrand }).includes(action)) return NEEDS_PERSON;
  if (suspended) return isBrand ? BRAND_SUSPENDED : ACCOUNT_SUSPENDED;
  return msg(
    'error.apiKey.role',
    'This API key has the role "{role}", which does not allow this.',
    {
      role,
    },
  );
}

/** For a download, which carries no token: whether whoever asked for it would be admitted again. */
export async function isStillAllowed(
  reader: DocumentReader,
  asker: Pick<AdmittedActor, 'sessionId' | 'keyId' | 'ownerId' | 'action'>,
): Promise<boolean> {
  const { sessionId, keyId, ownerId, action } = asker;
  if (keyId) {
    const key = await reader.get(API_KEYS, keyId);
    const owner = await reader.get(USERS, ownerId);
    return Boolean(key && owner && allowedToKey(key.role, owner).includes(action));
  }

  const session = sessionId ? await reader.get(SESSIONS, sessionId) : undefined;
  if (!session) return false;
  if (session.userId === ownerId) return true;

  const membership = await reader.get(membersOf(ownerId), session.userId);
  const brand = await reader.get(USERS, ownerId);
  return Boolean(membership && brand && allowedTo(membership.role, brand).includes(action));
}
