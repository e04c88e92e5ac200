import { deleteApp, initializeApp } from 'firebase-admin/app';
import { type Auth, getAuth } from 'firebase-admin/auth';
import { getRemoteConfig } from 'firebase-admin/remote-config';
import { getStorage } from 'firebase-admin/storage';
import { generateId } from '../../../sdk/model/documents/ids.ts';
import { INDEXES } from '../../declarations.ts';
import type { FirebaseProject } from '../../firebase/project-settings.ts';
import type { Services } from '../../ports/services.ts';
import type { Settings } from '../../settings.ts';
import type { Backend, LocalServices } from '../backend.ts';
import { deliveryServices } from '../delivery-services.ts';
import { createMemoryBudget } from '../memory-budget.ts';
import { NO_RATE_LIMITS } from '../memory-rate-limiter.ts';
import { createSharedRateLimiter } from '../shared-rate-limiter.ts';
import { createStoredConfig } from '../stored-config.ts';
import { assertReachable } from './assert-reachable.ts';
import { createAuthTokens } from './auth-tokens.ts';
import { createBucketFiles, publicFilesIn } from './bucket-files.ts';
import { createBucketLinks } from './bucket-links.ts';
import { createBucketPartialFiles } from './bucket-partial-files.ts';
import { connectFirestore, openFirestoreDocuments } from './firestore-documents.ts';
import { createTemplateConfig } from './template-config.ts';

export interface FirebaseBackend extends Backend {
  auth: Auth;
}

/** Fills every port from one Firebase project. Any number of instances may do so at once. */
export async function openFirebaseBackend(
  settings: Settings,
  project: FirebaseProject,
  local: LocalServices,
): Promise<FirebaseBackend> {
  const { bucket: bucketName, ...forClients } = project;
  const { options, databaseId = '(default)', emulators } = forClients;

  // Under a name of its own, so that an operator's other functions keep the default app.
  const app = initializeApp({ projectId: options.projectId }, `storylens-${generateId()}`);
  const auth = getAuth(app);
  const bucket = getStorage(app).bucket(bucketName);
  const firestore = connectFirestore(options.projectId, databaseId);
  const documents = openFirestoreDocuments(firestore, INDEXES, local.log);
  const files = createBucketFiles(bucket);

  async function close(): Promise<void> {
    await documents.close();
    await deleteApp(app);
  }

  await assertReachable(project, { app, documents, bucket }).catch((error) => {
    // Not awaited: it would wait for the very request that hangs.
    close().catch(() => undefined);
    throw error;
  });

  const services: Services = {
    ...local,
    ...deliveryServices(settings, documents),
    documents,
    files,
    tokens: createAuthTokens(auth),
    limiter: settings.rateLimits ? createSharedRateLimiter(documents) : NO_RATE_LIMITS,
    memory: createMemoryBudget(settings.mediaMemoryBytes),
    // Remote Config has no emulator.
    config: emulators
      ? createStoredConfig(documents)
      : createTemplateConfig(getRemoteConfig(app), local.log),
    policy: settings.policy,
    firebase: forClients,
  };
  const partialFiles = createBucketPartialFiles(bucket, files);
  const directLinks = createBucketLinks(bucket, emulators !== undefined);
  const media = publicFilesIn(bucket, directLinks);
  return { services, partialFiles, media, directLinks, auth, close };
}
