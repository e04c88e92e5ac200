import type { ReactNode } from 'react';
import type { WebhookDelivery } from 'storylens';
import { isAccepted } from '../../../sdk/model/webhooks/webhook.ts';
import { Notice } from '../../../widgets/ui/notice.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { outcomeText } from './webhook-texts.ts';

/** What came of sending it by hand. */
export function OutcomeNotice({ delivery }: { delivery?: WebhookDelivery }): ReactNode {
  const t = useTranslate();
  const attempt = delivery?.attempts.at(-1);
  if (!attempt) return null;
  return (
    <Notice tone={isAccepted(attempt) ? 'success' : 'problem'}>{t(outcomeText(attempt))}</Notice>
  );
}
