import { ts } from '@custom-elements-manifest/analyzer';

/** Reads types as the source spells them. A type checker would take ten times as long. */
export class WrittenTypes {
  /** @type {Map<string, ts.InterfaceDeclaration | ts.TypeAliasDeclaration>} */
  #declarations = new Map();

  /** @param {ts.SourceFile[]} sources */
  constructor(sources) {
    for (const statement of sources.flatMap((source) => [...source.statements])) {
      if (ts.isInterfaceDeclaration(statement) || ts.isTypeAliasDeclaration(statement))
        this.#declarations.set(statement.name.text, statement);
    }
  }

  /**
   * The type of each of an interface's fields, those that it inherits included.
   * @param {string} name
   * @returns {Record<string, string>}
   */
  fieldsOf(name) {
    const declaration = this.#declarations.get(name);
    if (!declaration || !ts.isInterfaceDeclaration(declaration)) return {};

    const parents = declaration.heritageClauses?.flatMap((clause) => [...clause.types]) ?? [];
    const inherited = parents.map((parent) => this.fieldsOf(parent.expression.getText()));
    const own = declaration.members
      .filter(ts.isPropertySignature)
      .map((field) => [field.name.getText(), this.spellOut(field.type?.getText() ?? 'unknown')]);
    return Object.assign({}, ...inherited, Object.fromEntries(own));
  }

  /**
   * The type on one line, and in full if it is only the name of one that is declared here.
   * @param {string} type
   * @returns {string}
   */
  spellOut(type) {
    const declaration = this.#declarations.get(type);
    if (!declaration) return oneLine(type);
    if (ts.isTypeAliasDeclaration(declaration)) return oneLine(declaration.type.getText());
    return oneLine(`{ ${declaration.members.map((member) => member.getText()).join(' ')} }`);
  }
}

/** @param {string} type */
function oneLine(type) {
  return type
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/\s+/g, ' ')
    .replaceAll('; }', ' }');
}
