import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { authOf } from '../../sdk/auth/auth.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import type { Answer } from '../ui/use-answer.ts';
import type { Editor } from './editor.ts';
import type { StepProps } from './step.ts';

export function UndoNotice({ undo }: { undo?: () => void }): ReactNode {
  if (!undo) return null;
  return (
    <Notice
      tone="info"
      action={
        <Button look="quiet" onClick={undo}>
          Undo
        </Button>
      }
    >
      Removed from the story.
    </Notice>
  );
}

export function NoPosterNotice({
  onStep,
  children,
}: Pick<StepProps, 'onStep'> & { children: string }): ReactNode {
  return (
    <Notice
      tone="info"
      action={
        <Button look="quiet" onClick={() => onStep('story')}>
          Add one
        </Button>
      }
    >
      {children}
    </Notice>
  );
}

export function NoAnswerNotice({ answer }: { answer: Answer<unknown> }): ReactNode {
  if (!answer.error) return null;
  return (
    <Notice
      tone="problem"
      action={
        <Button look="quiet" onClick={answer.askAgain}>
          Try again
        </Button>
      }
    >
      {answer.error.message}
    </Notice>
  );
}

export function ManagerNotice({ editor: { backend, draft } }: { editor: Editor }): ReactNode {
  const managerId = useStore(draft.$state).story?.managerId;
  const user = useStore(authOf(backend).$user);
  if (!managerId || managerId !== user?.userId) return null;
  return <Notice tone="info">You are editing this as a manager. It belongs to the creator.</Notice>;
}
