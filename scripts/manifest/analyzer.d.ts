// The analyzer's own types leave out what it exports for use from code.
declare module '@custom-elements-manifest/analyzer' {
  import type { Package } from 'custom-elements-manifest/schema.js';
  import ts from 'typescript';

  export function create(input: { modules: ts.SourceFile[] }): Package;
  export { ts };
}
