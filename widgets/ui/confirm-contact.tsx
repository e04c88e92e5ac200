import { type ReactNode, useMemo, useState } from 'react';
import { contactFlow } from '../../sdk/auth/code-flows.ts';
import type { Backend } from '../../sdk/backend/backend.ts';
import type { Channel, Contact } from '../../sdk/model/contact.ts';
import { CodeForm } from './code-form.tsx';
import { Notice } from './notice.tsx';

interface ConfirmContactProps {
  backend: Backend;
  /** From the host's remote config. */
  channels: Channel[];
  onConfirmed(contact: Contact): void;
}

/** Lets a guest show, inside a widget, where they can be reached. It signs nobody in. */
export function ConfirmContact({ backend, channels, onConfirmed }: ConfirmContactProps): ReactNode {
  const flow = useMemo(() => contactFlow(backend), [backend]);
  const [confirmed, setConfirmed] = useState<Contact>();
  if (confirmed) return <Notice tone="success">{confirmed.address} is confirmed.</Notice>;

  function finish(contact: Contact): void {
    setConfirmed(contact);
    onConfirmed(contact);
  }
  return (
    <CodeForm flow={flow} channels={channels} alphabet="letters" action="Confirm" onDone={finish} />
  );
}
