import './brands.css';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import type { Owner } from 'storylens';
import { Notice } from '../../../widgets/ui/notice.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { brandId } from '../../client.ts';
import { BrandMark } from '../../owner/brand-mark.tsx';
import { HUB_PATH } from '../../owner/hub-link.tsx';
import { ROLE_TEXTS, SUSPENSION_EFFECT } from '../../owner/role-texts.ts';
import { WithOwner } from '../../owner/with-owner.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { CreatorStanding } from '../settings/creator-standing.tsx';
import { BrandActions, type Task } from './brand-actions.tsx';
import { Sections } from './sections.tsx';

export function Page(): ReactNode {
  if (!brandId) return <Navigate to={HUB_PATH} replace />;
  return <WithOwner>{(brand) => <Hub brand={brand} />}</WithOwner>;
}

function tasksFor({ actions, suspended }: Owner): Task[] {
  if (!actions.includes('manageBrand')) return ['leave'];
  return suspended ? ['leave', 'delete'] : ['rename', 'leave', 'delete'];
}

function Hub({ brand }: { brand: Owner }): ReactNode {
  const t = useTranslate();
  useTitle(brand.name);
  const { name: role, detail } = ROLE_TEXTS[brand.role];
  return (
    <div className="brand-page narrow stack">
      <header className="identity">
        <BrandMark brand={brand} size={64} />
        <div>
          <h1 dir="auto">{brand.name}</h1>
          <p className="hint">
            {t('site.brand.ownRole', 'Your role: {role}. {detail}', { role, detail })}
          </p>
        </div>
      </header>
      {brand.suspended && <Notice tone="warning">{t(SUSPENSION_EFFECT)}</Notice>}
      <Sections owner={brand} />
      {brand.actions.includes('changeSettings') && <CreatorStanding />}
      <BrandActions brand={brand} tasks={tasksFor(brand)} />
    </div>
  );
}
