import { useStore } from '@nanostores/react';
import { Send } from 'lucide';
import { type ReactNode, useState } from 'react';
import { isNewlyRestored } from '../../../sdk/model/moderation/sanctions.ts';
import { NO_FIRST_SLIDE } from '../../../sdk/model/stories/story.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useAction } from '../../ui/use-action.ts';
import { useKeptCurrent } from '../../ui/use-kept-current.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import { differsFromPublished } from '../draft.ts';
import { isOnItsWay } from '../files/attachment.ts';
import { AttachmentRow } from '../files/attachment-row.tsx';
import { StoryLanguages } from '../languages/story-languages.tsx';
import { NoPosterNotice } from '../notices.tsx';
import type { StepProps } from '../step.ts';
import { StoryPreview } from '../story-preview.tsx';
import { KeepStory } from './keep-story.tsx';
import { Printing } from './printing.tsx';
import { ScheduleRow } from './schedule-row.tsx';
import { Sharing } from './sharing.tsx';
import { Standing } from './standing.tsx';

export function ReadyStep({ editor, onStep, onPublished }: StepProps): ReactNode {
  const t = useTranslate();
  const { draft, attachments } = editor;
  const state = useStore(draft.$state);
  const { story, fields } = state;
  const unfinished = useStore(attachments.$list).filter(({ status }) => status.phase !== 'ready');
  const { busy, problem, run } = useAction();
  const [justPublished, setJustPublished] = useState(false);
  const [language, setLanguage] = useState<string>();
  useKeptCurrent(() => draft.catchUp());

  const hasPoster = fields.posterFromSlide ? fields.props.length > 0 : Boolean(fields.posterPath);
  const lacksPoster =
    !hasPoster && !unfinished.some((file) => file.slot === 'poster' && isOnItsWay(file));
  const isLive = story?.published ?? false;
  const mustWait = unfinished.some((file) =>
    isLive ? file.status.phase !== 'failed' : isOnItsWay(file),
  );
  const hasNews = !isLive || differsFromPublished(state);

  async function publish(): Promise<void> {
    onPublished(await draft.publish());
    setJustPublished(true);
  }

  /** A failed save and a clash have a notice of their own, with the ways out. */
  function attempt(work: () => Promise<unknown>): Promise<void> {
    return run(() =>
      work().catch((error) => {
        if (error !== draft.$state.get().saveError) throw error;
      }),
    );
  }

  return (
    <div className="split">
      <div className="column">
        {unfinished.map((file) => (
          <AttachmentRow
            key={file.id}
            attachment={file}
            onRemove={() => attachments.remove(file.id)}
          />
        ))}
        {problem && <Notice tone="problem">{t(problem)}</Notice>}
        {story && isNewlyRestored(story, Date.now()) && (
          <Notice tone="info">
            {t('wizard.standing.restored', 'A manager has restored this story.')}
          </Notice>
        )}
        {lacksPoster && !story?.takenDown ? (
          <NoPosterNotice onStep={onStep} step={fields.posterFromSlide ? 'video' : 'story'}>
            {fields.posterFromSlide
              ? t(NO_FIRST_SLIDE)
              : t('wizard.publish.needsPoster', 'A story needs a poster.')}
          </NoPosterNotice>
        ) : (
          <Standing editor={editor} onEnable={() => attempt(() => draft.enable())} />
        )}
        {!lacksPoster && !story?.takenDown && <ScheduleRow editor={editor} />}
        {!lacksPoster && <StoryLanguages editor={editor} onShow={setLanguage} />}
        {hasNews && !story?.takenDown && (
          <Button
            look="primary"
            name="publish"
            disabled={lacksPoster || mustWait}
            aria-busy={busy}
            onClick={() => attempt(publish)}
            icon={Send}
          >
            {isLive
              ? t('wizard.publish.changes', 'Publish changes')
              : t('wizard.publish.first', 'Publish')}
          </Button>
        )}
        {!hasNews && <KeepStory editor={editor} justPublished={justPublished} />}
        {story?.published && <Sharing editor={editor} story={story} />}
      </div>
      {hasPoster && <StoryPreview editor={editor} language={language} />}
      {story?.published && <Printing editor={editor} story={story} onStep={onStep} />}
    </div>
  );
}
