import { useStore } from '@nanostores/react';
import { type ReactNode, useState } from 'react';
import { authOf } from '../../sdk/auth/auth.ts';
import { toStorylensError } from '../../sdk/model/error.ts';
import { permissionsOf } from '../../sdk/permissions/permissions.ts';
import { Notice } from '../ui/notice.tsx';
import { isOnItsWay } from './attachment.ts';
import type { Editor } from './editor.ts';

const DECLINED = 'You did not allow it, so you are still a guest here.';

/** On a partner's page, the way from that page's guest to the person's own account. */
export function AccountBar({
  editor: { backend, config, attachments },
}: {
  editor: Editor;
}): ReactNode {
  const user = useStore(authOf(backend).$user);
  const isUploading = useStore(attachments.$list).some(isOnItsWay);
  const [problem, setProblem] = useState<string>();
  if (backend.host === location.origin || config.channels.length === 0 || user === undefined)
    return null;

  async function signIn(): Promise<void> {
    setProblem(undefined);
    try {
      await permissionsOf(backend).request({ stories: 'required' });
    } catch (cause) {
      const { code, message } = toStorylensError(cause);
      setProblem(
        code === 'permission-denied' ? DECLINED : `${message} You are still a guest here.`,
      );
    }
  }

  const hasAccount = user !== null && !user.isAnonymous;
  return (
    <div className="account-bar">
      <p className="hint" role="status">
        {hasAccount
          ? 'Saving to your Storylens account.'
          : 'As a guest, your story stays in this browser.'}
      </p>
      <button
        type="button"
        className="button quiet"
        disabled={isUploading}
        onClick={hasAccount ? () => authOf(backend).signOut() : signIn}
      >
        {hasAccount ? 'Sign out' : 'Sign in to keep it'}
      </button>
      {problem && <Notice tone="problem">{problem}</Notice>}
    </div>
  );
}
