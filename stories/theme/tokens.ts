import source from '../../widgets/ui/tokens.css?raw';

export type Scheme = 'light' | 'dark';

/** A `--storylens-*` property, and its defaults. */
export interface Token extends Record<Scheme, string> {
  name: string;
}

const OVERRIDABLE = /--storylens-([\w-]+),\s*(?:var\(--_kit-[\w-]+,\s*)?([^;)]+)/g;

/** A token's first default is for light, and its last for dark. */
function readTokens(): Token[] {
  const tokens = new Map<string, Token>();
  for (const [, name = '', value = ''] of source.matchAll(OVERRIDABLE)) {
    tokens.set(name, { name, light: tokens.get(name)?.light ?? value, dark: value });
  }
  return [...tokens.values()];
}

/** Read from the widgets' own stylesheet, so that the two cannot differ. */
export const TOKENS: Token[] = readTokens();

export function isColour({ light }: Token): boolean {
  return CSS.supports('color', light);
}
