import { createRoot } from 'react-dom/client';
import { createClient } from '../../sdk/index.ts';
import { ConfirmContact } from '../../widgets/ui/confirm-contact.tsx';

// A partner's own script: it exposes a client, and shows the contact piece as a widget would.
const client = createClient({ host: document.querySelector('[data-host]').dataset.host });
const root = document.querySelector('[data-host]').attachShadow({ mode: 'open' });
const onConfirmed = (contact) => Object.assign(window, { confirmed: contact });

Object.assign(window, { client });
createRoot(root).render(
  <ConfirmContact backend={client.backend} channels={['email']} onConfirmed={onConfirmed} />,
);
