import { MessageCircle, UserRound } from 'lucide';
import type { ComponentProps, ReactNode } from 'react';
import type { Backend } from '../../../sdk/backend/backend.ts';
import { Icon } from '../../ui/icon.tsx';
import { useTranslate } from '../../ui/use-translate.ts';

/** Stored addresses are relative to the host, which this page may not be. */
export function onHost(url: string, { host }: Backend): string {
  return new URL(url, host).href;
}

export function TextButton(props: ComponentProps<'button'>): ReactNode {
  return <button type="button" className="action" {...props} />;
}

export function Avatar({ photoUrl, backend }: { photoUrl?: string; backend: Backend }): ReactNode {
  return (
    <span className="avatar">
      {photoUrl ? <img src={onHost(photoUrl, backend)} alt="" /> : <Icon of={UserRound} />}
    </span>
  );
}

export function EmptyState({ heading, text }: { heading: string; text: string }): ReactNode {
  return (
    <div className="empty">
      <span className="avatar">
        <Icon of={MessageCircle} />
      </span>
      <strong>{heading}</strong>
      {text}
    </div>
  );
}

export function Loading(): ReactNode {
  const t = useTranslate();
  return <div className="empty">{t('ui.loading', 'Loading...')}</div>;
}
