import { isPassingFault } from './retry.ts';

/** Sends once more after a lost reply. Only for a request that the server knows again. */
export async function withResend<Result>(send: () => Promise<Result>): Promise<Result> {
  try {
    return await send();
  } catch (error) {
    if (!isPassingFault(error)) throw error;
    return send();
  }
}
