import { type IconNode, Plus } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from '../../ui/icon.tsx';

interface AddButtonProps {
  icon: IconNode;
  name: string;
  detail: string;
  onClick(): void;
}

export function AddButton({ icon, name, detail, onClick }: AddButtonProps): ReactNode {
  return (
    <button type="button" className="offer" onClick={onClick}>
      <Icon of={icon} />
      <span className="about">
        <strong dir="auto">{name}</strong>
        <span className="hint">{detail}</span>
      </span>
      <Icon of={Plus} size={18} />
    </button>
  );
}
