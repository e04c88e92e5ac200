import type { IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from './icon.tsx';

interface IconButtonProps {
  icon: IconNode;
  label: string;
  /** It keeps the focus, which a disabled button would drop. */
  unavailable?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, unavailable, onClick }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="button quiet icon-only"
      aria-label={label}
      aria-disabled={unavailable}
      title={label}
      onClick={() => unavailable || onClick()}
    >
      <Icon of={icon} size={18} />
    </button>
  );
}
