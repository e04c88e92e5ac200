import './owner-list.css';
import { useStore } from '@nanostores/react';
import { Check } from 'lucide';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'react-router';
import { accountLabel } from '../../sdk/model/accounts/user.ts';
import { Icon } from '../../widgets/ui/icon.tsx';
import { TextField } from '../../widgets/ui/text-field.tsx';
import { useTranslate } from '../../widgets/ui/use-translate.ts';
import { brandId, client } from '../client.ts';
import { Avatar } from '../ui/avatar.tsx';
import { ErrorNotice } from '../ui/error-notice.tsx';
import { hasWords } from '../ui/has-words.ts';
import { BrandMark } from './brand-mark.tsx';
import { standingIn } from './role-texts.ts';
import { switchPath } from './start-path.ts';
import { useBrands } from './use-owner.ts';

const MOST_WITHOUT_SEARCH = 6;

/** The person and their brands. Each is a link, so that it can be opened in a tab of its own. */
export function OwnerList({ onChoose }: { onChoose?(): void }): ReactNode {
  const t = useTranslate();
  const { account } = useStore(client.account.$state);
  const { data, error, refetch } = useBrands();
  const [words, setWords] = useState('');
  useEffect(() => void refetch(), [refetch]);

  const brands = data?.items ?? [];
  const found = brands.filter(({ name }) => hasWords(name, words));
  const row = (id: string | undefined, mark: ReactNode, name: string, detail = ''): ReactNode => (
    <li key={id}>
      <Link
        className="setting"
        to={switchPath(id)}
        aria-current={id === brandId}
        onClick={onChoose}
      >
        {mark}
        <span>
          <strong>
            <bdi>{name}</bdi>
          </strong>
          <span className="hint">{detail}</span>
        </span>
        {id === brandId && <Icon of={Check} />}
      </Link>
    </li>
  );

  return (
    <>
      {brands.length > MOST_WITHOUT_SEARCH && (
        <TextField
          label={t('site.search', 'Search')}
          type="search"
          value={words}
          onChange={setWords}
        />
      )}
      <ErrorNotice error={error} onRetry={refetch} />
      <ul className="rows owner-list">
        {!words &&
          row(
            undefined,
            <Avatar photoUrl={account?.photoUrl} size={36} />,
            t('site.owner.yourself', 'Your own account'),
            account ? accountLabel(t, account) : '',
          )}
        {found.map((brand) =>
          row(brand.id, <BrandMark brand={brand} size={36} />, brand.name, t(standingIn(brand))),
        )}
        {words && found.length === 0 && (
          <li className="setting hint">{t('site.owner.noMatch', 'No brand matches that.')}</li>
        )}
      </ul>
    </>
  );
}
