import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { Notice } from '../ui/notice.tsx';
import { type DraftState, isBeyondSaving } from './draft.ts';
import type { Editor } from './editor.ts';

function statusText({ story, unsaved, saveError }: DraftState): string {
  if (saveError) return 'Not saved';
  if (unsaved) return 'Saving…';
  return story ? 'Saved' : '';
}

export function SaveStatus({ editor }: { editor: Editor }): ReactNode {
  return <span className="hint save-status">{statusText(useStore(editor.draft.$state))}</span>;
}

export function SaveProblem({ editor: { draft, attachments } }: { editor: Editor }): ReactNode {
  const { saveError } = useStore(draft.$state);
  if (!saveError) return null;

  async function takeTheirs(): Promise<void> {
    await draft.resolveConflict('theirs');
    attachments.adoptSavedStory();
  }

  const actions: Record<string, () => unknown> =
    saveError.code === 'aborted'
      ? { 'Use that version': takeTheirs, 'Keep mine': () => draft.resolveConflict('mine') }
      : { 'Try again': () => draft.trySave() };

  const buttons = Object.entries(actions).map(([label, onClick]) => (
    <button key={label} type="button" className="button quiet" onClick={onClick}>
      {label}
    </button>
  ));
  return (
    <Notice tone="problem" action={!isBeyondSaving(saveError) && buttons}>
      {isBeyondSaving(saveError)
        ? 'This story can no longer be saved. It was deleted, or you were signed out.'
        : saveError.message}
    </Notice>
  );
}
