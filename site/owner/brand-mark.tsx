import './owner.css';
import type { ReactNode } from 'react';

interface BrandMarkProps {
  brand: { id: string; name?: string };
  size: number;
}

/** A brand's initial on a colour of its own, so that one of many is known at a glance. */
export function BrandMark({ brand: { id, name = '' }, size }: BrandMarkProps): ReactNode {
  const hue = Number.parseInt(id.slice(0, 4), 16) % 360;
  const style = { width: size, fontSize: size / 2, background: `hsl(${hue} 60% 29%)` };
  const [initial = ''] = name.toUpperCase();
  return <i className="brand-mark" style={style} data-initial={initial} aria-hidden="true" />;
}
