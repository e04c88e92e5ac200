// The loading boundary: a page that only plays stories never fetches these.
export { createUploadProtocol } from '../upload-protocol.ts';
export { embeddedIdentity } from './embedded-identity.ts';
export { embeddedLive } from './embedded-live.ts';
