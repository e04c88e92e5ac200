import './wizard-page.css';
import type { ReactNode } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router';
import { Wizard } from 'storylens/react';
import { normaliseScopedId } from '../../sdk/model/documents/ids.ts';
import { isWizardStep, type WizardStep, wizardPath } from '../../sdk/model/links/site-paths.ts';
import { useTranslate } from '../../widgets/ui/use-translate.ts';
import { client } from '../client.ts';
import { useTitle } from '../ui/use-title.ts';

function stepOf(pathname: string): WizardStep {
  const segment = pathname.split('/')[3];
  return isWizardStep(segment) ? segment : 'start';
}

/** Keeps the address and the wizard in step, so that back, forward and reload work. */
export function Page(): ReactNode {
  const t = useTranslate();
  const navigate = useNavigate();
  const step = stepOf(useLocation().pathname);
  const idInAddress = useParams()['*'] ?? '';
  useTitle(t('site.createStory', 'Create a story'));

  return (
    <div className="wizard-page">
      <h1 className="visually-hidden">{t('site.createStory', 'Create a story')}</h1>
      <Wizard
        client={client}
        locale={t.locale}
        story={normaliseScopedId(idInAddress) ?? idInAddress}
        step={step}
        onCreate={({ detail }) => navigate(wizardPath(step, detail.storyId), { replace: true })}
        onStep={({ detail }) => navigate(wizardPath(detail.step, detail.storyId))}
      />
    </div>
  );
}
