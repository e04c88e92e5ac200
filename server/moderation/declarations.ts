import type { Index } from '../ports/documents.ts';

export const MODERATION_INDEXES: Index[] = [
  { collection: 'feedback', equal: ['status'], orderBy: ['time', 'desc'] },
  { collection: 'feedback', equal: ['userId'] },
];
