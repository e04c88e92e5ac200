import {
  Ban,
  Braces,
  ChartColumn,
  CircleUserRound,
  Compass,
  Download,
  FlaskConical,
  Gift,
  Globe,
  type IconNode,
  ListVideo,
  PenLine,
  Scale,
  ServerCrash,
  Shield,
  Store,
  Tags,
  UserRoundPen,
} from 'lucide';
import type { ReactNode } from 'react';
import type { Action } from '../../../sdk/model/accounts/access.ts';
import { type Message, msg } from '../../../sdk/model/messages/message.ts';
import { REFERENCE_PATH } from '../../../sdk/model/reference/reference-paths.ts';
import { worldPath } from '../../../sdk/model/stories/world.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { brandId } from '../../client.ts';
import { useMay } from '../../owner/use-owner.ts';
import { LinkRow } from '../../ui/link-row.tsx';

type Destination = [to: string, name: Message, icon: IconNode, needs?: Action];

export const OWN_LINKS: Destination[] = [
  ['/settings', msg('site.account.title', 'Account'), CircleUserRound],
  ['/playlists', msg('site.playlists.title', 'Playlists'), ListVideo, 'editStories'],
  ['/promotions', msg('site.promotions.title', 'Promotions'), Gift, 'listPromotions'],
  ['/reports', msg('site.reports.title', 'Reports'), ChartColumn, 'readReports'],
];

export const BRAND_LINK: Destination = ['/brand', msg('site.brand.title', 'Brand'), Store];

export const MANAGER_LINKS: Destination[] = [
  ['/manager/create', msg('site.forCreator.title', 'Create for a creator'), UserRoundPen],
  ['/manager/categories', msg('site.categories.title', 'Categories'), Tags],
  ['/manager/sanctions', msg('site.sanctions.title', 'Taken down and suspended'), Ban],
  ['/manager/jobs', msg('site.failedJobs.title', 'Failed jobs'), ServerCrash],
];

export const AUTHORS_LINK: Destination = [
  '/manager/authors',
  msg('site.authors.title', 'Authors'),
  PenLine,
];

export const ABOUT_LINKS: Destination[] = [
  ['/getclyps', msg('site.install.title', 'Get the app'), Download],
  ['/lab/features', msg('site.lab.title', 'Lab'), FlaskConical],
  [REFERENCE_PATH, msg('site.reference.title', 'API reference'), Braces],
  ['/privacy', msg('site.privacy.title', 'Privacy'), Shield],
  ['/tos', msg('site.terms.title', 'Terms of service'), Scale],
];

export const TOUR_LINK: Destination = ['/tour', msg('site.tour.title', 'Take the tour'), Compass];

export const worldLink = (ownerId: string): Destination => [
  worldPath(ownerId),
  brandId ? msg('site.more.brandPage', 'Public page') : msg('site.more.ownPage', 'My page'),
  Globe,
];

export function Links({ to: destinations }: { to: Destination[] }): ReactNode {
  const t = useTranslate();
  const may = useMay();
  const offered = destinations.filter(([, , , needs]) => !needs || may(needs));
  return (
    <ul className="rows">
      {offered.map(([to, name, icon]) => (
        <LinkRow key={to} to={to} icon={icon} name={t(name)} />
      ))}
    </ul>
  );
}
