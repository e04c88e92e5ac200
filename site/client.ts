import { createClient } from 'storylens';
import { enableFirebase } from 'storylens/firebase';

// The same build serves both back ends. This loads nothing by itself.
enableFirebase();

/** The one client that the pages and the widgets share. */
export const client = createClient({ host: location.origin });
