import type { Input, OperationName, Result } from '../contract/index.ts';
import { BRAND_HEADER } from '../model/brands/brand-header.ts';
import { hasCode } from '../model/errors/error.ts';
import type { Backend, Identity } from './backend.ts';

/** Calls an operation as whoever is signed in. It signs nobody in. */
export async function call<Name extends OperationName>(
  backend: Backend,
  name: Name,
  input: Input<Name>,
): Promise<Result<Name>> {
  return withToken(await backend.identity(), (token) => backend.call(name, input, token));
}

/** Sends as the current user, and once more with a new token if the first has expired. */
export async function withToken<Result>(
  identity: Identity,
  send: (token: string | undefined) => Promise<Result>,
): Promise<Result> {
  const token = await identity.idToken();
  try {
    return await send(token);
  } catch (error) {
    const renewed = token && hasCode(error, 'unauthenticated') && (await identity.idToken(token));
    if (!renewed) throw error;
    return send(renewed);
  }
}

/** Has a request act for a brand. It is apart from `jsonRequest`, which the first frame carries. */
export function forBrand<Request extends { headers?: HeadersInit }>(
  request: Request,
  brand?: string,
): Request {
  return brand ? { ...request, headers: { ...request.headers, [BRAND_HEADER]: brand } } : request;
}
