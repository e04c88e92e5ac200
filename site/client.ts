import { createClient } from 'storylens';

/** The one client that the pages and the widgets share. */
export const client = createClient({ host: location.origin });
