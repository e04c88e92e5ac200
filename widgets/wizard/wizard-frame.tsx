import { CloudOff, FileQuestion } from 'lucide';
import type { ReactNode } from 'react';
import type { StorylensError } from '../../sdk/model/error.ts';
import { MESSAGES } from '../../sdk/model/messages.ts';
import { Icon } from '../ui/icon.tsx';

export function WizardFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="widget" part="frame">
      {children}
    </div>
  );
}

export function WizardLoading(): ReactNode {
  return (
    <WizardFrame>
      <div className="blank" role="status">
        <p>{MESSAGES.loading}</p>
      </div>
    </WizardFrame>
  );
}

interface WizardFailureProps {
  error: StorylensError;
  onRetry(): void;
  onStartAnew(): void;
}

export function WizardFailure({ error, onRetry, onStartAnew }: WizardFailureProps): ReactNode {
  const isMissing = ['not-found', 'invalid-argument', 'unauthenticated'].includes(error.code);
  return (
    <WizardFrame>
      <div className="blank" role="status">
        <Icon of={isMissing ? FileQuestion : CloudOff} size={36} />
        <h2>{isMissing ? 'This story cannot be edited here' : 'The wizard could not be loaded'}</h2>
        <p>{isMissing ? 'It may have been deleted, or made in another browser.' : error.message}</p>
        <button
          type="button"
          className="button primary"
          onClick={isMissing ? onStartAnew : onRetry}
        >
          {isMissing ? 'Start a new story' : 'Try again'}
        </button>
      </div>
    </WizardFrame>
  );
}
