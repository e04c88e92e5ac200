export interface Tokens {
  /** A short-lived token that names a session. */
  issue(sessionId: string): Promise<string>;

  /** The session that a genuine, unexpired token names. */
  verify(token: string): Promise<string | undefined>;
}
