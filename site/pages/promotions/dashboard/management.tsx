import { useMutation } from '@tanstack/react-query';
import { Copy, Flag, type IconNode, Pause, Play, ShieldCheck, Trash2 } from 'lucide';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import type { Promotion } from 'storylens';
import { MESSAGES } from '../../../../sdk/model/messages.ts';
import { phaseOf } from '../../../../sdk/model/promotion.ts';
import { promotionPath } from '../../../../sdk/model/promotion-paths.ts';
import { Icon } from '../../../../widgets/ui/icon.tsx';
import { Notice } from '../../../../widgets/ui/notice.tsx';
import { client } from '../../../client.ts';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { useRenewal } from '../promotion-data.ts';

interface Action {
  icon: IconNode;
  name: string;
  detail: string;
  /** With a warning, it asks first. */
  warning?: string;
  /** Gives the page to go on to, if there is one. */
  run(promotionId: string): Promise<string | undefined>;
}

const stay = (): undefined => undefined;

const ACTIONS = {
  disable: {
    icon: Pause,
    name: 'Disable',
    detail: 'Take no entries until you enable it again.',
    run: (promotionId) => client.call('savePromotion', { promotionId, disabled: true }).then(stay),
  },
  enable: {
    icon: Play,
    name: 'Enable',
    detail: 'Take entries between its start and its end.',
    run: (promotionId) => client.call('savePromotion', { promotionId, disabled: false }).then(stay),
  },
  end: {
    icon: Flag,
    name: 'End now',
    detail: 'Close the entries and hold the final draw.',
    warning: 'The change goes on the public record. Once people have entered, it is final.',
    run: (promotionId) => client.call('endPromotion', { promotionId }).then(stay),
  },
  duplicate: {
    icon: Copy,
    name: 'Duplicate',
    detail: 'A disabled copy, without entries or coupon codes.',
    run: async (promotionId) =>
      promotionPath((await client.call('duplicatePromotion', { promotionId })).id),
  },
  delete: {
    icon: Trash2,
    name: 'Delete',
    detail: 'Possible once no winner has a gift to redeem.',
    warning: 'Its entries and its public record go with it, and no draw is held. This is final.',
    run: (promotionId) => client.call('deletePromotion', { promotionId }).then(() => '/promotions'),
  },
} satisfies Record<string, Action>;

function actionsFor(promotion: Promotion): Action[] {
  const { enable, disable, end, duplicate } = ACTIONS;
  const now = Date.now();
  if (promotion.stage || phaseOf(promotion, now) === 'ended') return [duplicate, ACTIONS.delete];
  const endings = promotion.start < now ? [end] : [];
  return [promotion.disabled ? enable : disable, ...endings, duplicate, ACTIONS.delete];
}

export function Management({ promotion }: { promotion: Promotion }): ReactNode {
  const navigate = useNavigate();
  const renew = useRenewal(promotion.id);
  const [asked, setAsked] = useState<Action>();
  const { mutate, error, isPending } = useMutation({
    async mutationFn(action: Action) {
      const next = await action.run(promotion.id);
      await (next ? navigate(next) : renew());
    },
  });

  function choose(action: Action): void {
    if (isPending) return;
    if (action.warning) setAsked(action);
    else mutate(action);
  }

  return (
    <section className="form" aria-label="Manage">
      <ul className="rows">
        <li>
          <Link className="setting" to={promotionPath(promotion.id, 'fairness')}>
            <Row icon={ShieldCheck} name="Public record" detail="What anybody can check." />
          </Link>
        </li>
        {actionsFor(promotion).map((action) => (
          <li key={action.name}>
            <button type="button" className="setting" onClick={() => choose(action)}>
              <Row {...action} />
            </button>
          </li>
        ))}
      </ul>
      {error && (
        <Notice tone="problem">
          {error.message}
          {error.message === MESSAGES.cannotDeletePromotion &&
            ': a winner still has a gift to redeem.'}
        </Notice>
      )}
      {asked && (
        <ConfirmDialog
          heading={`${asked.name}: “${promotion.name}”?`}
          action={asked.name}
          onClose={(confirmed) => {
            if (confirmed) mutate(asked);
            setAsked(undefined);
          }}
        >
          {asked.warning}
        </ConfirmDialog>
      )}
    </section>
  );
}

function Row({ icon, name, detail }: Pick<Action, 'icon' | 'name' | 'detail'>): ReactNode {
  return (
    <>
      <Icon of={icon} />
      <span>
        <strong>{name}</strong>
        <span className="hint">{detail}</span>
      </span>
    </>
  );
}
