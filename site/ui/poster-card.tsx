import './poster-card.css';
import { Image } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Icon } from '../../widgets/ui/icon.tsx';

interface PosterCardProps {
  to: string;
  title: string;
  thumbUrl?: string;
  /** As CSS. It shows while the picture loads. */
  colour?: string;
  badge?: ReactNode;
  children?: ReactNode;
}

/** An item of a `poster-grid` list. */
export function PosterCard({
  to,
  title,
  thumbUrl,
  colour,
  badge,
  children,
}: PosterCardProps): ReactNode {
  return (
    <li className="poster-card">
      <Link to={to}>
        <span className="picture" style={{ background: colour }}>
          {thumbUrl ? <img src={thumbUrl} alt="" loading="lazy" /> : <Icon of={Image} size={32} />}
        </span>
        <strong dir="auto">{title}</strong>
      </Link>
      {badge}
      {children}
    </li>
  );
}
