import { type Message, msg } from '../messages/message.ts';

export const PERMISSION_IDS = ['profile', 'chat', 'stories', 'webnotif'] as const;

export type PermissionId = (typeof PERMISSION_IDS)[number];
export type PermissionLevel = 'required' | 'optional';

export interface PermissionResult {
  /** Whether the site said that it needs this. */
  level: PermissionLevel;
  /** Whether the person allowed it. */
  granted: boolean;
}

export type PermissionRequest = Partial<Record<PermissionId, PermissionLevel>>;
export type PermissionAnswers = Partial<Record<PermissionId, boolean>>;
export type PermissionResults = Partial<Record<PermissionId, PermissionResult>>;

/** What a person has answered to one site. */
export interface Grant {
  /** The grant's id. */
  id: string;
  /** The person who answered. */
  userId: string;
  /**
   * The site's origin.
   * @example "https://shop.example"
   */
  requester: string;
  /** Their answers, by permission. */
  permissions: PermissionResults;
  /** When they last answered, in milliseconds since 1970. */
  time: number;
}

export function grantedIn(permissions: PermissionResults = {}): PermissionId[] {
  return PERMISSION_IDS.filter((id) => permissions[id]?.granted);
}

/** `unknown` is not yet asked; `invalid` is not supported. */
export type NotificationState = 'granted' | 'denied' | 'unknown' | 'invalid';

/** Takes the browser's `Notification.permission`, or `undefined` where there is none. */
export function notificationState(permission: string | undefined): NotificationState {
  if (permission === undefined) return 'invalid';
  return permission === 'granted' || permission === 'denied' ? permission : 'unknown';
}

/** Nobody can grant notifications that their browser will not show. */
export function withNotificationRule(
  answers: PermissionAnswers,
  notifications: NotificationState,
): PermissionAnswers {
  const impossible = notifications === 'invalid' || notifications === 'denied';
  return impossible ? { ...answers, webnotif: false } : answers;
}

export function permissionDenied(id: PermissionId): Message {
  return msg('error.permissionDenied', 'Required permission was denied: {id}', { id });
}

export type RequestOutcome =
  | { state: 'pending' }
  | { state: 'resolved'; results: PermissionResults }
  | { state: 'rejected'; reason: Message };

export function requestOutcome(
  request: PermissionRequest,
  answers: PermissionAnswers,
): RequestOutcome {
  const asked = Object.entries(request) as [PermissionId, PermissionLevel][];

  const refused = asked.find(([id, level]) => level === 'required' && answers[id] === false);
  if (refused) return { state: 'rejected', reason: permissionDenied(refused[0]) };
  if (asked.some(([id]) => answers[id] === undefined)) return { state: 'pending' };

  const results = asked.map(([id, level]) => [id, { level, granted: answers[id] }]);
  return { state: 'resolved', results: Object.fromEntries(results) };
}
