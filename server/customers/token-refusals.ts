import { CUSTOMER_LIMITS } from '../../sdk/model/customers/customer.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { msg } from '../../sdk/model/messages/message.ts';

/** They are for the shop's developer, so each says what to mend. */
const REFUSALS = {
  malformed: msg(
    'error.customerToken.malformed',
    'The customer token is not a JSON Web Token. It must have three parts, with dots between them.',
  ),
  unsigned: msg(
    'error.customerToken.unsigned',
    'The customer token is not signed. Sign it on your server, with HS256 and your customer secret.',
  ),
  algorithm: msg('error.customerToken.algorithm', 'The customer token must be signed with HS256.'),
  issuer: msg(
    'error.customerToken.issuer',
    'The "iss" of the customer token is not the id of an owner who has a customer secret.',
  ),
  signature: msg(
    'error.customerToken.signature',
    'The customer token has the wrong signature. Sign it with your current customer secret.',
  ),
  noExpiry: msg(
    'error.customerToken.noExpiry',
    'The customer token needs an "exp": when it expires, in seconds since 1970.',
  ),
  expired: msg('error.customerToken.expired', 'The customer token has expired. Sign a new one.'),
  early: msg('error.customerToken.early', 'The customer token is not valid yet, by its "nbf".'),
  tooLong: msg(
    'error.customerToken.tooLong',
    'The customer token is valid for over a day. Give it an earlier "exp", in seconds since 1970.',
  ),
  subject: msg(
    'error.customerToken.subject',
    'The customer token needs a "sub": your id for the customer, no longer than {most}.',
    { most: CUSTOMER_LIMITS.idLength },
  ),
  name: msg('error.customerToken.name', 'The "name" of the customer token must be a text.'),
  email: msg(
    'error.customerToken.email',
    'The "email" of the customer token is not an email address. Leave it out if you have none.',
  ),
};

export function tokenRefusal(why: keyof typeof REFUSALS): StorylensError {
  return new StorylensError('unauthenticated', REFUSALS[why]);
}
