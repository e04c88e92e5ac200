import type { IconNode } from 'lucide';
import type { ComponentProps, ReactNode } from 'react';
import { Icon } from './icon.tsx';

interface ButtonProps extends ComponentProps<'button'> {
  icon?: IconNode;
  look?: 'primary' | 'quiet' | 'danger';
}

export function Button({ icon, look, children, ...attributes }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      part="button"
      className={look ? `button ${look}` : 'button'}
      {...attributes}
    >
      {icon && <Icon of={icon} size={18} />}
      {children}
    </button>
  );
}
