import type { Owner } from 'storylens';
import type { Action } from '../../sdk/model/accounts/access.ts';

const STARTS: [Action, path: string][] = [
  ['editStories', '/stories'],
  ['answerChats', '/chats'],
  ['readReports', '/reports'],
];

/** Where somebody's work for an owner begins. */
export function startPath({ actions }: Owner): string {
  return STARTS.find(([action]) => actions.includes(action))?.[1] ?? '/brand';
}
