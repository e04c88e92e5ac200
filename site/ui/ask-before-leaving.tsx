import { type ReactNode, useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import { ConfirmDialog } from '../../widgets/ui/confirm-dialog.tsx';
import { useTranslate } from '../../widgets/ui/use-translate.ts';

/** The page of this site that a click would open in this tab. */
function destinationOf(event: MouseEvent): string | undefined {
  const link = (event.target as Element).closest('a');
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || link?.target;
  if (!link || opensElsewhere || link.origin !== location.origin) return undefined;
  return link.pathname === location.pathname ? undefined : link.pathname + link.search + link.hash;
}

/** While it is drawn, following a link or closing the tab asks first. Nothing can hold up Back. */
export function AskBeforeLeaving({ onLeave }: { onLeave?(): void }): ReactNode {
  const t = useTranslate();
  const navigate = useNavigate();
  const [destination, setDestination] = useState<string>();

  useEffect(() => {
    function holdLink(event: MouseEvent): void {
      const wanted = destinationOf(event);
      if (!wanted) return;
      event.preventDefault();
      setDestination(wanted);
    }
    const life = new AbortController();
    const { signal } = life;
    addEventListener('click', holdLink, { capture: true, signal });
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    return () => life.abort();
  }, []);

  if (!destination) return null;
  return (
    <ConfirmDialog
      heading={t('site.leave.question', 'Leave without saving?')}
      action={t('site.leave.action', 'Discard changes')}
      onConfirm={() => {
        onLeave?.();
        return navigate(destination);
      }}
      onClose={() => setDestination(undefined)}
    >
      {t('site.leave.effect', 'What you have changed on this page will be lost.')}
    </ConfirmDialog>
  );
}
