import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslate } from '../../widgets/ui/use-translate.ts';
import { useKit } from '../dress/kit-context.ts';
import { OwnersLink } from '../dress/owners-link.tsx';

/** The way on from a dead end. From a dressed page, that is to its owner's website. */
export function FrontPageLink(): ReactNode {
  const t = useTranslate();
  const kit = useKit();
  if (kit) {
    return (
      kit.website && (
        <OwnersLink className="button primary onward" href={kit.website}>
          {t('site.offAir.continue', 'Continue to {site}', { site: new URL(kit.website).host })}
        </OwnersLink>
      )
    );
  }
  return (
    <Link className="button primary" to="/">
      {t('site.toFrontPage', 'Go to the front page')}
    </Link>
  );
}
