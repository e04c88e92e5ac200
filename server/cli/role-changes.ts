import type { Claims } from '../../sdk/model/accounts/user.ts';

export const ROLE_CHANGES = {
  'manager grant': { change: { manager: true }, outcome: 'is now a manager' },
  'manager revoke': { change: { manager: false }, outcome: 'is no longer a manager' },
  'author grant': { change: { author: true }, outcome: 'is now an author' },
  'author revoke': { change: { author: undefined }, outcome: 'is no longer an author' },
  'creator approve': { change: { creator: 'approved' }, outcome: 'is now a creator' },
  'creator reject': { change: { creator: 'rejected' }, outcome: 'is not a creator' },
} as const satisfies Record<string, { change: Partial<Claims>; outcome: string }>;

export type RoleChange = keyof typeof ROLE_CHANGES;
