const SHARED_STATE = /globalThis\.nanostoresGlobal \|\|= /;

/**
 * nanostores keeps a counter on `window`, for its copies to share. The embed has one copy, and
 * leaves no globals on a partner's page.
 * @returns {import('rollup').Plugin}
 */
export function privateNanostores() {
  return {
    name: 'private-nanostores',
    transform: (code) => (SHARED_STATE.test(code) ? withoutSharedState(code) : null),
  };
}

/** @param {string} code */
export function withoutSharedState(code) {
  return code.replace(SHARED_STATE, '');
}
