import * as lucide from 'lucide';

const ICON_IMPORT = /import \{([^}]+)\} from ["']lucide["'];/;

/**
 * Copies each icon into the module that draws it. A shared one would become a chunk of its own,
 * which costs a request and more bytes than the copy.
 * @returns {import('rollup').Plugin}
 */
export function inlineIcons() {
  /** @type {Record<string, unknown>} */
  const icons = lucide;
  /** @param {string} name */
  const declare = (name) => `const ${name} = ${JSON.stringify(icons[name])};`;

  return {
    name: 'inline-icons',
    transform: (code) =>
      code.replace(ICON_IMPORT, (_statement, names) => names.match(/\w+/g).map(declare).join('')),
  };
}
