import { createDecoder, createVerifier, TokenError } from 'fast-jwt';
import { normaliseEmail } from '../../sdk/model/accounts/contact.ts';
import { PROFILE_LIMITS } from '../../sdk/model/accounts/user.ts';
import { CUSTOMER_LIMITS } from '../../sdk/model/customers/customer.ts';
import { isId } from '../../sdk/model/documents/ids.ts';
import { plainText } from '../../sdk/model/text/plain-text.ts';
import { MINUTE_MS, SECOND_MS } from '../../sdk/model/time/durations.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { CUSTOMER_SECRETS } from './customer-records.ts';
import { tokenRefusal } from './token-refusals.ts';

const ALGORITHM = 'HS256';
/** How far the shop's clock may be ahead of ours. */
const CLOCK_LEEWAY_MS = MINUTE_MS;

const decode = createDecoder({ complete: true });

type Claims = Record<string, unknown>;

/** What a shop says of a customer, and the secret with which it said so. */
export interface Vouched {
  ownerId: string;
  secretId: string;
  customerId: string;
  name?: string;
  email?: string;
}

export async function verifyToken(reader: DocumentReader, token: string): Promise<Vouched> {
  const { header, payload: claims, signature } = partsOf(token);
  if (!signature || `${header.alg}`.toLowerCase() === 'none') throw tokenRefusal('unsigned');
  if (header.alg !== ALGORITHM) throw tokenRefusal('algorithm');

  const { iss } = claims;
  const stored = isId(iss) ? await reader.get(CUSTOMER_SECRETS, iss.toLowerCase()) : undefined;
  if (!stored) throw tokenRefusal('issuer');
  assertSigned(token, stored.secret);
  assertInTime(claims);

  return {
    ownerId: stored.id,
    secretId: stored.secretId,
    customerId: customerIdIn(claims),
    name: nameIn(claims),
    email: emailIn(claims),
  };
}

function partsOf(token: string): { header: Claims; payload: Claims; signature: string } {
  try {
    // Some libraries leave the last dot off a token that has no signature.
    const parts = decode(token.split('.').length === 2 ? `${token}.` : token);
    return { ...parts, header: { ...parts.header } };
  } catch (error) {
    throw error instanceof TokenError ? tokenRefusal('malformed') : error;
  }
}

function assertSigned(token: string, key: string): void {
  const ownTimeChecks = { ignoreExpiration: true, ignoreNotBefore: true };
  try {
    createVerifier({ key, algorithms: [ALGORITHM], ...ownTimeChecks })(token);
  } catch (error) {
    throw error instanceof TokenError ? tokenRefusal('signature') : error;
  }
}

function assertInTime({ exp, nbf, iat }: Claims): void {
  if (typeof exp !== 'number') throw tokenRefusal('noExpiry');
  const now = Date.now();
  const end = exp * SECOND_MS;
  if (end <= now) throw tokenRefusal('expired');
  if (typeof nbf === 'number' && nbf * SECOND_MS > now + CLOCK_LEEWAY_MS) {
    throw tokenRefusal('early');
  }
  const start = typeof iat === 'number' ? Math.min(now, iat * SECOND_MS) : now;
  if (end - start > CUSTOMER_LIMITS.lifetimeMs + CLOCK_LEEWAY_MS) throw tokenRefusal('tooLong');
}

/** Many shops number their customers. An id is never tidied, or two could become one. */
function customerIdIn({ sub }: Claims): string {
  const id = Number.isSafeInteger(sub) ? `${sub}` : sub;
  const isUsable =
    typeof id === 'string' &&
    id.trim() !== '' &&
    id.length <= CUSTOMER_LIMITS.idLength &&
    !/[\p{Cc}\p{Cs}]/u.test(id);
  if (!isUsable) throw tokenRefusal('subject');
  return id;
}

/** A long name is cut, because the customer could do nothing about a refusal. */
function nameIn({ name }: Claims): string | undefined {
  if (name === undefined || name === null) return undefined;
  if (typeof name !== 'string') throw tokenRefusal('name');
  const cut = plainText(name).replace(/\s+/g, ' ').slice(0, PROFILE_LIMITS.nameLength);
  return cut.replace(/\p{Cs}/gu, '').trim() || undefined;
}

function emailIn({ email }: Claims): string | undefined {
  if (email === undefined || email === null || email === '') return undefined;
  const address = typeof email === 'string' && normaliseEmail(email);
  if (!address) throw tokenRefusal('email');
  return address;
}
