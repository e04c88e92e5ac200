import { useStore } from '@nanostores/react';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { CodeEntry } from '../../../widgets/ui/code-entry.tsx';
import { client } from '../../client.ts';
import { OutboxNotice } from '../../ui/outbox-notice.tsx';
import { SubPage } from './sub-page.tsx';

export function Page(): ReactNode {
  const navigate = useNavigate();
  const [flow] = useState(() => client.codes.change('email'));
  const { sent } = useStore(flow.$state);

  return (
    <SubPage
      heading="Confirm your new email"
      lead={sent ? 'The code works for ten minutes.' : 'No code is waiting.'}
    >
      {() =>
        sent ? (
          <>
            <CodeEntry
              flow={flow}
              alphabet="digits"
              action="Confirm"
              takeFocus
              onDone={() => navigate('/settings')}
            />
            <OutboxNotice />
          </>
        ) : (
          <Link className="button primary" to="/settings/email">
            Enter a new email
          </Link>
        )
      }
    </SubPage>
  );
}
