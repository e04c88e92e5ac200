import type { Identifier } from '@mdn/browser-compat-data';
import { type Declaration, parse } from 'postcss';
import { COMPAT, isTooNew, type Use } from './support.ts';

const { properties, selectors, types, 'at-rules': atRules } = COMPAT.css;

/** Functions are listed by the type that they make, as `color.light-dark` is. */
function findFunction(name: string, group = types): Identifier | undefined {
  if (group?.[name]) return group[name];
  const subgroups = Object.entries(group ?? {}).filter(([key]) => key !== '__compat');
  return subgroups.map(([, subgroup]) => findFunction(name, subgroup as Identifier)).find(Boolean);
}

const namesIn = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, name = '']) => name);

function usesOfDeclaration({ prop, value, parent }: Declaration): Use[] {
  const isAlsoPrefixed = parent?.some(
    (other) => 'prop' in other && other.prop === `-webkit-${prop}`,
  );
  const property = isAlsoPrefixed || prop.startsWith('-') ? undefined : properties?.[prop];
  // A property that is too new is named once, not again for its value.
  const isNew = isTooNew({ name: prop, feature: property });
  const keywords = isNew ? [] : namesIn(value, /(?<![\w-])([a-z][a-z-]+)(?![\w(-])/g);
  const functions = namesIn(value, /([a-z][\w-]*)\(/g);
  const units = namesIn(value, /\d([a-z]+)/g);
  return [
    { name: prop, feature: property },
    ...keywords.map((word) => ({ name: `${prop}: ${word}`, feature: property?.[word] })),
    ...functions.map((name) => ({ name: `${name}()`, feature: findFunction(name) })),
    ...units.map((unit) => ({ name: unit, feature: types?.length?.[unit] })),
    {
      name: 'relative colour',
      feature: /\(from /.test(value) ? types?.color?.rgb?.relative_syntax : undefined,
    },
  ];
}

/** The selectors, at-rules, properties, keywords, functions and units in a stylesheet. */
export function styleUses(css: string): Use[] {
  const uses: Use[] = [];
  parse(css).walk((node) => {
    if (node.type === 'decl') uses.push(...usesOfDeclaration(node));
    if (node.type === 'rule') {
      for (const name of namesIn(node.selector, /:([a-z][a-z-]*)/g)) {
        uses.push({ name: `:${name}`, feature: selectors?.[name] });
      }
      if (node.parent?.type === 'rule') uses.push({ name: 'nesting', feature: selectors?.nesting });
    }
    if (node.type === 'atrule') {
      const atRule = atRules?.[node.name];
      uses.push({ name: `@${node.name}`, feature: atRule });
      for (const name of namesIn(node.params, /\(([a-z-]+)/g)) {
        uses.push({ name: `@${node.name} (${name})`, feature: atRule?.[name] });
      }
    }
  });
  return uses;
}
