import type { Logger } from 'pino';
import type { Environment } from '../../sdk/model/remote-config.ts';
import { INDEXES } from '../declarations.ts';
import type { Services } from '../ports/services.ts';
import type { Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import { type DataFolder, prepareDataFolder } from './data-folder.ts';
import { createDiskFiles } from './disk-files.ts';
import { createFfmpegTranscoder } from './ffmpeg/ffmpeg-transcoder.ts';
import { createMemoryRateLimiter, NO_RATE_LIMITS } from './memory-rate-limiter.ts';
import { createSignedTokens } from './signed-tokens.ts';
import { createSmtpSender } from './smtp-sender.ts';
import { openSqliteDocuments, type SqliteDocuments } from './sqlite/sqlite-documents.ts';
import { createStoredConfig } from './stored-config.ts';
import { createTwilioSender } from './twilio-sender.ts';
import { createWebPushSender } from './web-push-sender.ts';

export interface EmbeddedBackend {
  services: Services;
  folder: DataFolder;
  close(): void;
}

/** Fills every port from one process and one folder. */
export async function openEmbeddedBackend(
  settings: Settings,
  environment: Environment,
  log: Logger,
): Promise<EmbeddedBackend> {
  const folder = prepareDataFolder(settings.dataFolder);
  const documents = openDocuments(folder.database);

  const services: Services = {
    environment,
    log,
    documents,
    files: createDiskFiles(folder.files, folder.scratch),
    tokens: await createSignedTokens(documents),
    limiter: settings.rateLimits ? createMemoryRateLimiter() : NO_RATE_LIMITS,
    transcoder: await createFfmpegTranscoder(),
    config: createStoredConfig(documents),
    messenger: {
      email: settings.smtp && createSmtpSender(settings.smtp),
      phone: settings.twilio && createTwilioSender(settings.twilio),
    },
    push: createWebPushSender(documents, settings.pushServices),
    policy: settings.policy,
  };
  return { services, folder, close: () => documents.close() };
}

export function openDocuments(file: string): SqliteDocuments {
  try {
    return openSqliteDocuments(file, INDEXES);
  } catch (error) {
    if (!(error instanceof Error) || error.name !== 'SqliteError') throw error;
    throw new StartupError(`Cannot open the database ${file}: ${error.message}.`);
  }
}
