import { UserRound } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from '../../widgets/ui/icon.tsx';

export function Avatar({ photoUrl, size }: { photoUrl?: string; size: number }): ReactNode {
  return (
    <span className="avatar" style={{ width: size, height: size }}>
      {photoUrl ? <img src={photoUrl} alt="" /> : <Icon of={UserRound} size={size / 2} />}
    </span>
  );
}
