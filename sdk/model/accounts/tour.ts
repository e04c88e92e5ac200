/** Whom the demo lets a visitor be, and where each begins. */
export const TOUR_ROLES = {
  owner: '/reports',
  colleague: '/chats',
  winner: '/home',
  manager: '/more',
} as const;

export type TourRole = keyof typeof TOUR_ROLES;

export function isTourRole(name: unknown): name is TourRole {
  return typeof name === 'string' && Object.hasOwn(TOUR_ROLES, name);
}

/** It exists only in the demo, and comes back to the tour page with a token. */
export function tourSignInPath(role: string): string {
  return `/dev/tour/${role}`;
}
