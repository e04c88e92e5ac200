import './wizard-page.css';
import type { ReactNode } from 'react';
import { type NavigateOptions, useLocation, useNavigate, useParams } from 'react-router';
import { Wizard } from 'storylens/react';
import { normaliseScopedId } from '../../sdk/model/ids.ts';
import { createQueue } from '../../sdk/model/queue.ts';
import { isWizardStep, type WizardStep, wizardPath } from '../../sdk/model/site-paths.ts';
import { useTitle } from '../ui/use-title.ts';

/** A first "Next" creates the story and moves on. The second navigation must not cancel the first. */
const inTurn = createQueue();

function stepOf(pathname: string): WizardStep {
  const segment = pathname.split('/')[3];
  return isWizardStep(segment) ? segment : 'start';
}

/** Keeps the address and the wizard in step, so that back, forward and reload work. */
export function Page(): ReactNode {
  const navigate = useNavigate();
  const step = stepOf(useLocation().pathname);
  const idInAddress = useParams()['*'] ?? '';
  useTitle('Create a story');

  function show(shown: WizardStep, storyId: string, options?: NavigateOptions): Promise<void> {
    return inTurn(async () =>
      navigate(wizardPath(shown, storyId), { ...options, flushSync: true }),
    );
  }

  return (
    <div className="wizard-page">
      <h1 className="visually-hidden">Create a story</h1>
      <Wizard
        story={normaliseScopedId(idInAddress) ?? idInAddress}
        step={step}
        onCreate={({ detail }) =>
          show(step, detail.storyId, { replace: true, preventScrollReset: true })
        }
        onStep={({ detail }) => show(detail.step, detail.storyId)}
      />
    </div>
  );
}
