import { useMutation, useQuery } from '@tanstack/react-query';
import { BadgeCheck } from 'lucide';
import type { ReactNode } from 'react';
import type { Claims } from '../../../sdk/model/accounts/user.ts';
import { type Message, msg } from '../../../sdk/model/messages/message.ts';
import { Button } from '../../../widgets/ui/button.tsx';
import { Icon } from '../../../widgets/ui/icon.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { useMayAuthor } from '../../owner/use-may-author.ts';
import { configQuery, queryOf, useOwnQuery } from '../../queries.ts';
import { ErrorNotice } from '../../ui/error-notice.tsx';

type Wording = [name: Message, detail: Message];

const UNKNOWN: Wording = [
  msg('site.creator.heading', 'Creator'),
  msg('site.creator.checking', 'Checking…'),
];

/** `count` is how many stories a creator may keep. */
function wordingOf({ creator }: Claims, count: number): Wording {
  const applied = msg('site.creator.applied', 'You have applied to be a creator');
  switch (creator) {
    case 'pending':
      return [applied, msg('site.creator.pending', 'Your application is waiting for review.')];
    case 'rejected':
      return [applied, msg('site.creator.rejected', 'Your application was not accepted.')];
    case 'approved':
      return [
        msg('site.creator.approved', 'You are a creator'),
        msg(
          'site.creator.allowance',
          {
            plural: 'count',
            one: 'You can keep {count} story.',
            other: 'You can keep {count} stories.',
          },
          { count },
        ),
      ];
    default:
      return [
        msg('site.creator.become', 'Become a creator'),
        msg(
          'site.creator.offer',
          {
            plural: 'count',
            one: 'Creators can keep {count} story.',
            other: 'Creators can keep {count} stories.',
          },
          { count },
        ),
      ];
  }
}

export function CreatorStanding(): ReactNode {
  const t = useTranslate();
  const claims = useOwnQuery(queryOf(client.roles.getClaims));
  const apply = useMutation({
    mutationFn: client.roles.applyForCreator,
    onSuccess: () => claims.refetch(),
  });
  const config = useQuery(configQuery);
  const mayAuthor = useMayAuthor();
  const quota = config.data?.quotas?.creator;
  const [name, detail] = claims.data && quota ? wordingOf(claims.data, quota.stories) : UNKNOWN;
  if (!mayAuthor) return null;

  return (
    <>
      <div className="rows setting">
        <Icon of={BadgeCheck} />
        <span role="status">
          <strong>{t(name)}</strong>
          <span className="hint">{t(detail)}</span>
        </span>
        {claims.data && !claims.data.creator && (
          <Button disabled={apply.isPending} onClick={() => apply.mutate()}>
            {t('site.creator.apply', 'Apply')}
          </Button>
        )}
      </div>
      <ErrorNotice error={apply.error ?? claims.error ?? config.error} />
    </>
  );
}
