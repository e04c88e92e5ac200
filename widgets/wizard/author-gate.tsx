import { useStore } from '@nanostores/react';
import { Lock } from 'lucide';
import { type ReactNode, useEffect, useState } from 'react';
import { authOf } from '../../sdk/auth/auth.ts';
import { whyNotAuthor } from '../../sdk/model/accounts/authors.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { Notice } from '../ui/notice.tsx';
import { SignInAnchor } from '../ui/sign-in-anchor.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { useKeptCurrent } from '../ui/use-kept-current.ts';
import { useTranslate } from '../ui/use-translate.ts';
import { mayAuthorOn } from './host-info.ts';
import { ShelfButton } from './shelf/shelf-button.tsx';
import type { StepProps } from './step.ts';
import { useSignIn } from './use-sign-in.ts';

type GateProps = Pick<StepProps, 'editor' | 'onOpen'>;

/** On a closed host, says why there is no wizard. Once open it stays so, and work is never hidden. */
export function AuthorGate({ children, ...props }: GateProps & { children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(props.editor.hostInfo.mayAuthor);
  return isOpen ? children : <Closed {...props} onAdmitted={setOpen} />;
}

function Closed({
  editor,
  onOpen,
  onAdmitted,
}: GateProps & { onAdmitted(is: true): void }): ReactNode {
  const t = useTranslate();
  const { backend, hostInfo, shelf } = editor;
  const auth = authOf(backend);
  const user = useStore(auth.$user);
  const hasAccount = user?.isAnonymous === false;
  const hasStories = useStore(shelf.$state).stories.length > 0;
  const signIn = useSignIn(backend, false);

  const { value: mayAuthor, askAgain } = useAnswer(() => mayAuthorOn(backend, hostInfo), user);
  useKeptCurrent(askAgain);
  useEffect(() => {
    if (mayAuthor) onAdmitted(true);
  }, [mayAuthor, onAdmitted]);

  const signInLabel = t('wizard.closed.signIn', 'Sign in');
  const wayIn = hostInfo.isOnHost ? (
    <SignInAnchor look="primary">{signInLabel}</SignInAnchor>
  ) : (
    <Button look="primary" onClick={signIn.ask}>
      {signInLabel}
    </Button>
  );

  return (
    <div className="blank" role="status">
      <Icon of={Lock} size={36} />
      <h2>{t('wizard.closed.heading', 'You cannot make a story here')}</h2>
      <p>{t(whyNotAuthor(hostInfo.authors ?? 'invited'))}</p>
      {!hasAccount && wayIn}
      {hasAccount && !hostInfo.isOnHost && (
        <Button onClick={() => auth.signOut()}>{t('wizard.account.signOut', 'Sign out')}</Button>
      )}
      {hasStories && !hostInfo.isOnHost && <ShelfButton editor={editor} onOpen={onOpen} />}
      {signIn.problem && <Notice tone="problem">{t(signIn.problem)}</Notice>}
    </div>
  );
}
