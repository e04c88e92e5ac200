import { createHash } from 'node:crypto';

/** Runs inside the bundle. A partner serves it, so its own address does not name the server. */
const PRELUDE = `
  const script = document.currentScript;
  const serverUrl = script?.dataset.host ?? (script?.src || location.href);
  if (!/^https?:\\/\\/./i.test(serverUrl))
    throw new Error('Storylens: the script\\'s "data-host" must be an address such as https://stories.example.com.');`;

/**
 * Turns the loader, with every chunk inlined, into a classic script that takes its server from
 * `data-host`, and writes the script's integrity hash beside it.
 * @returns {import('rollup').OutputPlugin}
 */
export function standalone() {
  return {
    name: 'standalone',

    resolveImportMeta: (property) => (property === 'url' ? 'serverUrl' : null),

    renderChunk: (code) => `(() => {'use strict';${PRELUDE}\n${code}})();`,

    generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk') continue;
        const hash = createHash('sha384').update(file.code).digest('base64');
        this.emitFile({ type: 'asset', fileName: 'integrity.txt', source: `sha384-${hash}\n` });
      }
    },
  };
}
