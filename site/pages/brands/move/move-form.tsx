import '../../../ui/save-bar.css';
import { GalleryVerticalEnd, Gift, ListVideo } from 'lucide';
import { type ReactNode, useState } from 'react';
import { MOST_COPIES, type MoveChoice, sizeOf } from '../../../../sdk/model/brands/move.ts';
import { storyTitle } from '../../../../sdk/model/stories/story.ts';
import { STANDING_NAMES, standingOf } from '../../../../sdk/model/stories/story-standing.ts';
import { Button } from '../../../../widgets/ui/button.tsx';
import { ConfirmDialog } from '../../../../widgets/ui/confirm-dialog.tsx';
import { useTranslate } from '../../../../widgets/ui/use-translate.ts';
import { useOwner } from '../../../owner/use-owner.ts';
import { describePeriod } from '../../promotions/promotion-labels.tsx';
import { Cautions } from './cautions.tsx';
import { ChoiceList } from './choice-list.tsx';
import { NOTHING, type OwnWork, withChosen } from './move-choice.ts';

interface MoveFormProps {
  work: OwnWork;
  onMove(choice: MoveChoice): Promise<void>;
}

export function MoveForm({ work, onMove }: MoveFormProps): ReactNode {
  const t = useTranslate();
  const name = useOwner().data?.name ?? '';
  const [choice, setChoice] = useState(NOTHING);
  const [isAsking, setAsking] = useState(false);
  const count = sizeOf(choice);

  const choosing = (kind: keyof MoveChoice) => ({
    chosenIds: choice[kind],
    onChoose: (ids: string[], isChosen: boolean) =>
      setChoice(withChosen(choice, kind, ids, isChosen, work)),
  });

  return (
    <>
      <ChoiceList
        {...choosing('storyIds')}
        heading={t('site.stories.storiesTab', 'Stories')}
        effect={t(
          'site.move.storiesEffect',
          'They move with their files, printed codes and reports. Their links keep working.',
        )}
        icon={GalleryVerticalEnd}
        things={work.stories.map((story) => ({
          id: story.id,
          name: storyTitle(story, t),
          detail: t(STANDING_NAMES[standingOf(story)]),
          thumbUrl: story.thumbUrl,
        }))}
      />
      <ChoiceList
        {...choosing('playlistIds')}
        heading={t('site.playlists.title', 'Playlists')}
        effect={t('site.move.playlistsEffect', 'They move too, and their snippets keep working.')}
        icon={ListVideo}
        things={work.playlists.map(({ id, name, storyIds }) => ({
          id,
          name,
          detail: t(
            'site.move.playlistSize',
            { plural: 'count', one: '{count} story', other: '{count} stories' },
            { count: storyIds.length },
          ),
        }))}
      />
      <ChoiceList
        {...choosing('promotionIds')}
        heading={t('site.promotions.title', 'Promotions')}
        effect={t(
          'site.move.promotionsEffect',
          'The brand gets a disabled copy, without entries or coupon codes. Yours finishes where it is.',
        )}
        icon={Gift}
        most={MOST_COPIES}
        things={work.promotions.map((promotion) => ({
          id: promotion.id,
          name: promotion.name,
          detail: describePeriod(t, promotion),
          thumbUrl: promotion.picture?.thumbUrl,
        }))}
      />
      <Cautions choice={choice} work={work} />
      <div className="save-bar move-bar" data-changed={count > 0}>
        <p className="hint" role="status">
          {t(
            'site.move.chosen',
            {
              plural: 'count',
              0: 'Choose what to bring.',
              one: '{count} chosen',
              other: '{count} chosen',
            },
            { count },
          )}
        </p>
        <Button look="primary" disabled={count === 0} onClick={() => setAsking(true)}>
          {t('site.continue', 'Continue')}
        </Button>
      </div>
      {isAsking && (
        <ConfirmDialog
          heading={t('site.move.question', 'Give these to {name}?', { name })}
          action={t('site.move.action', 'Move')}
          look="primary"
          onConfirm={() => onMove(choice)}
          onClose={() => setAsking(false)}
        >
          {t(
            'site.move.effect',
            'They will be the brand’s, and stay there if you leave it. You cannot move them back.',
          )}
        </ConfirmDialog>
      )}
    </>
  );
}
