import '../reference/code-panels.css';
import type { ReactNode } from 'react';
import { callSamples } from '../../../sdk/model/reference/code-samples.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { RequestPanel } from '../reference/code-panels.tsx';
import { SectionHeading } from './developers-frame.tsx';

/** A call that works with a key in any role. */
export function FirstCall(): ReactNode {
  const t = useTranslate();
  const callers = { audience: 'account', takesKey: true } as const;
  return (
    <>
      <SectionHeading
        heading={t('site.keys.try', 'Make a first call')}
        lead={t(
          'site.keys.tryLead',
          'Run this on your server, with your key in place of API_KEY. The reply says what the key may do.',
        )}
      />
      <RequestPanel samples={callSamples('getOwner', {}, { host: client.backend.host, callers })} />
    </>
  );
}
