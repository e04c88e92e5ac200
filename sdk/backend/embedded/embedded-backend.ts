import type { Backend } from '../backend.ts';
import { postCall, requestStory } from '../callable.ts';
import { unreachable } from '../reply.ts';

export function createEmbeddedBackend(host: string): Backend {
  // Each part loads when first needed, so a page that only plays stories fetches none.
  const lost = (): Promise<never> => Promise.reject(unreachable());

  const backend: Backend = {
    host,
    call: (name, input, token) => postCall(host, name, input, token),
    fetchStory: (storyId, fresh) => requestStory(host, storyId, fresh),
    fetchConfig: () => postCall(host, 'getConfig', {}),
    async identity() {
      const { embeddedIdentity } = await import('./embedded-identity.ts').catch(lost);
      return embeddedIdentity(backend);
    },
    async liveQueries() {
      const { embeddedLive } = await import('./embedded-live.ts').catch(lost);
      return embeddedLive(backend);
    },
    async uploads() {
      const { createUploadProtocol } = await import('../upload-protocol.ts').catch(lost);
      return createUploadProtocol(`${host}/v0/b/storylens/o`);
    },
  };
  return backend;
}
