import { lost } from '../backend/reply.ts';
import type { Parts } from './parts.ts';

export const parts: Parts = {
  auth: () => import('./parts/auth.ts').catch(lost),
  firestore: () => import('./parts/firestore.ts').catch(lost),
  remoteConfig: () => import('./parts/remote-config.ts').catch(lost),
};
