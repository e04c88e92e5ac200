export interface RateLimit {
  name: string;
  allowance: number;
  windowMs: number;
  /** What somebody over the limit is told. */
  refusal: string;
}

export interface RateLimiter {
  /** Takes `cost` from the subject's allowance, or throws `resource-exhausted`. */
  spend(limit: RateLimit, subject: string, cost?: number): Promise<void>;
}
