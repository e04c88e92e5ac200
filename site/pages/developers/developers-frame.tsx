import '../../ui/tabs.css';
import './developers.css';
import { BookOpen } from 'lucide';
import type { ReactNode } from 'react';
import { Link, NavLink } from 'react-router';
import { type Message, msg } from '../../../sdk/model/messages/message.ts';
import { REFERENCE_PATH } from '../../../sdk/model/reference/reference-paths.ts';
import { Icon } from '../../../widgets/ui/icon.tsx';
import { Notice } from '../../../widgets/ui/notice.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { HubLink } from '../../owner/hub-link.tsx';
import { useOwner } from '../../owner/use-owner.ts';
import { useTitle } from '../../ui/use-title.ts';

const KEYS_PATH = '/developers';

const TABS: Record<string, Message> = {
  [KEYS_PATH]: msg('site.keys.title', 'API keys'),
  '/developers/webhooks': msg('site.webhooks.title', 'Webhooks'),
  '/developers/customers': msg('site.customers.title', 'Customers'),
};

interface DevelopersFrameProps {
  /** The page's, for the browser's tab. */
  title: string;
  children: ReactNode;
}

/** What the pages that wire an owner to other systems have around them. */
export function DevelopersFrame({ title, children }: DevelopersFrameProps): ReactNode {
  const t = useTranslate();
  useTitle(title);
  const mayAuthor = useOwner().data?.mayAuthor !== false;
  const heading = t('site.developers.title', 'Developers');

  return (
    <div className="developers">
      <HubLink />
      <div className="stack">
        <div className="page-heading">
          <h1>{heading}</h1>
          <Link className="button quiet" to={REFERENCE_PATH}>
            <Icon of={BookOpen} />
            {t('site.developers.reference', 'Reference')}
          </Link>
        </div>
        <nav className="tabs" aria-label={heading}>
          {Object.entries(TABS).map(([path, name]) => (
            <NavLink key={path} to={path} end={path === KEYS_PATH}>
              {t(name)}
            </NavLink>
          ))}
        </nav>
        {!mayAuthor && (
          <Notice tone="warning">
            {t(
              'site.developers.notAuthor',
              'Only those who may publish here can connect their own systems.',
            )}
          </Notice>
        )}
        {children}
      </div>
    </div>
  );
}

interface SectionHeadingProps {
  heading: string;
  lead?: ReactNode;
  action?: ReactNode;
}

export function SectionHeading({ heading, lead, action }: SectionHeadingProps): ReactNode {
  return (
    <header className="section-heading">
      <div>
        <h2>{heading}</h2>
        {lead && <p className="lead">{lead}</p>}
      </div>
      {action}
    </header>
  );
}
