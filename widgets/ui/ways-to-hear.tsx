import { useStore } from '@nanostores/react';
import { Bell, Mail } from 'lucide';
import { type ReactNode, useState } from 'react';
import { authOf } from '../../sdk/auth/auth.ts';
import type { Backend } from '../../sdk/backend/backend.ts';
import { call } from '../../sdk/backend/call.ts';
import type { NotificationSettings } from '../../sdk/model/reminders/notification.ts';
import { notificationsOf } from '../../sdk/notifications/notifications.ts';
import { Button } from './button.tsx';
import { ConfirmContact } from './confirm-contact.tsx';
import { Icon } from './icon.tsx';
import { Notice } from './notice.tsx';
import { pushObstacle, type WayToKeep } from './push-obstacle.ts';
import { SignInAnchor } from './sign-in-anchor.tsx';
import { useAction } from './use-action.ts';
import { useAnswer } from './use-answer.ts';
import { useKeptCurrent } from './use-kept-current.ts';
import { useTranslate } from './use-translate.ts';

interface WaysProps {
  backend: Backend;
  /** Whom they would hear from. */
  ownerId?: string;
  /** Shows the address form without a tap first. */
  askForAddress?: boolean;
}

interface WayProps extends WaysProps {
  settings: NotificationSettings;
  isGuest: boolean;
  onChange(): void;
}

/** Offers mail and then push, so that what works everywhere comes first. */
export function WaysToHear(props: WaysProps): ReactNode {
  const t = useTranslate();
  const { backend } = props;
  const user = useStore(authOf(backend).$user);
  const ask = (): Promise<NotificationSettings> => call(backend, 'getNotificationSettings', {});
  const { value: settings, error, askAgain } = useAnswer(ask, user);
  useKeptCurrent(askAgain);

  if (!settings) return error && <Notice tone="problem">{t(error.reason)}</Notice>;
  const way = { ...props, settings, isGuest: Boolean(user?.isAnonymous), onChange: askAgain };
  return (
    <>
      <ByMail {...way} />
      {/* Notifications need an account, which a shop's word does not open. */}
      {!backend.customer && <ByPush {...way} />}
    </>
  );
}

function ByMail(props: WayProps): ReactNode {
  const t = useTranslate();
  const { backend, ownerId, askForAddress, settings, isGuest, onChange } = props;
  const [isAsking, setIsAsking] = useState(askForAddress);

  if (settings.mail === 'unavailable') return null;
  if (settings.mail === 'on')
    return <Notice tone="success">{t('ui.mail.on', 'We can reach you by email.')}</Notice>;
  if (settings.mail === 'off')
    return <Notice tone="info">{t('ui.mail.off', 'You have turned our emails off.')}</Notice>;
  if (!isGuest) {
    return (
      <a
        className="button"
        part="button"
        href={`${backend.host}/settings/email`}
        target="_blank"
        rel="noopener"
      >
        <Icon of={Mail} size={18} />
        {t('ui.mail.addAddress', 'Add an email address')}
      </a>
    );
  }
  if (isAsking)
    return (
      <ConfirmContact
        backend={backend}
        ownerId={ownerId}
        channels={['email']}
        onConfirmed={onChange}
      />
    );
  return (
    <Button icon={Mail} onClick={() => setIsAsking(true)}>
      {t('ui.mail.turnOn', 'Tell me by email')}
    </Button>
  );
}

function wayToKeep({ backend, settings, isGuest }: WayProps): WayToKeep {
  if (!isGuest || settings.mail === 'unavailable') return 'kept';
  if (backend.host === location.origin) return 'sign-in';
  return settings.mail === 'no-address' ? 'contact' : 'kept';
}

function ByPush(props: WayProps): ReactNode {
  const t = useTranslate();
  const { backend, settings, onChange } = props;
  const notifications = notificationsOf(backend);
  const { busy, problem, run } = useAction();
  const obstacle = pushObstacle(notifications, wayToKeep(props));
  if (obstacle) {
    return (
      <>
        <p className="hint">{t(obstacle.advice)}</p>
        {obstacle.wayToKeep === 'sign-in' && (
          <SignInAnchor>{t('ui.signIn', 'Sign in')}</SignInAnchor>
        )}
      </>
    );
  }
  if (settings.pushing)
    return <Notice tone="success">{t('ui.push.on', 'Notifications are on.')}</Notice>;

  const enable = (): Promise<void> => run(() => notifications.enablePush().then(onChange));
  return (
    <>
      <Button icon={Bell} aria-busy={busy} onClick={enable}>
        {t('ui.push.turnOn', 'Turn on notifications')}
      </Button>
      {problem && <Notice tone="problem">{t(problem)}</Notice>}
    </>
  );
}
