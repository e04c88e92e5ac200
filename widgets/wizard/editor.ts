import type { Backend } from '../../sdk/backend/backend.ts';
import { call } from '../../sdk/backend/call.ts';
import { configOf } from '../../sdk/config/config.ts';
import type { RemoteConfig } from '../../sdk/model/remote-config.ts';
import { Attachments, isOnItsWay } from './attachments.ts';
import { Draft } from './draft.ts';

/** Everything that the steps work on. */
export interface Editor {
  backend: Backend;
  config: RemoteConfig;
  draft: Draft;
  attachments: Attachments;
}

/** With no id, a blank story, which reaches the server only once there is something to keep. */
export async function openEditor(backend: Backend, storyId: string): Promise<Editor> {
  const [config, story] = await Promise.all([
    configOf(backend).get(),
    storyId ? call(backend, 'getOwnStory', { storyId }) : undefined,
  ]);
  const draft = new Draft(backend, story);
  return { backend, config, draft, attachments: new Attachments(backend, draft) };
}

export function hasWorkToLose({ draft, attachments }: Editor): boolean {
  return draft.$state.get().unsaved || attachments.$list.get().some(isOnItsWay);
}
