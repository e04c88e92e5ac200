import type { ReactNode } from 'react';
import type { RowItem } from 'storylens';
import { StoryRow } from 'storylens/react';
import { type Message, msg } from '../../../sdk/model/messages/message.ts';
import type { RowShape } from '../../../sdk/model/playlists/playlist.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { Segments } from '../../ui/segments.tsx';

const SHAPES: [RowShape, Message][] = [
  ['bubbles', msg('site.playlists.bubbles', 'Bubbles')],
  ['cards', msg('site.playlists.cards', 'Cards')],
];

interface RowPreviewProps {
  items: RowItem[];
  shape: RowShape;
  onShape(shape: RowShape): void;
}

/** The real row, with the list as it stands in the form. */
export function RowPreview({ items, shape, onShape }: RowPreviewProps): ReactNode {
  const t = useTranslate();
  return (
    <section className="card form">
      <header className="playlist-section-heading">
        <h2>{t('site.playlists.preview', 'Your row')}</h2>
        <Segments
          label={t('site.playlists.shape', 'Shape')}
          options={SHAPES}
          value={shape}
          onChange={onShape}
        />
      </header>
      {items.length > 0 ? (
        <StoryRow items={items} shape={shape} locale={t.locale} />
      ) : (
        <p className="playlist-blank">
          {t('site.playlists.rowBlank', 'Until it has a story to show, the row takes up no room.')}
        </p>
      )}
    </section>
  );
}
