import type { OperationName, Result, ValidInput } from '../../sdk/contract/index.ts';
import type { Action } from '../../sdk/model/accounts/access.ts';
import { ACCESS, type AccessRule, withCustomers } from '../../sdk/model/accounts/audience.ts';
import { isApiKey } from '../../sdk/model/api-keys/api-key.ts';
import { type AdmittedActor, admitActor } from '../accounts/actor.ts';
import { admitCaller, type Caller } from '../accounts/caller.ts';
import { admitKey } from '../api-keys/admit-key.ts';
import type { RequestContext } from './request-context.ts';

export interface CallerContext extends RequestContext {
  caller: Caller;
}

type Body<Name extends OperationName, Context> = (
  input: ValidInput<Name>,
  context: Context,
) => Promise<Result<Name>>;

/** Whom an operation lets in. The API's reference says so from this. */
export interface Admittance {
  /** The sessions that it admits. Without it, it is for anybody. */
  access?: AccessRule;
  /** What it does to an owner's things, if that is what it is for. */
  action?: Action;
  /** It refuses an API key, although its action suits one. */
  needsPerson?: true;
  /** Who may call it with no session, although it has an `access`. */
  withoutSession?: 'visitor' | 'linkHolder';
}

export interface Operation<Name extends OperationName> extends Admittance {
  name: Name;
  /** Refuses a caller outside the audience, before their input is looked at. */
  admit(context: RequestContext): Promise<(input: ValidInput<Name>) => Promise<Result<Name>>>;
}

/** An operation on a person's own things, or the whole server's, for those whom `access` admits. */
export function operation<Name extends OperationName>(
  name: Name,
  access: AccessRule,
  body: Body<Name, CallerContext>,
): Operation<Name> {
  return {
    name,
    access,
    async admit(context) {
      const caller = await admitCaller(context, access);
      return (input) => body(input, { caller, ...context });
    },
  };
}

export interface ActorContext extends RequestContext {
  actor: AdmittedActor;
}

/** An operation that does `action` to an owner's things. */
export function ownerOperation<Name extends OperationName>(
  name: Name,
  access: AccessRule,
  action: Action,
  body: Body<Name, ActorContext>,
): Operation<Name> {
  return {
    name,
    access,
    action,
    async admit(context) {
      const actor = await admitActor(context, access, action);
      return (input) => body(input, { actor, ...context });
    },
  };
}

/** An operation for anybody. It ignores the token, so an expired one does not get in its way. */
export function openOperation<Name extends OperationName>(
  name: Name,
  body: Body<Name, RequestContext>,
): Operation<Name> {
  return { name, admit: async (context) => (input) => body(input, context) };
}

/** An operation for whoever has a link's key. Given none, its body admits the caller as `otherwise` says. */
export function linkOperation<Name extends OperationName>(
  name: Name,
  otherwise: Admittance,
  body: Body<Name, RequestContext>,
): Operation<Name> {
  return { ...openOperation(name, body), ...otherwise, withoutSession: 'linkHolder' };
}

export interface VisitorContext extends RequestContext {
  caller?: Caller;
}

/**
 * An operation for anybody, which also knows the caller where they have a session. To it, a shop's
 * customer is nobody, unless `access` says otherwise.
 */
export function visitorOperation<Name extends OperationName>(
  name: Name,
  body: Body<Name, VisitorContext>,
  access: AccessRule = ACCESS.anySession,
): Operation<Name> {
  return {
    name,
    access,
    withoutSession: 'visitor',
    async admit(context) {
      const caller = await admitVisitor(context, access);
      return (input) => body(input, { caller, ...context });
    },
  };
}

/** A key is nobody, so it may do what anybody may. */
async function admitVisitor(
  context: RequestContext,
  access: AccessRule,
): Promise<Caller | undefined> {
  const { token } = context;
  if (!token) return undefined;
  if (isApiKey(token)) {
    await admitKey(token, context);
    return undefined;
  }
  const caller = await admitCaller(context, withCustomers(access));
  return caller.customerOf && !access.customers ? undefined : caller;
}
