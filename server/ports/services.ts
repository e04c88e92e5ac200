import type { Logger } from 'pino';
import type { FirebaseSettings } from '../../sdk/model/config/firebase-settings.ts';
import type { Environment } from '../../sdk/model/config/remote-config.ts';
import type { DocumentStore } from './documents.ts';
import type { FileStore } from './files.ts';
import type { MemoryBudget } from './memory-budget.ts';
import type { Messenger } from './messenger.ts';
import type { Policy } from './policy.ts';
import type { PushSender } from './push-sender.ts';
import type { RateLimiter } from './rate-limiter.ts';
import type { ConfigStore } from './remote-config.ts';
import type { Tokens } from './tokens.ts';
import type { Transcoder } from './transcoder.ts';
import type { WebhookSender } from './webhook-sender.ts';

/** All that operations and jobs may touch. A back end is one way of filling this in. */
export interface Services {
  environment: Environment;
  documents: DocumentStore;
  files: FileStore;
  tokens: Tokens;
  limiter: RateLimiter;
  transcoder: Transcoder;
  memory: MemoryBudget;
  config: ConfigStore;
  messenger: Messenger;
  push: PushSender;
  webhooks: WebhookSender;
  policy: Policy;
  log: Logger;
  /** Where clients find the project, if the back end is Firebase. */
  firebase?: FirebaseSettings;
}
