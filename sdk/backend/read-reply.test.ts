import { expect, test } from 'vitest';
import { StorylensError } from '../model/errors/error.ts';
import { readReply } from './read-reply.ts';

function failureOf(status: number, body: unknown) {
  try {
    readReply(status, typeof body === 'string' ? body : JSON.stringify(body));
  } catch (error) {
    expect(error).toBeInstanceOf(StorylensError);
    return { code: error.code, message: error.message, ...error.details };
  }
  return undefined;
}

test('a protocol error keeps its code, message and field', () => {
  const error = { status: 'INVALID_ARGUMENT', message: 'name: No.', details: { field: 'name' } };
  expect(failureOf(400, { error })).toEqual({
    code: 'invalid-argument',
    message: 'name: No.',
    field: 'name',
  });
});

test('an error field is an error even with status 200', () => {
  expect(failureOf(200, { error: 'No.' })).toEqual({ code: 'unknown', message: 'No.' });
  expect(failureOf(200, { result: { error: 'No.' } })).toEqual({ code: 'unknown', message: 'No.' });
});

test('the status of a failed job is an answer', () => {
  expect(failureOf(200, { result: { state: 'failed', error: 'Damaged.' } })).toBeUndefined();
});

test("a proxy's page means that the server is unreachable", () => {
  for (const status of [200, 502]) expect(failureOf(status, '<html>')?.code).toBe('unavailable');
});

test("an older server's message becomes a reason without the field's name", () => {
  const error = { message: 'date: Too late: it is over.', details: { field: 'date' } };
  expect(() => readReply(400, JSON.stringify({ error }))).toThrow(
    expect.objectContaining({ reason: { id: '', english: 'Too late: it is over.' } }),
  );
});
