import type { Backend } from '../backend/backend.ts';
import { unsentKey } from '../backend/browser-storage.ts';
import { personalValue } from '../backend/local-value.ts';
import { perBackend } from '../backend/per-backend.ts';
import type { Input } from '../contract/index.ts';
import type { Message } from '../model/messages/message.ts';

/** A message that the server has not taken yet. */
export interface Outgoing {
  input: Input<'sendMessage'> & { messageId: string; message: string };
  time: number;
  /** The brand in whose name it was written. Only that brand's outbox sends it. */
  brand?: string;
  /** Why the server will never take it, in English. */
  refusal?: string;
  /** The same for a reader. What an older release has kept on this device lacks it. */
  reason?: Message;
}

/** Oldest first. Absent, as opposed to empty, on a device where nobody has chatted. */
export const unsentOf = perBackend((backend) =>
  personalValue<Outgoing[]>(backend, unsentKey(backend.host)),
);

/** For a chat that was begun elsewhere. From then on, this device's launcher looks for replies. */
export function noteChatting(backend: Backend): void {
  if (!unsentOf(backend).read()) unsentOf(backend).write([]);
}
