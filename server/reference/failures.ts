import type { ErrorCode } from '../../sdk/model/errors/error.ts';
import { HTTP_STATUS, statusName } from '../../sdk/model/errors/error-status.ts';
import { type Callers, needsToken } from '../../sdk/model/reference/callers.ts';
import type { Failure } from '../../sdk/model/reference/openapi.ts';
import type { Thrown } from './contract-description.ts';

const NAMES_A_THING = /^(id|path|code)$|(?<!^save)Ids?$/;

/** How an operation can fail: what follows from its callers and its input's fields, and what it says itself. */
export function failuresOf(callers: Callers, fields: string[], own: Thrown[]): Failure[] {
  const hasSessions = callers.audience !== 'anybody';
  // A wrong one-time code is bad input.
  const namesAThing =
    !fields.includes('requestId') && fields.some((name) => NAMES_A_THING.test(name));
  const implied: [applies: boolean, code: ErrorCode, when: string][] = [
    [
      true,
      'invalid-argument',
      'Some input is missing, malformed or unknown. `details.field` names it.',
    ],
    [needsToken(callers), 'unauthenticated', 'The token is missing, has expired or was revoked.'],
    [
      hasSessions && !needsToken(callers),
      'unauthenticated',
      'The token has expired or was revoked.',
    ],
    [needsToken(callers), 'permission-denied', 'The caller is not among those who may call it.'],
    [namesAThing, 'not-found', 'Something that the input names does not exist for this caller.'],
    [fields.includes('revision'), 'aborted', 'Somebody else has saved since that `revision`.'],
  ];
  const thrown = implied.filter(([applies]) => applies).map(([, code, when]) => ({ code, when }));
  return [...thrown, ...own]
    .map(({ code, when }) => ({ httpStatus: HTTP_STATUS[code], status: statusName(code), when }))
    .sort((one, other) => one.httpStatus - other.httpStatus);
}
