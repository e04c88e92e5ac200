import { type CSSProperties, type ReactNode, useLayoutEffect } from 'react';
import type { Backend } from '../../../sdk/backend/backend.ts';
import type { ChatMessage } from '../../../sdk/model/chats/chat.ts';
import { findLinks } from '../../../sdk/model/text/text-links.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import type { TimelineEntry } from '../panel/timeline.ts';
import type { PanelLink } from '../view/panel-link.ts';
import { onHost } from '../view/pieces.tsx';
import styles from './attachments.css?inline';
import { OutsideLink, StoryCard } from './links.tsx';

export interface ContentProps {
  panel: PanelLink;
  entry: TimelineEntry;
}

/** A message that is more than plain words. */
export function RichContent({ panel, entry: { stored, message } }: ContentProps): ReactNode {
  const { host, backend } = panel;
  useLayoutEffect(() => host.addStyles(styles), [host]);
  return (
    <>
      {stored && <Attachments backend={backend} message={stored} />}
      {message && <p dir="auto">{withLinks(message)}</p>}
    </>
  );
}

function Attachments({ backend, message }: { backend: Backend; message: ChatMessage }): ReactNode {
  const t = useTranslate();
  const { story, url, picture } = message;
  return (
    <>
      {story && <StoryCard story={story} backend={backend} />}
      {!story && url && <p>{withLinks(url)}</p>}
      {picture && (
        <OutsideLink className="picture" href={onHost(picture.url, backend)}>
          <img
            src={onHost(picture.thumbUrl, backend)}
            alt={t('chat.picture', 'A picture')}
            // Its shape is set ahead, so that nothing moves when it loads.
            style={{ '--_aspect': `${picture.width / picture.height}` } as CSSProperties}
          />
        </OutsideLink>
      )}
    </>
  );
}

function withLinks(message: string): ReactNode[] {
  return findLinks(message).map(({ text, href }, place) =>
    href ? (
      // biome-ignore lint/suspicious/noArrayIndexKey: a message never changes.
      <OutsideLink key={place} href={href}>
        {text}
      </OutsideLink>
    ) : (
      text
    ),
  );
}
