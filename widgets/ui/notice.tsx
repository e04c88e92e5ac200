import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from './icon.tsx';

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, problem: CircleAlert };

export interface NoticeProps {
  tone: keyof typeof ICONS;
  children: ReactNode;
  action?: ReactNode;
}

export function Notice({ tone, children, action }: NoticeProps): ReactNode {
  return (
    <div className={`notice ${tone}`} role={tone === 'problem' ? 'alert' : 'status'}>
      <Icon of={ICONS[tone]} />
      <p>{children}</p>
      {action}
    </div>
  );
}
