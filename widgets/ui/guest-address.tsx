import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { authOf } from '../../sdk/auth/auth.ts';
import { call } from '../../sdk/backend/call.ts';
import { NotYou, type NotYouProps } from './not-you.tsx';
import { useAnswer } from './use-answer.ts';

/** `NotYou`, if this browser's guest had confirmed an address before. */
export function GuestAddress(props: Omit<NotYouProps, 'address'>): ReactNode {
  const { backend } = props;
  const user = useStore(authOf(backend).$user);
  const { value: guest } = useAnswer(
    async () =>
      user?.isAnonymous && !backend.customer ? call(backend, 'getAccount', {}) : undefined,
    user,
  );
  const address = user && guest?.contact?.address;
  return address && <NotYou {...props} address={address} />;
}
