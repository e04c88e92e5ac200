import {
  CodeXml,
  FolderInput,
  History,
  type IconNode,
  KeyRound,
  Palette,
  UsersRound,
} from 'lucide';
import type { ReactNode } from 'react';
import type { Owner } from 'storylens';
import type { Action } from '../../../sdk/model/accounts/access.ts';
import type { SiteRoute } from '../../../sdk/model/links/site-paths.ts';
import { type Message, msg } from '../../../sdk/model/messages/message.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { LinkRow } from '../../ui/link-row.tsx';

interface Section {
  to: SiteRoute;
  action: Action;
  icon: IconNode;
  name: Message;
  detail(owner: Owner): Message;
  /** Left out for an account, although the action is allowed there. */
  brandsOnly?: true;
}

const SECTIONS: Section[] = [
  {
    to: '/brand/members',
    action: 'manageMembers',
    icon: UsersRound,
    name: msg('site.members.title', 'Members'),
    detail: () => msg('site.members.hint', 'Invite colleagues, and say what each may do'),
  },
  {
    to: '/settings/kit',
    action: 'editKit',
    icon: Palette,
    name: msg('site.kit.title', 'Brand kit'),
    detail: () => msg('site.account.kitHint', 'Your logo, colour and font, for your visitors'),
  },
  {
    to: '/settings/embedding',
    action: 'changeSettings',
    icon: CodeXml,
    name: msg('site.embedding.title', 'Embedding'),
    detail: ({ embedOrigins }) =>
      embedOrigins
        ? msg('site.account.embedsListed', 'Only on the sites that you listed')
        : msg('site.account.embedsAnywhere', 'On any site'),
  },
  {
    to: '/brand/move',
    action: 'editStories',
    icon: FolderInput,
    name: msg('site.move.title', 'Bring your own work'),
    detail: () => msg('site.move.hint', 'Move stories and playlists here from your account'),
    brandsOnly: true,
  },
  {
    to: '/brand/log',
    action: 'readLog',
    icon: History,
    name: msg('site.log.title', 'Log'),
    detail: () => msg('site.log.hint', 'Who published, edited, exported or invited'),
    brandsOnly: true,
  },
  {
    to: '/developers',
    action: 'editDeveloperSettings',
    icon: KeyRound,
    name: msg('site.developers.title', 'Developers'),
    detail: () =>
      msg('site.developers.hint', 'Connect your own systems, with API keys and webhooks'),
  },
];

/** An owner's settings, as far as the role reaches. */
export function Sections({ owner }: { owner: Owner }): ReactNode {
  const t = useTranslate();
  const allowed = SECTIONS.filter(
    ({ action, brandsOnly }) => owner.actions.includes(action) && (owner.isBrand || !brandsOnly),
  );
  if (allowed.length === 0) return null;
  return (
    <ul className="rows">
      {allowed.map(({ to, icon, name, detail }) => (
        <LinkRow key={to} to={to} icon={icon} name={t(name)} value={t(detail(owner))} />
      ))}
    </ul>
  );
}
