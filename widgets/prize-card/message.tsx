import type { IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from '../ui/icon.tsx';

interface MessageProps {
  icon: IconNode;
  heading: string;
  children?: ReactNode;
}

export function Message({ icon, heading, children }: MessageProps): ReactNode {
  return (
    <div className="message" role="status">
      <Icon of={icon} size={28} />
      <h3>{heading}</h3>
      {children}
    </div>
  );
}
