/** Each name costs the loader some 25 bytes. Only the wizard has more, and can bear the wait. */
const MOST_PRELOADS = 6;

/**
 * Runs inside the loader. Asking for a widget's chunks together saves a round trip for each level
 * of imports. The addresses are absolute, because a classic script from another origin has no base.
 *
 * `document.currentScript` can be hidden by an element of that name, and a module has none.
 */
const PRELUDE = `
  const scriptUrl = Reflect.get(Document.prototype, 'currentScript', document)?.src ?? /https?:\\S+?\\.js/.exec(Error().stack)[0];
  const importChunk = (file, dependencies) =>
    Promise.all([file, ...dependencies].map((name) => import(new URL(name, scriptUrl)))).then(([chunk]) => chunk);`;

/**
 * Turns the entry chunk into a classic script that loads the other chunks as modules.
 * @returns {import('rollup').Plugin}
 */
export function classicLoader() {
  return {
    name: 'classic-loader',

    resolveImportMeta: (property) => (property === 'url' ? 'scriptUrl' : null),

    renderDynamicImport({ chunk, getTargetChunkImports }) {
      if (!chunk.isEntry) return null;
      const paths = (getTargetChunkImports() ?? []).map((target) => target.resolvedImportPath);
      const dependencies = paths.length > MOST_PRELOADS ? [] : paths;
      return { left: 'importChunk(', right: `, [${dependencies.join()}])` };
    },

    renderChunk(code, chunk) {
      if (!chunk.isEntry) return null;
      if (chunk.imports.length > 0 || chunk.exports.length > 0) {
        this.error('The loader shares a module with a widget. Widgets may import only its types.');
      }
      return `(() => {${PRELUDE}\n${code}})();`;
    },
  };
}
