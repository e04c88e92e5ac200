import type { contract, Input, OperationName, Result } from '../../sdk/contract/index.ts';
import type { UploadedObject } from '../../sdk/contract/media.ts';
import type { ErrorReply } from '../../sdk/model/errors/error-status.ts';
import type { WebhookEvents } from '../../sdk/model/webhooks/webhook-event.ts';

/** All that `describe-contract.ts` asks the compiler about. */
export interface DescribedTypes {
  contract: typeof contract;
  inputs: { [Name in OperationName]: Input<Name> };
  results: { [Name in OperationName]: Result<Name> };
  events: WebhookEvents;
  error: ErrorReply;
  uploaded: UploadedObject;
}
