import { isColour, type Scheme, TOKENS, type Token } from './tokens.ts';

/** Values by the names of their controls. */
export type Brand = Record<string, string | number | undefined>;

export function controlName(token: Token, scheme: Scheme): string {
  return isColour(token) && scheme === 'dark' ? `dark-${token.name}` : token.name;
}

/** A control that was cleared gives the default. */
export function valueIn(brand: Brand, token: Token, scheme: Scheme): string {
  const value = brand[controlName(token, scheme)];
  return typeof value === 'number' ? `${value}px` : value || token[scheme];
}

function rule(selector: string, declarations: string[]): string[] {
  if (declarations.length === 0) return [];
  return [`${selector} {`, ...declarations.map((line) => `  ${line}`), '}'];
}

/** Only what differs from the defaults. A colour set for one scheme alone would apply to both. */
export function brandCss(brand: Brand): string {
  const changed = TOKENS.filter(
    (token) =>
      valueIn(brand, token, 'light') !== token.light ||
      valueIn(brand, token, 'dark') !== token.dark,
  );
  const declare = (tokens: Token[], scheme: Scheme): string[] =>
    tokens.map((token) => `--storylens-${token.name}: ${valueIn(brand, token, scheme)};`);
  const dark = declare(changed.filter(isColour), 'dark');

  return [
    ...rule(':root, [theme="light"]', declare(changed, 'light')),
    ...rule('[theme="dark"]', dark),
    ...rule('@media (prefers-color-scheme: dark)', rule(':root', dark)),
  ].join('\n');
}
