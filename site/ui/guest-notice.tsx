import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { Notice } from '../../widgets/ui/notice.tsx';
import { client } from '../client.ts';
import { SignInLink } from '../shell/sign-in-link.tsx';

/** Tells a guest what they stand to lose, and offers to sign them in. Others see nothing. */
export function GuestNotice({ children }: { children: string }): ReactNode {
  if (!useStore(client.auth.$user)?.isAnonymous) return null;
  return (
    <Notice tone="info">
      {children} <SignInLink />
    </Notice>
  );
}
