import type { ReactNode } from 'react';
import type { ApiKey } from 'storylens';
import { API_KEY_PREFIX } from '../../../sdk/model/api-keys/api-key.ts';
import { formatDate } from '../../../sdk/model/time/dates.ts';
import { Button } from '../../../widgets/ui/button.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { ROLE_TEXTS } from '../../owner/role-texts.ts';

export function KeyRow({ apiKey, onRevoke }: { apiKey: ApiKey; onRevoke(): void }): ReactNode {
  const t = useTranslate();
  const { name, ending, role, time, maker, lastUsedAt } = apiKey;
  const dayOf = (when: number): string => formatDate(when, { locale: t.locale });

  return (
    <li className="key-row">
      <div className="key-name">
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <code dir="ltr">{`${API_KEY_PREFIX}…${ending}`}</code>
      </div>
      <dl className="key-facts">
        <div>
          <dt>{t('site.members.role', 'Role')}</dt>
          <dd>{t(ROLE_TEXTS[role].name)}</dd>
        </div>
        <div>
          <dt>{t('site.keys.lastUsed', 'Last used')}</dt>
          <dd>{lastUsedAt ? dayOf(lastUsedAt) : t('site.keys.never', 'Never')}</dd>
        </div>
        <div>
          <dt>{t('site.keys.maker', 'Made by')}</dt>
          <dd title={dayOf(time)}>
            <bdi>{maker ?? t('site.keys.makerGone', 'A deleted account')}</bdi>
          </dd>
        </div>
      </dl>
      <Button
        look="quiet"
        aria-label={t('site.members.revokeLabel', 'Revoke {name}', { name })}
        onClick={onRevoke}
      >
        {t('site.redeemLinks.revoke', 'Revoke')}
      </Button>
    </li>
  );
}
