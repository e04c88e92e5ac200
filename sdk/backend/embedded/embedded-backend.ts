import type { Backend } from '../backend.ts';
import { postCall, requestStory } from '../callable.ts';
import { unreachable } from '../reply.ts';

export function createEmbeddedBackend(host: string): Backend {
  const lost = (): Promise<never> => Promise.reject(unreachable());
  const parts = (): Promise<typeof import('./embedded-parts.ts')> =>
    import('./embedded-parts.ts').catch(lost);

  const backend: Backend = {
    host,
    call: (name, input, token) => postCall(host, name, input, token),
    fetchStory: (storyId, fresh) => requestStory(host, storyId, fresh),
    fetchConfig: () => postCall(host, 'getConfig', {}),
    identity: async () => (await parts()).embeddedIdentity(backend),
    liveQueries: async () => (await parts()).embeddedLive(backend),
    async uploads() {
      const { createUploadProtocol } = await import('../upload-protocol.ts').catch(lost);
      return createUploadProtocol(`${host}/v0/b/storylens/o`);
    },
  };
  return backend;
}
