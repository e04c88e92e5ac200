// The loading boundary: a page that only plays stories never fetches these.
export { embeddedIdentity } from './embedded-identity.ts';
export { embeddedLive } from './embedded-live.ts';
