import { useStore } from '@nanostores/react';
import { Link, Plus } from 'lucide';
import { type ReactNode, useState } from 'react';
import { authOf } from '../../../sdk/auth/auth.ts';
import { call } from '../../../sdk/backend/call.ts';
import { formatDate } from '../../../sdk/model/dates.ts';
import { STORY_LIMITS } from '../../../sdk/model/limits.ts';
import { PROMOTION_LIMITS, type Promotion, phaseOf } from '../../../sdk/model/promotion.ts';
import type { StoryGift } from '../../../sdk/model/touchpoint.ts';
import { ACTION_ICONS } from '../../ui/action-icons.ts';
import { Icon } from '../../ui/icon.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import type { Editor } from '../editor.ts';
import { NoAnswerNotice } from '../notices.tsx';
import type { StepProps } from '../step.ts';
import { AddButton } from './add-button.tsx';
import { GiftForm } from './gift-form.tsx';
import { PlacedStep } from './placed-step.tsx';

interface ChoiceProps {
  editor: Editor;
  onChoose(gift: Partial<StoryGift>): void;
}

export function GiftsStep(props: StepProps): ReactNode {
  const { editor } = props;
  const { gifts } = useStore(editor.draft.$state).fields;
  const [editing, setEditing] = useState<Partial<StoryGift>>();

  return (
    <PlacedStep
      {...props}
      list="gifts"
      onEdit={(id) => setEditing(gifts.find((gift) => gift.id === id))}
    >
      {gifts.length < STORY_LIMITS.gifts && <Choice editor={editor} onChoose={setEditing} />}
      {editing && <GiftForm editor={editor} gift={editing} onClose={() => setEditing(undefined)} />}
    </PlacedStep>
  );
}

function Choice({ editor, onChoose }: ChoiceProps): ReactNode {
  const { backend, draft, setting } = editor;
  const user = useStore(authOf(backend).$user);
  if (user === undefined) return null;

  if (!user || user.isAnonymous) {
    return (
      <Notice tone="info">
        Promotions need an account. Sign in to offer a prize, or go on without one.
      </Notice>
    );
  }

  // Neither a partner's page nor a manager may list somebody's promotions.
  const ownerId = draft.$state.get().story?.userId ?? user.userId;
  if (setting.isOnHost && ownerId === user.userId)
    return <OwnPromotions editor={editor} onChoose={onChoose} />;
  return (
    <AddButton
      icon={Link}
      name="Attach a promotion"
      detail="By the link on its page"
      onClick={() => onChoose({})}
    />
  );
}

function standingOf(promotion: Promotion): string {
  const { start, end, timeZone } = promotion;
  const phase = phaseOf(promotion, Date.now());
  if (phase === 'disabled') return 'Disabled for now';
  if (phase === 'upcoming') return `Opens ${formatDate(start, { timeZone })}`;
  return end ? `Open until ${formatDate(end, { timeZone })}` : 'Open';
}

function OwnPromotions({ editor: { backend }, onChoose }: ChoiceProps): ReactNode {
  const answer = useAnswer(() =>
    call(backend, 'listPromotions', { limit: PROMOTION_LIMITS.perOwner }),
  );
  const current = answer.value?.items.filter(
    (promotion) => phaseOf(promotion, Date.now()) !== 'ended',
  );

  return (
    <>
      <NoAnswerNotice answer={answer} />
      {current?.length === 0 && <Notice tone="info">You have no promotion running yet.</Notice>}
      <div className="offers">
        {current?.map((promotion) => (
          <AddButton
            key={promotion.id}
            icon={ACTION_ICONS.gift}
            name={promotion.name}
            detail={standingOf(promotion)}
            onClick={() => onChoose({ promotionId: promotion.id })}
          />
        ))}
      </div>
      <div className="tools">
        <a className="button" href="/promotions/create">
          <Icon of={Plus} size={18} />
          Create a promotion
        </a>
      </div>
    </>
  );
}
