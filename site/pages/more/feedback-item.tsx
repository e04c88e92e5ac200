import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { msg } from '../../../sdk/model/messages/message.ts';
import type { FeedbackInReview, QuotedMessage } from '../../../sdk/model/moderation/feedback.ts';
import { storyPath } from '../../../sdk/model/stories/story-paths.ts';
import { formatDateAndTime } from '../../../sdk/model/time/dates.ts';
import { Button } from '../../../widgets/ui/button.tsx';
import { rich } from '../../../widgets/ui/rich.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { PersonSanction, StorySanction } from './sanctions.tsx';

const HEADINGS = {
  feedback: msg('site.inbox.feedback', 'Feedback'),
  chat: msg('site.inbox.chatReport', 'Reported chat'),
  story: msg('site.inbox.storyReport', 'Reported story'),
  page: msg('site.inbox.pageReport', 'Reported page'),
};
const GONE = msg('site.inbox.formerUser', 'somebody who has left');
const NO_REASON = msg('site.inbox.noReason', 'No reason was given.');
const ERASED = msg(
  'site.inbox.erased',
  'The reporter has deleted their data, and their words with it.',
);

interface FeedbackItemProps {
  item: FeedbackInReview;
  onChange(): Promise<unknown>;
}

export function FeedbackItem({ item, onChange }: FeedbackItemProps): ReactNode {
  const t = useTranslate();
  const { id: feedbackId, kind, time, message, details = {}, excerpt, storyId, story } = item;
  const status = item.status === 'open' ? 'closed' : 'open';
  const change = useMutation({
    mutationFn: (work: () => Promise<unknown>) => work(),
    onSuccess: () => onChange(),
  });
  const extras = Object.entries(details).map(([name, value]) => `${name}: ${value}`);

  return (
    <article className="card stack feedback-item">
      <header>
        <h3>{t(HEADINGS[kind])}</h3>
        <p className="hint">
          {rich(t, 'site.inbox.sender', 'From {name}, {time}', {
            name: <bdi>{item.sender?.label ?? t(GONE)}</bdi>,
            time: formatDateAndTime(t, time),
          })}
        </p>
        {item.accusedId && (
          <p className="hint">
            {rich(t, 'site.inbox.subject', 'About {name}', {
              name: <bdi>{item.accused?.label ?? t(GONE)}</bdi>,
            })}
          </p>
        )}
      </header>
      {story?.takenDown && <strong dir="auto">{story.name}</strong>}
      {storyId && story?.takenDown === false && <Link to={storyPath(storyId)}>{story.name}</Link>}
      {item.path && <Link to={item.path}>{t('site.inbox.openPage', 'Open the page')}</Link>}
      <p className="words" dir="auto">
        {[message, ...extras].filter(Boolean).join('\n') || t(item.userId ? NO_REASON : ERASED)}
      </p>
      {excerpt && <Excerpt messages={excerpt} />}
      <ErrorNotice error={change.error} />
      <div className="actions">
        <StorySanction item={item} perform={change.mutate} onChange={onChange} />
        <PersonSanction item={item} perform={change.mutate} onChange={onChange} />
        <Button
          onClick={() =>
            change.mutate(() => client.moderation.setFeedbackStatus(feedbackId, status))
          }
        >
          {status === 'closed'
            ? t('site.inbox.closeItem', 'Close')
            : t('site.inbox.reopenItem', 'Reopen')}
        </Button>
      </div>
    </article>
  );
}

function Excerpt({ messages }: { messages: QuotedMessage[] }): ReactNode {
  const t = useTranslate();
  return (
    <ol>
      {messages.map(({ fromAccused, message, pictureUrl }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an excerpt never changes.
        <li key={index}>
          <p className="hint">
            {fromAccused
              ? t('site.inbox.accused', 'The reported person')
              : t('site.inbox.reporter', 'The reporter')}
          </p>
          <p className="words" dir="auto">
            {message}
            {pictureUrl && (
              <a href={pictureUrl} target="_blank" rel="noreferrer">
                {t('site.inbox.picture', 'A picture')}
              </a>
            )}
          </p>
        </li>
      ))}
    </ol>
  );
}
