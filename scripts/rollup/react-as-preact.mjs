/** @type {Record<string, string>} */
const REPLACEMENTS = {
  react: '@preact/compat',
  'react/jsx-runtime': '@preact/compat/jsx-runtime',
  'react-dom/client': '@preact/compat/client',
};

/**
 * Widgets are written against React and built on Preact. Only the wrappers in `widgets/react`
 * use the page's own React.
 * @returns {import('rollup').Plugin}
 */
export function reactAsPreact() {
  return {
    name: 'react-as-preact',
    resolveId(source, importer = '') {
      const replacement = REPLACEMENTS[source];
      if (!replacement) return null;
      const isWrapper = /[\\/]widgets[\\/]react[\\/]/.test(importer);
      return isWrapper ? { id: source, external: true } : this.resolve(replacement, importer);
    },
  };
}
