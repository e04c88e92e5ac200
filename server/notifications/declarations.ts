import type { Index } from '../ports/documents.ts';

export const NOTIFICATION_INDEXES: Index[] = [{ collection: 'pushDevices', equal: ['userId'] }];
