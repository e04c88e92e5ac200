import '../reference/code-panels.css';
import type { ReactNode } from 'react';
import { CopyField } from '../../../widgets/ui/copy-field.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { RequestPanel } from '../reference/code-panels.tsx';
import { SectionHeading } from './developers-frame.tsx';
import { SIGNING_SAMPLES } from './signing-samples.ts';

export function CustomerSteps({ ownerId }: { ownerId: string }): ReactNode {
  const t = useTranslate();
  // not-a-message: it is code.
  const element = `<storylens-chat-drawer
  recipient="${ownerId}"
  customer-token="TOKEN"
></storylens-chat-drawer>`;

  return (
    <>
      <SectionHeading
        heading={t('site.customers.sign', '1. Sign a token on your server')}
        lead={t(
          'site.customers.signLead',
          'It names the customer by your own ID for them, and lasts a day at most. The name and the email address are optional.',
        )}
      />
      <CopyField
        label={t('site.customers.ownerId', 'Your owner ID')}
        action={t('site.customers.copyOwnerId', 'Copy the ID')}
        text={ownerId}
      />
      <RequestPanel samples={SIGNING_SAMPLES} />
      <SectionHeading
        heading={t('site.customers.give', '2. Give it to a widget')}
        lead={t(
          'site.customers.giveLead',
          'One is enough for all your widgets on that page. Remove it when the customer logs out, and nothing of theirs is left in the browser.',
        )}
      />
      <RequestPanel samples={[{ label: 'HTML', source: element }]} />
    </>
  );
}
