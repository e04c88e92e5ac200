import { createRoot } from 'react-dom/client';
import { createClient } from '../../sdk/index.ts';
import { ConfirmContact } from '../../widgets/ui/confirm-contact.tsx';

// A partner's own script: it exposes a client, and shows the contact piece as a widget would.
const client = createClient({ host: document.querySelector('[data-host]').dataset.host });
const root = document.querySelector('[data-host]').attachShadow({ mode: 'open' });
const confirmed = [];
const onConfirmed = (contact) => confirmed.push(contact);

Object.assign(window, { client, confirmed });
createRoot(root).render(
  <ConfirmContact backend={client.backend} channels={['email']} onConfirmed={onConfirmed} />,
);
