import { defineWidgets } from '../define-widgets.ts';

// The build turns this into a classic script, where `import.meta.url` is an address on its server.
defineWidgets({ host: new URL(import.meta.url).origin });
