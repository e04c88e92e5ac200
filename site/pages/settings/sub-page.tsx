import { ArrowLeft } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Account } from 'storylens';
import { Icon } from '../../../widgets/ui/icon.tsx';
import { Card } from '../../ui/card.tsx';
import { WithAccount } from './with-account.tsx';

interface SubPageProps {
  heading: string;
  lead: string;
  children(account: Account): ReactNode;
}

export function SubPage({ heading, lead, children }: SubPageProps): ReactNode {
  return (
    <div className="narrow">
      <Link className="button quiet back" to="/settings">
        <Icon of={ArrowLeft} size={18} />
        Account
      </Link>
      <Card heading={heading} lead={lead}>
        <WithAccount>{(account) => account && children(account)}</WithAccount>
      </Card>
    </div>
  );
}
