/**
 * Runs inside the loader. Asking for a widget's chunks together saves a round trip for each level
 * of imports. The addresses are absolute, because a classic script from another origin has no base.
 */
const PRELUDE = `
  const scriptUrl = document.currentScript.src;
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
      const dependencies = (getTargetChunkImports() ?? []).map(
        (target) => target.resolvedImportPath,
      );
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
