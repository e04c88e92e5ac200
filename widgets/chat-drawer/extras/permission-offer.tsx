import type { ReactNode } from 'react';
import { permissionsOf } from '../../../sdk/permissions/permissions.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import type { PanelLink } from '../view/panel-link.ts';
import { TextButton } from '../view/pieces.tsx';

/** Offers to ask, in a window on the host, to chat as the person's account. */
export function PermissionOffer({ panel }: { panel: PanelLink }): ReactNode {
  const t = useTranslate();

  async function ask(): Promise<void> {
    const isAllowed = await permissionsOf(panel.backend)
      .request({ chat: 'required', profile: 'optional' })
      .then(Boolean, () => false);
    if (isAllowed) panel.restart();
  }

  return (
    <>
      {t('chat.denied', 'This page may not chat as you.')}
      <TextButton onClick={ask}>{t('chat.allow', 'Allow it')}</TextButton>
    </>
  );
}
