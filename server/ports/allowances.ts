import type { RateLimit, RateLimiter } from './rate-limiter.ts';

export type Allowance = [limit: RateLimit, subject: string];

/** If one refuses, the others lose nothing. */
export async function spendFromAll(
  limiter: RateLimiter,
  allowances: Allowance[],
  cost: number,
): Promise<void> {
  const spent: Allowance[] = [];
  try {
    for (const allowance of allowances) {
      await limiter.spend(...allowance, cost);
      spent.push(allowance);
    }
  } catch (error) {
    await refundAll(limiter, spent, cost);
    throw error;
  }
}

export async function refundAll(
  limiter: RateLimiter,
  allowances: Allowance[],
  amount: number,
): Promise<void> {
  await Promise.all(allowances.map((allowance) => limiter.refund(...allowance, amount)));
}
