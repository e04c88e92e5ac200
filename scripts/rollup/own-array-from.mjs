const CALL = /\bArray\.from\(/g;

const OWN = `function ownArrayFrom(items, convert) {
  const list = [...(items[Symbol.iterator] ? items : [][Symbol.iterator].call(items))];
  return convert ? list.map((item, index) => convert(item, index)) : list;
}`;

/**
 * Prototype.js and MooTools replace `Array.from` with one that takes neither an iterable nor a
 * function. Bundled packages call it too, so the build gives each caller one of its own.
 * @returns {import('rollup').Plugin}
 */
export function ownArrayFrom() {
  return {
    name: 'own-array-from',
    transform(code) {
      const changed = code.replace(CALL, 'ownArrayFrom(');
      return changed === code ? null : `${changed}\n${OWN}`;
    },
  };
}
