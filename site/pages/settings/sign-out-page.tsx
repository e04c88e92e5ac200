import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Notice } from '../../../widgets/ui/notice.tsx';
import { client } from '../../client.ts';
import { SignInLink } from '../../shell/sign-in-link.tsx';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { leaveAccount } from './leave-account.ts';
import { SubPage } from './sub-page.tsx';

export function Page(): ReactNode {
  const signOut = useMutation({
    mutationFn: (everywhere: boolean) => client.auth.signOut({ everywhere }),
    onSuccess: leaveAccount,
  });
  return (
    <SubPage
      heading="Sign out"
      lead="“Everywhere” also ends your other devices and every connected site."
    >
      {({ isAnonymous }) => (
        <>
          {isAnonymous && (
            <Notice tone="problem" action={<SignInLink className="button" />}>
              A guest cannot come back. Sign in first to keep your stories.
            </Notice>
          )}
          <ErrorNotice error={signOut.error} />
          <button
            type="button"
            className="button primary"
            disabled={signOut.isPending}
            onClick={() => signOut.mutate(false)}
          >
            Sign out
          </button>
          <button
            type="button"
            className="button"
            disabled={signOut.isPending}
            onClick={() => signOut.mutate(true)}
          >
            Sign out everywhere
          </button>
        </>
      )}
    </SubPage>
  );
}
