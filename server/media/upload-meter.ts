import { msg } from '../../sdk/model/messages/message.ts';
import { DAY_MS } from '../../sdk/model/time/durations.ts';
import { FIRST_CHUNK_BYTES } from '../../sdk/model/uploads/upload-pacing.ts';
import type { ActorContext } from '../operations/operation.ts';
import { type Allowance, refundAll, spendFromAll } from '../ports/allowances.ts';

/** Chunks are multiples of this, so one that arrives whole leaves nothing to give back. */
const STEP_BYTES = FIRST_CHUNK_BYTES;

const TOO_MUCH = msg(
  'error.limit.uploads',
  'Too much has been uploaded today. Please try again tomorrow.',
);

function daily(name: string, allowance: number, subject: string): Allowance {
  return [{ name, allowance, windowMs: DAY_MS, refusal: TOO_MUCH }, subject];
}

/** Guests cost nothing to make, so they are also limited by address and all together. */
// not-a-message: the names that counts are kept under.
function byteAllowances({ actor, address, policy }: ActorContext): Allowance[] {
  const bytes = policy.dailyUploadBytes;
  if (!actor.isGuest) return [daily('uploads per account', bytes.account, actor.ownerId)];
  return [
    daily('uploads per guest', bytes.guest, actor.ownerId),
    daily('guest uploads per address', bytes.guestAddress, address),
    daily('all guest uploads', bytes.allGuests, ''),
  ];
}

/** An upload with no bytes still costs a record and a job. */
// not-a-message: the names that counts are kept under.
function startAllowances({ actor, address }: ActorContext): Allowance[] {
  if (!actor.isGuest) return [daily('uploads begun per account', 20_000, actor.ownerId)];
  return [
    daily('uploads begun per guest', 1000, actor.ownerId),
    daily('guest uploads begun per address', 5000, address),
  ];
}

/** Counts an upload that begins. Its stated size costs nothing, but one that cannot fit is told now. */
export async function admitUpload(statedBytes: number, context: ActorContext): Promise<void> {
  const { limiter } = context;
  await Promise.all(
    byteAllowances(context).map(([limit, subject]) =>
      limiter.assertLeft(limit, subject, statedBytes),
    ),
  );
  await spendFromAll(limiter, startAllowances(context), 1);
}

/** Keeps what one upload has been charged equal to the bytes that the server holds of it. */
export class UploadMeter {
  readonly #allowances: Allowance[];
  readonly #statedBytes: number;
  #charged: number;

  constructor(
    private readonly context: ActorContext,
    { held = 0, stated = Number.POSITIVE_INFINITY }: { held?: number; stated?: number },
  ) {
    this.#allowances = byteAllowances(context);
    this.#charged = held;
    this.#statedBytes = stated;
  }

  /** Before the upload grows to this size. It throws if an allowance has no room. */
  async chargeUpTo(bytes: number): Promise<void> {
    if (bytes <= this.#charged) return;
    const nextStep = Math.min(Math.ceil(bytes / STEP_BYTES) * STEP_BYTES, this.#statedBytes);
    const total = Math.max(bytes, nextStep);
    await spendFromAll(this.context.limiter, this.#allowances, total - this.#charged);
    this.#charged = total;
  }

  /** Gives back what was charged beyond the bytes that are kept. */
  async settleAt(keptBytes: number): Promise<void> {
    const excess = this.#charged - keptBytes;
    if (excess <= 0) return;
    this.#charged = keptBytes;
    await refundAll(this.context.limiter, this.#allowances, excess);
  }
}
