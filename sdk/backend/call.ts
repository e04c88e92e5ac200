import type { Input, OperationName, Result } from '../contract/index.ts';
import type { Backend } from './backend.ts';
import { withToken } from './with-token.ts';

/** Calls an operation as whoever is signed in. It signs nobody in. */
export async function call<Name extends OperationName>(
  backend: Backend,
  name: Name,
  input: Input<Name>,
): Promise<Result<Name>> {
  return withToken(await backend.identity(), (token) => backend.call(name, input, token));
}
