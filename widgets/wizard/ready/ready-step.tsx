import { ExternalLink, Send } from 'lucide';
import type { ReactNode } from 'react';
import { frameSnippet } from '../../../sdk/model/frame-links.ts';
import { hasUnpublishedChanges, type Story, storyTitle } from '../../../sdk/model/story.ts';
import { storiesOf } from '../../../sdk/stories/stories.ts';
import { Button } from '../../ui/button.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Notice } from '../../ui/notice.tsx';
import { SnippetField } from '../../ui/snippet-field.tsx';
import { useAction } from '../../ui/use-action.ts';
import { useStore } from '../../ui/use-store.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import type { Editor } from '../editor.ts';
import { isOnItsWay } from '../files/attachment.ts';
import { AttachmentRow } from '../files/attachment-row.tsx';
import { NoPosterNotice } from '../notices.tsx';
import type { StepProps } from '../step.ts';
import { StoryPreview } from '../story-preview.tsx';
import { Printing } from './printing.tsx';

export function ReadyStep({ editor, onStep, onPublished }: StepProps): ReactNode {
  const t = useTranslate();
  const { draft, attachments } = editor;
  const { story, fields, unsaved } = useStore(draft.$state);
  const unfinished = useStore(attachments.$list).filter(({ status }) => status.phase !== 'ready');
  const { busy, problem, run } = useAction();

  const lacksPoster =
    !fields.posterPath && !unfinished.some((file) => file.slot === 'poster' && isOnItsWay(file));
  const isLive = story?.published ?? false;
  const mustWait = unfinished.some((file) =>
    isLive ? file.status.phase !== 'failed' : isOnItsWay(file),
  );
  const hasNews = !isLive || unsaved || (story !== undefined && hasUnpublishedChanges(story));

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
        {lacksPoster ? (
          <NoPosterNotice onStep={onStep}>{t('A story needs a poster.')}</NoPosterNotice>
        ) : (
          <Standing isLive={isLive} hasNews={hasNews} disabled={story?.disabled ?? false} />
        )}
        {hasNews && (
          <Button
            look="primary"
            disabled={lacksPoster || mustWait}
            aria-busy={busy}
            onClick={() => run(async () => onPublished(await draft.publish()))}
            icon={Send}
          >
            {isLive ? t('Publish changes') : t('Publish')}
          </Button>
        )}
        {story?.published && (
          <Sharing editor={editor} story={story} onUnpublish={() => run(() => draft.unpublish())} />
        )}
      </div>
      {fields.posterPath && <StoryPreview editor={editor} />}
      {story?.published && <Printing editor={editor} storyId={story.id} />}
    </div>
  );
}

function Standing({
  isLive,
  hasNews,
  disabled,
}: Record<'isLive' | 'hasNews' | 'disabled', boolean>): ReactNode {
  const t = useTranslate();
  if (disabled)
    return <Notice tone="info">{t('This story is disabled, so nobody can watch it.')}</Notice>;
  if (!isLive) return <Notice tone="info">{t('Only you can see this story for now.')}</Notice>;
  if (hasNews)
    return (
      <Notice tone="info">{t('People still see the story as it was before your changes.')}</Notice>
    );
  return <Notice tone="success">{t('Published. Anybody with the link can watch.')}</Notice>;
}

interface SharingProps {
  editor: Editor;
  story: Story;
  onUnpublish(): void;
}

function Sharing({ editor, story, onUnpublish }: SharingProps): ReactNode {
  const t = useTranslate();
  const stories = storiesOf(editor.backend);
  const link = stories.link(story.id);
  return (
    <>
      <CopyField label={t('Link')} action={t('Copy link')} text={link} />
      <SnippetField
        script={stories.snippet(story)}
        frame={frameSnippet(editor.backend.host, 'story', story.id, storyTitle(story))}
      />
      <div className="row">
        <a className="button quiet" part="button" href={link} target="_blank" rel="noreferrer">
          <Icon of={ExternalLink} size={18} />
          {t('Open story')}
        </a>
        <Button look="quiet" onClick={onUnpublish}>
          {t('Unpublish')}
        </Button>
      </div>
    </>
  );
}
