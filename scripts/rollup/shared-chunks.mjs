/**
 * Left alone, Rollup makes a chunk for each set of importers, and a dozen small files compress
 * far worse than one. These are the modules that widgets use together, by what they are for.
 */
const GROUPS = {
  // Every widget, the player included.
  base: [
    /nanostores\/atom/,
    /sdk\/model\/(error|durations)\.ts/,
    /sdk\/backend\/(json|reply|per-backend|callable|shared-backend|local-value|http-backend)\.ts/,
    /\/unsent\.ts/,
    /widgets\/(element\/host-backend|ui\/(reset|tokens|base-styles))\./,
  ],
  // Whatever acts as a user.
  session: [
    /nanostores\/lifecycle/,
    /sdk\/model\/(queue|ids|messages|limits|upload-pacing|remote-config)\.ts/,
    /sdk\/backend\/(call|with-token|retry|session-identity)\.ts/,
    /sdk\/(auth\/auth|auth\/pending-codes|config\/config)\.ts/,
  ],
  // Whatever draws with Preact.
  view: [
    /node_modules\/(@?preact|@nanostores|nanostores)\//,
    /icons\/(circle-check|circle-exclamation-point|triangle-exclamation-point|info)\./,
    /widgets\/ui\/(controls|check-field|icon|button|form|notice|text-field|mount-view)\./,
  ],
};

/** @type {import('rollup').OutputOptions} */
export const SHARED_CHUNKS = {
  generatedCode: { preset: 'es2015', symbols: false },
  freeze: false,
  onlyExplicitManualChunks: true,
  manualChunks(id) {
    const path = id.replaceAll('\\', '/');
    const groups = Object.entries(GROUPS);
    return groups.find(([, patterns]) => patterns.some((pattern) => pattern.test(path)))?.[0];
  },
};
