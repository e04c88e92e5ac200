import { type ReactNode, useEffect, useState } from 'react';
import type { Backend } from '../../sdk/backend/backend.ts';
import { unreachable } from '../../sdk/backend/reply.ts';
import { configOf } from '../../sdk/config/config.ts';
import type { Contact } from '../../sdk/model/accounts/contact.ts';
import type { StorylensError } from '../../sdk/model/errors/error.ts';

interface ContactFormProps {
  backend: Backend;
  ownerId?: string;
  onConfirmed(contact: Contact, wasKnown?: boolean): void;
  onUnreachable(error: StorylensError): void;
}

/** Loads the form on demand, because only a guest who gives an address needs its code. */
export function ContactForm({ onUnreachable, ...props }: ContactFormProps): ReactNode {
  const { backend } = props;
  const [form, setForm] = useState<ReactNode>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new callback is no reason to load again.
  useEffect(() => {
    Promise.all([import('../ui/confirm-contact.tsx'), configOf(backend).get()]).then(
      ([{ ConfirmContact }, { channels }]) =>
        setForm(<ConfirmContact {...props} channels={channels} />),
      () => onUnreachable(unreachable()),
    );
  }, [backend]);
  return form;
}
