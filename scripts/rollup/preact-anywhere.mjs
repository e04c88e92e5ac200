const WITH_PARENT_AS_OPTIONS = /(createElementNS\([\w$]+,[\w$]+,)([\w$]+)\.is\?\2:[\w$]+\)/;

/**
 * Preact makes each element in its parent's custom element registry. Chromium leaves a shadow root
 * that has moved to another document with the old one's, and then refuses it. Widgets need neither.
 * @returns {import('rollup').Plugin}
 */
export function preactAnywhere() {
  return {
    name: 'preact-anywhere',
    transform: (code) =>
      WITH_PARENT_AS_OPTIONS.test(code) ? code.replace(WITH_PARENT_AS_OPTIONS, '$1{})') : null,
  };
}
