import { createHmac } from 'node:crypto';
import { generateId } from '../../sdk/model/documents/ids.ts';

const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString('base64url');

export const inSeconds = (seconds: number) => Math.floor(Date.now() / 1000) + seconds;

/** As a shop's server would, and without the library that checks it. */
export function signToken(secret: string, claims: object, alg = 'HS256') {
  const signed = `${encode({ alg, typ: 'JWT' })}.${encode(claims)}`;
  return `${signed}.${alg === 'none' ? '' : createHmac('sha256', secret).update(signed).digest('base64url')}`;
}

/** Makes an owner's secret, and gives what signs their customers' tokens with it. */
export async function customerTokensOf(owner, ownerId: string = owner.userId) {
  const { secret } = await owner.call('createCustomerSecret', {});
  return (claims = {}, alg?: string) =>
    signToken(secret, { iss: ownerId, sub: generateId(), exp: inSeconds(3600), ...claims }, alg);
}
