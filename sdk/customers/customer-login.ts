import type { Backend, CustomerMeans } from '../backend/backend.ts';
import type { LocalValue } from '../backend/local-value.ts';
import { isPassingFault } from '../backend/retry.ts';
import type { Credentials } from '../contract/accounts.ts';
import { createQueue } from '../model/documents/queue.ts';
import { StorylensError, toStorylensError } from '../model/errors/error.ts';
import { msg } from '../model/messages/message.ts';

function sessionEnded(): StorylensError {
  return new StorylensError(
    'unauthenticated',
    msg('error.customerToken.sessionEnded', "The customer's session has ended. Give a new token."),
  );
}

/**
 * One customer's stay on a page, through any number of tokens. Each token opens one session, so a
 * page that is left open does not bring back a customer who has been erased.
 */
export class CustomerLogin implements CustomerMeans {
  readonly #life = new AbortController();
  readonly ended = this.#life.signal;
  /** Why the server ended it, if it did. */
  refusal?: StorylensError;

  readonly #inTurn = createQueue();
  readonly #known = new Set<string>();
  /** The latest token, until it has opened a session. */
  #waiting?: string;
  /** The refresh token of the session that takes over when the one in use ends. */
  #spare?: string;
  #hasBegun = false;

  constructor(readonly guest: Backend) {}

  /** A later token is checked at once, and leaves the session in use alone. */
  take(token: string): void {
    if (this.#known.has(token)) return;
    this.#known.add(token);
    this.#waiting = token;
    if (!this.#hasBegun) return;

    // A refusal ends the login. After any other failure, the token waits until it is needed.
    this.#inTurn(async () => {
      this.#spare = (await this.#redeem())?.refreshToken ?? this.#spare;
    }).catch(() => undefined);
  }

  /** Waits for the answer to any later token, which must not use the session before it is checked. */
  untilChecked(): Promise<void> {
    return this.#inTurn(async () => this.assertLasts());
  }

  signIn(): Promise<Credentials> {
    this.#hasBegun = true;
    return this.#inTurn(async () => (await this.#redeem()) ?? this.#resumeSpare());
  }

  inMemory<Value>(): LocalValue<Value> {
    let kept: Value | undefined;
    return {
      read: () => kept,
      write(value) {
        kept = value;
      },
      onOutsideChange: () => () => undefined,
    };
  }

  end(): void {
    this.#life.abort();
  }

  assertLasts(): void {
    if (this.ended.aborted) throw this.refusal ?? sessionEnded();
  }

  async #redeem(): Promise<Credentials | undefined> {
    // With the guest's token, the server passes their chat with this owner to the customer.
    const guestToken = this.#waiting && (await (await this.guest.identity()).idToken());
    this.assertLasts();
    const customerToken = this.#waiting;
    if (customerToken === undefined) return undefined;

    try {
      const credentials = await this.guest.call('signIn', { customerToken }, guestToken);
      if (this.#waiting === customerToken) this.#waiting = undefined;
      return credentials;
    } catch (cause) {
      if (isPassingFault(cause)) throw cause;
      // A fresh one may have come meanwhile.
      return this.#waiting === customerToken
        ? this.#refuse(toStorylensError(cause))
        : this.#redeem();
    }
  }

  async #resumeSpare(): Promise<Credentials> {
    const refreshToken = this.#spare;
    if (!refreshToken) return this.#refuse(sessionEnded());
    return this.guest.call('refreshSession', { refreshToken }).catch((cause) => {
      if (isPassingFault(cause)) throw cause;
      return this.#refuse(sessionEnded());
    });
  }

  #refuse(error: StorylensError): never {
    if (!this.ended.aborted) this.refusal = error;
    this.end();
    throw error;
  }
}
