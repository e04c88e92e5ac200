import '../reference/code-panels.css';
import type { ReactNode } from 'react';
import { WEBHOOK_LIMITS } from '../../../sdk/model/webhooks/webhook.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { SectionHeading } from '../developers/developers-frame.tsx';
import { RequestPanel } from '../reference/code-panels.tsx';
import { VERIFYING_SAMPLE } from './verifying-sample.ts';

export function ReceivingGuide(): ReactNode {
  const t = useTranslate();
  return (
    <>
      <SectionHeading
        heading={t('site.webhooks.verify', 'Check that an event is from us')}
        lead={t(
          'site.webhooks.verifyLead',
          'Standard Webhooks has a library for most languages. Answer with a 2xx status within {seconds} seconds, or the event comes again, with the same webhook-id header.',
          { seconds: WEBHOOK_LIMITS.answerSeconds },
        )}
      />
      <RequestPanel samples={[VERIFYING_SAMPLE]} />
    </>
  );
}
