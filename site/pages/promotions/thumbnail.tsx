import { Gift } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from '../../../widgets/ui/icon.tsx';

export function Thumbnail({ url }: { url?: string }): ReactNode {
  if (url) return <img className="promo-thumb" src={url} alt="" loading="lazy" />;
  return (
    <div className="promo-thumb">
      <Icon of={Gift} />
    </div>
  );
}
