import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { CodeForm } from '../../../widgets/ui/code-form.tsx';
import { client } from '../../client.ts';
import { ChangeContact } from './change-contact.tsx';
import { SubPage } from './sub-page.tsx';

export function Page(): ReactNode {
  const navigate = useNavigate();
  const [flow] = useState(() => client.codes.change('phone'));
  return (
    <SubPage
      heading="Your phone number"
      lead="You can sign in with it, once you have typed the code that it gets."
    >
      {({ phone }) => (
        <ChangeContact channel="phone" current={phone}>
          {(channels) => (
            <CodeForm
              flow={flow}
              channels={channels}
              alphabet="digits"
              action="Confirm"
              onDone={() => navigate('/settings')}
            />
          )}
        </ChangeContact>
      )}
    </SubPage>
  );
}
