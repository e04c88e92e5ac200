import { dirname, resolve } from 'node:path';
import { build } from 'esbuild';

const SUFFIX = '?script';

/**
 * Makes `import text from './name.ts?script'` give that module, bundled as one classic script.
 * A worker must come from its page's own origin, so on a partner's page it can only start from text.
 * @returns {import('rollup').Plugin}
 */
export function inlineWorker() {
  return {
    name: 'inline-worker',
    resolveId: (source, importer) =>
      importer && source.endsWith(SUFFIX) ? resolve(dirname(importer), source) : null,

    async load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const { outputFiles } = await build({
        entryPoints: [id.slice(0, -SUFFIX.length)],
        bundle: true,
        minify: true,
        target: 'es2022',
        write: false,
      });
      return `export default ${JSON.stringify(outputFiles[0]?.text)};`;
    },
  };
}
