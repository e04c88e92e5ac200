import './save-bar.css';
import type { ReactNode } from 'react';
import { Button } from '../../widgets/ui/button.tsx';
import { useTranslate } from '../../widgets/ui/use-translate.ts';

interface SaveBarProps {
  isChanged: boolean;
  busy: boolean;
  /** What it says while there is nothing to save, where "Saved" would be wrong. */
  unchanged?: string;
  /** Why the last save failed. */
  children: ReactNode;
}

/** It stays in sight while there is something to save, however long the list. */
export function SaveBar({ isChanged, busy, unchanged, children }: SaveBarProps): ReactNode {
  const t = useTranslate();
  return (
    <div className="save-bar" data-changed={isChanged}>
      {children}
      <p className="hint" role="status">
        {isChanged
          ? t('site.playlists.unsaved', 'Your changes are not saved yet.')
          : (unchanged ?? t('site.playlists.saved', 'Saved. Your pages follow within a minute.'))}
      </p>
      <Button type="submit" look={isChanged ? 'primary' : undefined} aria-busy={busy}>
        {t('site.save', 'Save')}
      </Button>
    </div>
  );
}
