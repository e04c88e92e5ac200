import { useStore } from '@nanostores/react';
import { X } from 'lucide';
import type { ReactNode } from 'react';
import { isPassingFault } from '../../../sdk/backend/retry.ts';
import { IconButton } from '../../ui/button.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { useTranslate } from '../../ui/use-translate.ts';
import { lacksPermission } from '../panel/screen-life.ts';
import type { PanelLink } from './panel-link.ts';

const PermissionOffer = onDemand(
  async () => (await import('../extras/permission-offer.tsx')).PermissionOffer,
);

/** The top bar, and beneath it why the screen is not live. */
export function Header({ panel, children }: { panel: PanelLink; children: ReactNode }): ReactNode {
  const t = useTranslate();
  return (
    <div className="header" part="header">
      {children}
      {panel.dismiss && (
        <IconButton icon={X} label={t('ui.close', 'Close')} onClick={panel.dismiss} />
      )}
      <p className="status" role="status">
        <Trouble panel={panel} />
      </p>
    </div>
  );
}

function Trouble({ panel }: { panel: PanelLink }): ReactNode {
  const t = useTranslate();
  const error = useStore(panel.life.$error);
  if (!error) return null;
  if (isPassingFault(error)) return t('chat.offline', 'No connection. Trying again…');
  return lacksPermission(error) ? <PermissionOffer panel={panel} /> : t(error.reason);
}
